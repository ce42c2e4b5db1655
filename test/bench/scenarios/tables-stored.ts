import { randomUUID } from 'node:crypto';
import { seededDice } from '../../../server/chance.ts';
import { withBuiltInGames } from '../../../server/games/index.ts';
import { RoomService } from '../../../server/rooms/service.ts';
import { createMemoryStore } from '../../../server/store/memory.ts';
import type { Store } from '../../../server/store/store.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Room } from '../../../shared/protocol/room.ts';
import { ManualClock } from '../../support/clock.ts';

/** The bytes that a move hands to the store, whatever its kind, when every table of a room plays these columns. */
export async function storedByMove(people: number, start: IntentBody, columns: number[]): Promise<number> {
  const clock = new ManualClock();
  const memory = createMemoryStore(clock);
  let bytes = 0;
  const commit: Store['commit'] = (code, seq, change) => {
    bytes += Buffer.byteLength(Object.entries(change.parts).flat().join(''));
    return memory.commit(code, seq, change);
  };
  const noBots = () => Promise.reject(new Error('There are no bots here.'));
  const rooms = new RoomService({
    games: withBuiltInGames(),
    store: { ...memory, commit },
    clock,
    dice: seededDice(1),
    searches: { choose: noBots, analyse: noBots },
    log: { debug() {}, warn() {}, error: console.error },
  });

  const members = [await rooms.create({ name: 'Ann', game: 'connect-four' })];
  while (members.length < people) members.push(await rooms.join(members[0].code, { name: `P${members.length}` }));
  const seen = new Map<string, Room>();
  const sessions = await Promise.all(
    members.map(({ code, token, member }) =>
      rooms.attach(code, token, { send: (sent) => sent[0] === 'room' && seen.set(member, sent[1]), close() {} }),
    ),
  );
  async function act(session: (typeof sessions)[number], intent: IntentBody): Promise<void> {
    const answer = await session.submit({ id: randomUUID(), ...intent });
    if (!answer.ok) throw new Error(`${intent.type} was refused: ${answer.error.message}`);
  }

  await act(sessions[0], start);
  bytes = 0;
  for (const [ply, column] of columns.entries()) {
    for (const session of sessions) {
      const { seats, match } = seen.get(session.member)!;
      if (seats[ply % 2].player !== session.member) continue;
      await act(session, { type: 'move', decision: match!.decision, seat: ply % 2, move: { type: 'drop', column } });
    }
  }
  await rooms.close();
  return bytes / (columns.length * (people / 2));
}
