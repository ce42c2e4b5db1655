import { expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { openRooms } from '../../support/rooms.ts';
import { drawingsIn, filled, historyOf } from './evenings.ts';
import type { Attendance } from '../../../server/rooms/service.ts';
import type { Room } from '../../../shared/protocol/room.ts';

/** With Pictures only, each player draws five pages. */
const DRAWINGS = 64 * 5;
/** Nearly the largest. Together they are more than one match may hold. */
const drawing = `11${'IAIAgAoAwAIA'.repeat(8000)}`;

it('takes and keeps all the drawings of a Split of 64', async () => {
  expect(DRAWINGS * drawing.length).toBeGreaterThan(limits.attachmentBytesPerMatch);
  const rooms = openRooms();
  const host = await rooms.service.create({ name: 'P1', game: 'pass-the-picture' });
  const members = [host];
  while (members.length < 64) members.push(await rooms.service.join(host.code, { name: `P${members.length + 1}` }));
  // The usual guests check and keep every message, which is too much for 64 of them.
  const devices: { room?: Room; attendance?: Attendance }[] = [];
  for (const { code, token } of members) {
    const device: (typeof devices)[number] = {};
    device.attendance = await rooms.service.attach(code, token, {
      send: ([name, body]) => void (name === 'room' && (device.room = body)),
      close: () => undefined,
    });
    devices.push(device);
  }
  let sent = 0;
  const act = async ({ attendance }: (typeof devices)[number], intent: object) =>
    expect(await attendance!.submit({ id: `i${sent++}`, ...intent })).toMatchObject({ ok: true });

  await act(devices[0], { type: 'set-options', options: { picturesOnly: true } });
  await act(devices[0], { type: 'start-tournament', format: 'split' });
  for (let before = 0; before < sent;) {
    before = sent;
    for (const device of devices) {
      const { decision, waiting } = device.room!.match!;
      const turn = waiting.find(({ moves }) => moves.length > 0);
      if (!turn) continue;
      const move = turn.moves[0].type === 'draw' ? { type: 'draw', drawing } : filled(turn.moves[0], 'A cat');
      await act(device, { type: 'move', decision, seat: turn.seat, move });
    }
  }
  await act(devices[0], { type: 'close-tournament' });

  const history = historyOf(rooms, host);
  const kept: unknown[] = [];
  for (const { id } of await history.list({ with: 'attachments' })) {
    for (const each of drawingsIn((await history.open(id)).view)) kept.push(await history.attachment(each));
  }
  expect(kept.filter((each) => each === drawing)).toHaveLength(DRAWINGS);
}, 120_000);
