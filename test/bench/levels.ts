import { Command } from 'commander';
import type { OwnBot } from '../../shared/games/index.ts';
import { botName } from '../../shared/protocol/seats.ts';
import { duel, playerFor, type Player } from '../server/games/connect-four/solver/duel.ts';
import { figure, printMachine, printTable, printTarget, printVerdict } from './report.ts';
import { median, quantile } from './statistics.ts';

const GAMES = 200;
const LEAST_SHARE = 0.65;

const program = new Command('npm run bench:levels --')
  .description("Plays each level against the one below, and times the perfect player's replies.")
  .argument('[reference-ms]', "the reference solver's mean time on Test_L1_R3, from bench:solver")
  .parse();
const referenceMs = program.args.map(Number).at(0);
if (referenceMs !== undefined && !(referenceMs > 0)) program.error('error: reference-ms is a number above 0');

const perfect = { kind: 'perfect' } as const;
const ladder: OwnBot<'connect-four'>[] = [...[1, 2, 3, 4].map((level) => ({ kind: 'level' as const, level })), perfect];

/** `bot` is Red in the even games. Its replies are timed in processor milliseconds. */
function series(bot: OwnBot<'connect-four'>, rivalFor: (game: number) => OwnBot<'connect-four'>) {
  const replies: number[] = [];
  const games = Array.from({ length: GAMES }, (_, game) => {
    const timed: Player = (moves) => {
      const start = process.cpuUsage();
      const column = playerFor(bot, 2 * game)(moves);
      const { user, system } = process.cpuUsage(start);
      replies.push((user + system) / 1000);
      return column;
    };
    const rival = playerFor(rivalFor(game), 2 * game + 1);
    const seat = game % 2;
    const { moves, winner } = duel(seat === 0 ? [timed, rival] : [rival, timed]);
    return { moves, seat, points: winner === undefined ? 0.5 : Number(winner === seat) };
  });
  const share = games.reduce((sum, { points }) => sum + points, 0) / GAMES;
  return { games, replies, share, slowest: Math.max(...replies) };
}

printMachine();
// First, while the solver's table is cold. Random openings make the hardest positions, and good play the longest games.
const rivals = (game: number): OwnBot<'connect-four'> => ladder[(game >> 1) % 6] ?? { kind: 'random', seed: game };
const field = series(perfect, rivals);
const steps = ladder.slice(1).map((bot, below) => ({
  name: `${botName(bot)} against ${botName(ladder[below])}`,
  ...series(bot, () => ladder[below]),
}));

printTable(
  `${GAMES} games each, half as Red; replies in processor milliseconds`,
  ['Pairing', 'Won', 'Drawn', 'Lost', 'Score', 'Distinct games', 'Median reply', '99th percentile', 'Slowest'],
  [...steps, { name: 'Perfect bot against all five and random', ...field }].map(({ name, games, share, replies }) => [
    name,
    ...[1, 0.5, 0].map((result) => figure(games.filter(({ points }) => points === result).length)),
    `${figure(100 * share)} %`,
    figure(new Set(games.map(({ moves }) => moves)).size),
    ...[median(replies), quantile(replies, 0.99), Math.max(...replies)].map(figure),
  ]),
);
for (const { name, share } of steps) printVerdict(share >= LEAST_SHARE, `${name} scores at least 65 %`);
const perfectSeries = [field, ...steps.slice(-1)];
const asRed = perfectSeries.flatMap(({ games }) => games).filter(({ seat }) => seat === 0);
printVerdict(
  asRed.every(({ points }) => points === 1),
  `as Red the perfect player wins all ${asRed.length} games`,
);
const slowest = Math.max(...perfectSeries.map((each) => each.slowest));
if (referenceMs) printTarget("the perfect player's slowest reply", slowest, referenceMs, 0.1);
