// The room's rules alone, with no store or faults, so that far more tournaments fit into a second.
import { expect, it } from 'vitest';
import { admit, emptyRoom } from '../../server/rooms/intents/admission.ts';
import { afterChange } from '../../server/rooms/intents/after-change.ts';
import { applyIntent } from '../../server/rooms/intents/index.ts';
import { timeoutsOf } from '../../server/rooms/intents/timeouts.ts';
import type { Change } from '../../server/rooms/model/state.ts';
import { standpointOf, viewRoom } from '../../server/rooms/view/member-view.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { Intent } from '../../shared/protocol/intents.ts';
import { formats } from '../../shared/protocol/tournament-formats.ts';
import { attachmentsInMemory } from '../support/attachments.ts';
import { gameOf, games } from '../support/games.ts';
import { checkHistory } from './checks.ts';
import { tournamentFields } from './tournament-whims.ts';
import { nextMove } from './whims.ts';
import { World } from './world.ts';

const SEEDS = 80;
const STEPS = 200;

async function playEvening(seed: number) {
  const world = new World(seed);
  let room = emptyRoom('BCDFG', gameOf(world.pick(['connect-four', 'connect-four', 'tea-party', 'quest'] as const)));
  const states: (typeof room)[] = [];
  const attachments = attachmentsInMemory();
  let now = 0;
  async function commit(change: Change) {
    const context = { now, date: now, games, attachments, dice: world.dice, isOnline: () => true };
    try {
      const changed = await change(room, context);
      if (changed !== room) states.push((room = await afterChange(room, changed, context)));
    } catch (error) {
      if (!(error instanceof Refusal)) world.violations.push(String((error as Error).stack));
    }
  }
  const arrive = () => commit((before, context) => admit(before, world.secret(), { name: 'Guest' }, context));
  const send = (member: string, body: object) =>
    commit((before, context) => applyIntent(before, member, { id: 'x', ...body } as Intent, context));

  for (let people = 2 + world.dice(12); people > 0; people--) await arrive();
  for (let step = 0; step < STEPS; step++, now += 500) {
    const member = world.pick(room.members).id;
    const view = viewRoom(room, standpointOf(room, member), new Set());
    const bodies = Object.entries(tournamentFields(world, view, view.tournament, { kind: 'perfect' })).map(
      ([type, fields]) => ({ type, ...fields }),
    );
    const seat = view.seats.findIndex(({ player }) => player === member);
    const [due] = timeoutsOf(room, {
      now: () => now,
      isOnline: (id) => id !== member,
      awaySince: (id) => (id === member ? 0 : Infinity),
      delayAt: () => 0,
    }).filter(({ at }) => at <= now);
    await world.pick([
      arrive,
      () => member !== room.host && send(member, { type: 'leave' }),
      () => send(member, { type: 'add-player', name: 'Kid' }),
      () => send(member, { type: 'resign', decision: view.match?.decision, seat }),
      () => send(member, nextMove(world, view, member) ?? { type: 'chat', text: 'Hello' }),
      () => due && commit((_, context) => due.perform(context)),
      ...bodies.map((body) => () => (body.type !== 'end-tournament' || world.dice(8) === 0) && send(room.host, body)),
    ])();
  }
  checkHistory(world, states);
  return { violations: world.violations, format: states.findLast(({ tournament }) => tournament)?.tournament?.format };
}

it('keeps tables, pairings and the scoreboard in step through any arrivals, departures and rulings', async () => {
  const runs = await Promise.all(
    Array.from({ length: SEEDS }, async (_, seed) => ({ seed, ...(await playEvening(seed)) })),
  );
  expect(runs.find(({ violations }) => violations.length > 0)).toBeUndefined();
  expect(runs.map(({ format }) => format)).toEqual(expect.arrayContaining([...formats]));
});
