import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { manifest } from '../../../shared/games/connect-four/manifest.ts';
import type { Played } from '../../../server/rooms/season/matches.ts';
import { ratingsIn } from '../../../server/rooms/season/ratings.ts';
import { openRooms } from '../../support/rooms.ts';

/** How often other work could have run before this was done. */
async function turnsDuring(work: Promise<unknown>): Promise<number> {
  let turns = 0;
  while ((await Promise.race([work.then(() => 'done'), nextTurn()])) !== 'done') turns++;
  return turns;
}

it('lets other rooms have their turn while it rates 5,000 matches', async () => {
  const players = ['ann', 'bob'].map((player) => ({ player, name: player }));
  const matches = Array.from({ length: 5000 }, (_, at): Played => {
    return { game: manifest.id, players, winners: [at % 3 ? 'ann' : 'bob'] };
  });
  expect(await turnsDuring(ratingsIn(matches, manifest))).toBeGreaterThanOrEqual(49);
});

it('reads a long history in slices, once for all who ask together, and again after a failure', async () => {
  const rooms = openRooms();
  const [ann] = await rooms.match('connect-four', 'Ann', 'Bob');
  for (let count = 0; count < 310; count++) {
    await ann.act({ type: 'resign', seat: count % 2 });
    await ann.act({ type: 'rematch' });
  }
  rooms.clock.dateAhead += 86_400_000;
  await ann.act({ type: 'resign', seat: 0 });
  const ask = () => rooms.service.season(ann.code, ann.token, { game: 'connect-four' });
  const stored = rooms.store.attachment.bind(rooms.store);
  const read = vi.spyOn(rooms.store, 'attachment');
  const readsOfOldest = () => read.mock.calls.filter(([, id]) => id === 'page-0-0').length;
  read.mockImplementation((code, id) => (id === 'page-0-0' ? Promise.resolve(undefined) : stored(code, id)));
  await expect(ask()).rejects.toMatchObject({ code: 'unavailable' });

  read.mockImplementation(stored);
  expect(await turnsDuring(Promise.all([ask(), ask(), ask()]))).toBeGreaterThanOrEqual(5);
  expect(readsOfOldest()).toBe(2);
});
