import type { RoomState } from '../../server/rooms/model/state.ts';
import { isPlaying, outcomeAt } from '../../server/rooms/model/tables.ts';
import { hasEnded } from '../../server/rooms/tournament/current.ts';
import { limits } from '../../shared/limits.ts';
import { intentSchema } from '../../shared/protocol/intents.ts';
import { formats } from '../../shared/protocol/tournament-formats.ts';
import sealedNotes from '../fixtures/plugins/sealed-notes.js';
import { gameOf, games, usePlugins } from '../support/games.ts';
import { checkHistory, checkSent } from './checks.ts';
import { Cluster } from './cluster.ts';
import { checkEntries } from './history-checks.ts';
import { checkPhrases, openReader } from './phrase-checks.ts';
import { checkSeason } from './season-checks.ts';
import { Visitor } from './visitor.ts';
import { World } from './world.ts';

const SECOND = 1000;
const STORM_SECONDS = 180;
const MOST_CALM_SECONDS = 1800;
const PHRASES_EVERY_SECONDS = 10;
const VISITORS_PER_ROOM = 4;
const VISITORS_PER_TOURNAMENT = 6;

export const intentTypes = intentSchema.options.map((option) => option.shape.type.value);

/** Seeds 1 to 4 have a format each, and so on. The order shifts, so that each format meets one node and three. */
const formatOf = (seed: number) => formats.at((seed + Math.ceil(seed / formats.length)) % formats.length);

const formatPlayedOut = ({ tournament }: RoomState) =>
  tournament && hasEnded(tournament) && !tournament.ended ? tournament.format : undefined;

/** An evening of faults in a room of each game and in one of tournaments, then calm. Odd seeds have one node and even seeds three. */
export async function simulate(seed: number, stormSeconds = STORM_SECONDS) {
  usePlugins(sealedNotes);
  const world = new World(seed);
  world.wantedIntents = new Set(intentTypes);
  world.wantedFormat = formatOf(seed);
  const cluster = new Cluster(world, seed % 2 === 1 ? 1 : 3);
  const reader = openReader(world, cluster);
  const latest = (code: string) => cluster.history.get(code)!.at(-1)!;

  world.stormy = false;
  const ids = [...games.keys(), 'connect-four' as const];
  const creating = ids.map((game) => cluster.nodes[0].service.create({ name: 'Host', game, key: world.secret() }));
  await world.clock.pass(SECOND);
  const hosts = await Promise.all(creating);
  const visitors = hosts.flatMap((host, number) => {
    const competes = host === hosts.at(-1);
    const enough = Math.max(VISITORS_PER_ROOM, gameOf(ids[number]).seats.min + 1);
    return Array.from(
      { length: competes ? VISITORS_PER_TOURNAMENT : enough },
      (_, place) => new Visitor(world, cluster, host.code, competes, place === 0 ? host : undefined),
    );
  });

  function start(visitor: Visitor, delay = Promise.resolve()) {
    visitor.onLost = (who) => {
      const finder = new Visitor(world, cluster, who.code, who.code === hosts.at(-1)?.code, who);
      finder.isBusy = true;
      visitors.push(finder);
      start(finder, world.wait(90 * SECOND));
    };
    delay.then(() => live(visitor)).catch((error: Error) => world.violations.push(String(error.stack)));
  }
  async function live(visitor: Visitor) {
    for (; ; await world.wait(600)) {
      visitor.isBusy = true;
      await visitor.step();
      visitor.isBusy = false;
    }
  }
  world.stormy = true;
  for (const visitor of visitors) start(visitor);
  for (let second = 0; second < stormSeconds; second++) {
    await world.clock.pass(SECOND);
    if (second % PHRASES_EVERY_SECONDS === 0) {
      for (const who of visitors.flatMap(({ memberships }) => memberships))
        await checkPhrases(world, cluster, reader, who);
    }
    if (formatPlayedOut(latest(hosts.at(-1)!.code))) world.wantedFormat = undefined;
    if (world.strikes('days pass', 60)) world.clock.dateAhead += 2 * limits.absenceMs;
    if (world.strikes('crash', 15)) cluster.crash(world.dice(cluster.nodes.length));
  }

  world.stormy = false;
  const isOver = (room: RoomState) => !isPlaying(room) && (!room.tournament || hasEnded(room.tournament));
  const isAtRest = (visitor: Visitor) =>
    !visitor.isBusy && (!visitor.room || (isOver(latest(visitor.code)) && visitor.isUpToDate));
  for (let second = 0; second < MOST_CALM_SECONDS && !visitors.every(isAtRest); second++)
    await world.clock.pass(SECOND);
  for (const visitor of visitors) {
    world.require(
      isAtRest(visitor),
      () => `No end in ${JSON.stringify(latest(visitor.code))}, seen at seq ${visitor.room?.seq}`,
    );
    for (const sent of visitor.sent) checkSent(world, cluster.history.get(visitor.code)!, sent);
  }
  // A lost patch is noticed only at the next.
  for (const visitor of visitors) visitor.causeUpdate();
  await world.clock.pass(5 * SECOND);
  for (const visitor of visitors) visitor.checkPatchedView();
  for (const states of cluster.history.values()) checkHistory(world, states);
  for (const [code, states] of cluster.history) {
    const sent = visitors.flatMap((visitor) => (visitor.code === code ? visitor.sent : []));
    await checkEntries(world, cluster.memory, states, sent);
    await checkSeason(world, states, { read: (id) => cluster.memory.attachment(code, id) });
  }

  if (world.violations.length > 0) {
    throw new Error(
      `Seed ${seed} fails. Repeat it with: npm run simulate -- ${seed}\n${world.violations.slice(0, 3).join('\n')}`,
    );
  }
  const states = [...cluster.history.values()].flat();
  return {
    accepted: visitors.flatMap(({ sent }) =>
      sent.filter(({ answers }) => answers.some(({ ok }) => ok)).map(({ intent }) => intent.type),
    ),
    finished: states.filter((room) => room.tables.some(outcomeAt)).map(({ game }) => game.id),
    /** The formats of the tournaments that were played to their end. */
    playedOut: states.flatMap((room) => formatPlayedOut(room) ?? []),
    pushed: cluster.pushes.sent.map(({ type }) => type),
    browsed: [...world.browsed],
    askedForPhrases: [...world.askedForPhrases],
    privateChats: world.privateChats,
    faults: world.faults,
    states,
  };
}
