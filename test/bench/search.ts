import { Command } from 'commander';
import { seededDice } from '../../server/chance.ts';
import type { GameDefinition, Typed } from '../../server/engine/definition.ts';
import { diceFrom, drawsFor } from '../../server/engine/draws.ts';
import type { AnyDefinition } from '../../server/engine/game.ts';
import { startingAt } from '../../server/engine/position.ts';
import type { Allowance } from '../../server/engine/search/budget.ts';
import { allowanceOf, search } from '../../server/engine/search/index.ts';
import { processorMs } from '../../server/engine/processor-time.ts';
import { loadGames } from '../../server/plugins/load.ts';
import { figure, hardware, printTable, printVerdict } from './report.ts';
import { installPeers } from './servers/install-peers.ts';

type Player = (state: unknown, seat: number, moves: Typed[]) => Typed | Promise<Typed>;
/** Makes a player for one game, from a seed. */
type Side = (seed: number) => Player;

const program = new Command('npm run bench:search --')
  .description("Plays the search bot against boardgame.io's MCTSBot, and each level against the one below.")
  .option('--game <path>', 'an open game for two, without dice', 'examples/reversi')
  .option('--ms <number>', 'processor time a move against the peer', Number, 50)
  .option('--peer <games>', 'games against the peer', Number, 30)
  .option('--second <games>', 'games of level 2 against level 1', Number, 20)
  .option('--third <games>', 'games of level 3 against level 2', Number, 8)
  .option('--seed <number>', 'of the first game', Number, 0)
  .parse();
const options = program.opts<{ game: string; ms: number; peer: number; second: number; third: number; seed: number }>();

installPeers();
// It is read as the peer loads, and turns off the checks that are only for development.
process.env.NODE_ENV = 'production';
const { mctsPlayer } = (await import(new URL('peers/boardgame-bot.js', import.meta.url).href)) as {
  mctsPlayer: (rules: GameDefinition, seed: number, ms: number, now: () => number) => Player;
};
const [{ definition: rules }] = await loadGames([options.game]);
const game = rules as unknown as AnyDefinition;

const ours =
  (allowance: Allowance): Side =>
  (seed) => {
    const draw = drawsFor(seed, '');
    const now = allowance.ms < Infinity ? processorMs : () => 0;
    return (state, seat, moves) => {
      const task = { position: startingAt(game, 2, state), seat, moves };
      return search(game, task, allowance, diceFrom(draw), now).move;
    };
  };

const atLevel = (level: number) => ours({ ...allowanceOf({ level }), ms: Infinity });

/** The first side moves first in the even games. */
async function series(sides: Side[], games: number) {
  const usage = sides.map(() => ({ ms: 0, moves: 0 }));
  const points: number[] = [];
  for (let number = 0; number < games; number++) {
    const seed = options.seed + number;
    const players = sides.map((side, place) => side(2 * seed + place));
    const dice = seededDice(seed);
    let state = rules.setup({ seats: 2, options: {}, hostName: '', dice });
    while (!rules.outcome(state)) {
      const [{ seat, moves }] = rules.waiting(state);
      const side = (seat + number) % 2;
      const start = processorMs();
      const move = await players[side](state, seat, moves);
      usage[side].ms += processorMs() - start;
      usage[side].moves++;
      state = rules.play(state, seat, move, dice).state;
    }
    const winners = rules.outcome(state)?.winners ?? [];
    points.push(winners.length === 1 ? Number(winners[0] === number % 2) : 0.5);
  }
  const share = points.reduce((sum, each) => sum + each) / games;
  return { points, share, msAMove: usage.map(({ ms, moves }) => ms / moves) };
}

const pairings = [
  {
    name: `search against MCTSBot, ${options.ms} ms a move`,
    sides: [ours({ steps: Infinity, ms: options.ms }), (seed) => mctsPlayer(rules, seed, options.ms, processorMs)],
    games: options.peer,
    least: 75,
  },
  { name: 'Level 2 against level 1', sides: [atLevel(2), atLevel(1)], games: options.second, least: 70 },
  { name: 'Level 3 against level 2', sides: [atLevel(3), atLevel(2)], games: options.third, least: 70 },
] satisfies { name: string; sides: Side[]; games: number; least: number }[];

console.log(`${hardware()}.`);
const results = [];
for (const pairing of pairings.filter(({ games }) => games > 0)) {
  console.error(`${pairing.name}: ${pairing.games} games…`);
  results.push({ ...pairing, ...(await series(pairing.sides, pairing.games)) });
}
printTable(
  `${rules.title}, with the colours swapped after each game`,
  ['Pairing', 'Won', 'Drawn', 'Lost', 'Score', 'Mean processor ms a move'],
  results.map(({ name, points, share, msAMove }) => [
    name,
    ...[1, 0.5, 0].map((result) => figure(points.filter((each) => each === result).length)),
    `${figure(100 * share)} %`,
    msAMove.map(figure).join(' against '),
  ]),
);
for (const { name, share, least } of results) printVerdict(100 * share >= least, `${name} scores at least ${least} %`);
