import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FORMAT } from '../../../server/rooms/model/state.ts';
import { drop, openRooms, seated, type Guest } from '../../support/rooms.ts';

const fixtures = JSON.parse(readFileSync(new URL('../../fixtures/stored/room-format-1.json', import.meta.url), 'utf8'));

async function open(name: string) {
  const { members, stored } = fixtures[name];
  const rooms = openRooms();
  await rooms.store.commit(members[0].code, 0, stored);
  return { rooms, ...fixtures[name] };
}

const standings = (guest: Guest) => guest.all('scoreboard').at(-1)?.standings;

it('counts its members as just seen, and as having met the host', async () => {
  const { rooms, members } = await open('finished');
  rooms.clock.dateAhead += 7 * 86_400_000;
  const ann = await rooms.connect(members[0]);
  await ann.act({ type: 'end-match' });
  expect(ann.room.members.map(({ id, stranger }) => [id, stranger])).toEqual(
    members.map(({ member }: Guest) => [member, undefined]),
  );
});

it("carries on a guest's line of the standings, and withdraws a result from before the upgrade", async () => {
  const { rooms, members } = await open('finished');
  const ann = await rooms.connect(members[0]);
  const [own, guest] = ann.room.seats.map(({ player }) => player);
  expect(standings(ann)).toEqual([
    { player: own, name: 'Ann', played: 1, wins: 1 },
    { player: guest, name: 'Kid', played: 1, wins: 0 },
  ]);
  await ann.act({ type: 'undo' });
  expect(standings(ann)).toEqual([]);
  await ann.move(drop(7));
  await ann.move(drop(2));
  expect(standings(ann)?.[0]).toEqual({ player: guest, name: 'Kid', played: 1, wins: 1 });
});

it('knows an intent from before the upgrade, also once the room is stored in the new format', async () => {
  const { rooms, members, intent, answer } = await open('finished');
  const ann = await rooms.connect(members[0]);
  expect(await ann.send(intent)).toEqual(answer);
  // The usual ids may be among the fixture's receipts.
  expect(await ann.attempt({ type: 'rematch', id: 'after-the-upgrade' })).toBe('ok');
  const { parts } = await rooms.store.load(ann.code);
  expect([JSON.parse(parts.head).format, parts.table, parts.access]).toEqual([FORMAT, undefined, undefined]);
  await rooms.restart();
  const back = await rooms.connect(ann);
  expect([await back.send(intent), back.all('chat').length]).toEqual([answer, 1]);
});

it('gives back the role and the seat that were being kept, and keeps the name of someone who left', async () => {
  const { rooms, members } = await open('standIns');
  const bob = await rooms.connect(members[1]);
  expect(bob.room).toMatchObject({ host: bob.member, owner: members[0].member });
  expect([seated(bob), bob.room.seats[3].keptName]).toEqual([['Ann', 'Bob', 'Cy', 'Di'], 'Kid']);
  const ann = await rooms.connect(members[0]);
  await rooms.clock.pass(0);
  await ann.act({ type: 'reclaim-seat', seat: 3 });
  expect([ann.room.host, seated(ann), ann.room.queue]).toEqual([
    ann.member,
    ['Ann', 'Bob', 'Cy', 'Kid'],
    [members[2].member],
  ]);
});
