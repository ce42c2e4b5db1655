import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { hashSecret } from '../../../server/rooms/model/credentials.ts';
import type { Parts } from '../../../server/store/store.ts';
import { usePlugins } from '../../support/games.ts';
import { openRooms, playColumns } from '../../support/rooms.ts';
import noughts from '../../fixtures/plugins/noughts.js';
import { drawingsIn, historyOf, passPictures, DRAWING } from './evenings.ts';

const DAY = 86_400_000;

const fixture = (release: string, name: string) => readFileSync(`test/fixtures/stored/${release}/${name}`, 'utf8');

/** The room of that release in which someone of this name is. */
async function storedBy(release: string, name: string, edit = (parts: Parts) => parts) {
  usePlugins(noughts);
  const rooms = openRooms();
  const { members, room } = JSON.parse(fixture(release, 'seen.json')).find((seen) =>
    seen.room.members.some((member) => member.name === name),
  );
  const lines = fixture(release, 'backup.jsonl').trim().split('\n');
  const { seq, parts, attachments } = lines.map((line) => JSON.parse(line)).find(({ code }) => code === room.code);
  await rooms.store.commit(room.code, 0, {
    seq,
    parts: edit(parts),
    attachments,
    expiresAt: rooms.clock.now() + 30 * DAY,
  });
  const guests = async () => Promise.all(members.map(rooms.connect));
  return { rooms, guests, code: room.code as string, history: historyOf(rooms, members[0]) };
}

it.each(['1.0.0', '2.0.0'])(
  'makes first entries of the results that release %s kept, and counts none twice',
  async (release) => {
    const { guests, history } = await storedBy(release, 'Cy');
    const [entry, ...others] = await history.list();
    expect([entry, others]).toMatchObject([{ kind: 'match', number: 1, mayOpen: true }, []]);
    expect(entry.endedAt).toBeUndefined();
    expect(entry.winners).toEqual([entry.players[0].player]);
    expect((await history.open(entry.id)).record).toContain('1212121');
    const [ann] = await guests();
    expect(
      ann
        .all('scoreboard')
        .at(-1)!
        .standings.map(({ played }) => played),
    ).toEqual([1, 1]);
    expect(await history.list()).toHaveLength(1);
  },
);

it("makes entries of a tournament's finished games, and goes on with the rest", async () => {
  const { guests, history } = await storedBy('2.0.0', 'Gus');
  const [gus] = await guests();
  await gus.act({ type: 'end-tournament' });
  const [whole, game] = await history.list();
  expect([whole.kind, game.partOf]).toEqual(['tournament', whole.number]);
  expect(await history.open(game.id)).toMatchObject({ match: { outcome: { winners: [0] } }, hasSave: true });
});

it('keeps the drawings of a match that began before the upgrade', async () => {
  const { guests, history } = await storedBy('2.0.0', 'Lu');
  const players = await guests();
  await passPictures(players);
  await players[0].act({ type: 'rematch' });
  const drawings = drawingsIn((await history.open('1')).view);
  expect(await Promise.all(drawings.map(history.attachment))).toEqual([DRAWING, DRAWING, DRAWING]);
});

it('keeps a finished match whole though the first change after the upgrade puts it away', async () => {
  const rooms = openRooms();
  const guests = await rooms.match('connect-four', 'Ann', 'Bob');
  await playColumns(guests, '1212121');
  const [ann] = guests;
  const { view } = ann.match;
  const { parts, ...stored } = (await rooms.store.load(ann.code))!;
  const { position, entry, ...match } = JSON.parse(parts['table:0']).match;
  const old = {
    ...Object.fromEntries(Object.entries(parts).filter(([name]) => !/^(history|receipts:)/.test(name))),
    head: JSON.stringify({ ...JSON.parse(parts.head), format: 2 }),
    'table:0': JSON.stringify({ ...JSON.parse(parts['table:0']), match: { ...match, state: position.state } }),
  };
  const upgraded = openRooms();
  await upgraded.store.commit(ann.code, 0, { ...stored, parts: old });
  await (await upgraded.connect(ann)).act({ type: 'end-match' });
  expect(await historyOf(upgraded, ann).open('1')).toMatchObject({ view, hasSave: true });
});

it.each([
  ['1.0.0', 'Cy', true],
  ['2.0.0', 'Cy', true],
  ['2.0.0', 'Lu', false],
])('of release %s, the room of %s that nobody opens outlasts its 30 days: %s', async (release, name, lasts) => {
  const { rooms, code } = await storedBy(release, name);
  onTestFinished(rooms.service.keepOlderRooms());
  await rooms.clock.pass(31 * DAY);
  expect((await rooms.store.load(code)) !== undefined).toBe(lasts);
  await rooms.clock.pass(369 * DAY);
  expect((await rooms.store.load(code)) !== undefined).toBe(lasts);
  await rooms.clock.pass(60 * DAY);
  expect(await rooms.store.load(code)).toBeUndefined();
});

it("cancels an unused link that release 2.0 made for someone else, and keeps a member's own", async () => {
  const [own, forAnother] = ['a'.repeat(32), 'b'.repeat(32)];
  const { rooms, code } = await storedBy('2.0.0', 'Cy', (parts) => {
    const room = JSON.parse(parts.room);
    const [host, other] = room.members.map(({ id }) => id);
    const expiresAt = Number.MAX_SAFE_INTEGER;
    const passes = [
      { member: host, hash: hashSecret(own), expiresAt },
      { member: other, hash: hashSecret(forAnother), expiresAt, madeBy: host },
    ];
    return { ...parts, room: JSON.stringify({ ...room, passes }) };
  });
  await expect(rooms.service.addDevice(code, { pass: forAnother })).rejects.toMatchObject({ code: 'unauthorized' });
  const host = await rooms.connect(await rooms.service.addDevice(code, { pass: own }));
  expect(host.member).toBe(host.room.host);
});
