import fc from 'fast-check';
import { expect, it } from 'vitest';
import { nextMove, whim } from '../simulation/whims.ts';
import { World } from '../simulation/world.ts';
import { damaged, fieldDamage, fuzzing } from '../support/fuzzing.ts';
import { openRooms } from '../support/rooms.ts';
import { saveText } from '../support/saves.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const SEATS = { 'last-laugh': 3, 'wolves-at-the-door': 7, 'pass-the-picture': 3, 'connect-four': 2 };

const evenings = fc.constantFrom(...Object.keys(SEATS)).chain((game) =>
  fc.record({
    game: fc.constant(game),
    seed: fc.nat(),
    saveFile: fc.oneof(fc.constant(saveText(game)), damaged([saveText(game)], ['null', '[]', 'true', '9'])),
    steps: fc.array(fieldDamage, { minLength: 40, maxLength: 80 }),
  }),
);

it('a damaged intent, move or loaded file is accepted, or is refused with a reason and changes nothing', async () => {
  const verdicts = new Set<string>();
  const property = fc.asyncProperty(evenings, async ({ game, seed, saveFile, steps }) => {
    const world = new World(seed);
    const errors: unknown[] = [];
    const rooms = openRooms({ log: { debug() {}, warn() {}, error: (details) => void errors.push(details) } });
    const guests = await rooms.match(game, ...NAMES.slice(0, SEATS[game]));
    const [host] = guests;
    guests.push(await rooms.join(host.code, { name: 'Watcher' }));
    if (world.dice(3) === 0) {
      await host.act({ type: 'end-match' });
      await host.send({ type: 'load', text: saveFile });
    }

    for (const damage of steps) {
      const guest = world.pick([host, ...guests].filter(({ closed }) => !closed));
      if (!guest) break;
      const { room, member: me, tournament = null } = guest;
      const move = world.dice(2) === 0 ? nextMove(world, room, me) : undefined;
      const intent = move ?? whim(world, { room, tournament, me, saveFile, competes: seed % 4 === 0 });
      const before = await rooms.store.load(room.code);
      const answer = await guest.send(damage(intent));
      verdicts.add(answer.ok ? 'ok' : answer.error.code);
      if (answer.ok) continue;
      expect(answer.error.message).toMatch(/^\P{Cc}{10,500}$/u);
      expect(await rooms.store.load(room.code)).toEqual(before);
    }

    await rooms.clock.pass(60_000);
    await rooms.restart();
    await rooms.service.preview(host.code);
    await rooms.service.close();
    expect(errors).toEqual([]);
  });
  await fc.assert(property, fuzzing(1, 20));
  expect([...verdicts]).toEqual(expect.arrayContaining(['ok', 'invalid', 'illegal', 'forbidden', 'stale']));
});
