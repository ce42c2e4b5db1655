// A plug-in is asked about a stored match when its room is loaded, which takes time and may migrate the state.
import { expect, it, vi } from 'vitest';
import { createMemoryStore } from '../../../server/store/memory.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { gameOf, usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { openRooms } from '../../support/rooms.ts';

const COUNTING = 'counting' as GameId;
const sharedStore = () => ({ ...createMemoryStore(), shared: true });

it('keeps the clients of a migrated match connected when a node reads their room again', async () => {
  usePlugins(counting());
  const rooms = openRooms({ store: sharedStore() });
  const [ann] = await rooms.match(COUNTING, 'Ann', 'Bo');
  await rooms.restart();
  usePlugins(counting({ version: 2, migrate: (state: object) => ({ ...state, isNew: true }) }));
  const again = await rooms.connect(ann);
  await rooms.service.preview(ann.code);
  expect(again.closed).toBe(false);
  await again.move();
  expect(again.match.view).toEqual({ count: 1 });
});

it('lets go of a client that leaves while the game is being asked', async () => {
  usePlugins(counting());
  const store = sharedStore();
  const [first, second] = [openRooms({ store }), openRooms({ store })];
  const [ann, bo] = await first.match(COUNTING, 'Ann', 'Bo');
  await (await second.connect(ann)).move();
  const { runner } = gameOf(COUNTING);
  const open = runner.open.bind(runner);
  vi.spyOn(runner, 'open').mockImplementationOnce((position) => (bo.detach(), open(position)));
  await first.service.preview(ann.code);
  await first.clock.pass(60_000);
  expect(ann.room.members.map(({ online }) => online)).toEqual([true, false]);
});
