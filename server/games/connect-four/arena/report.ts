import type { Fault } from './fault.ts';
import type { Result } from './round-robin.ts';
import {
  countDifferent,
  movesOf,
  pointsOf,
  scoreInterval,
  worstMistakes,
  type Move,
  type Standing,
} from './standings.ts';
import type { Threads } from './threads.ts';

const MISTAKES_SHOWN = 3;
const FAULTS_SHOWN = 3;
const OUTPUT_LINES_SHOWN = 12;

const percent = (share: number) => `${Math.round(100 * share)}%`;
const milliseconds = (ms: number) => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
const resultOf = (score: number) => (score > 0 ? 'a win' : score < 0 ? 'a loss' : 'a draw');

/** The first column is text, and the others are figures. */
function table(rows: string[][]): string[] {
  const widthOf = (at: number) => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  const pad = (cell: string, at: number) => (at === 0 ? cell.padEnd(widthOf(at)) : cell.padStart(widthOf(at)));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

function crosstable(standings: Standing[]): string[] {
  const rows = standings.map(({ agent, games }, place) => [
    `${place + 1}. ${agent.name}`,
    ...standings.map(({ agent: other }) => {
      if (other === agent) return '-';
      const points = games.filter(({ agents }) => agents.includes(other)).map((game) => pointsOf(agent, [game]));
      return [1, 0.5, 0].map((worth) => points.filter((each) => each === worth).length).join('-');
    }),
  ]);
  return table([['Won-drawn-lost', ...standings.map((_, place) => `v ${place + 1}`)], ...rows]);
}

function figures(standing: Standing, place: number): string[] {
  const { agent, points, games } = standing;
  const moves = movesOf(standing);
  const [score, different] = [points / games.length, countDifferent(games)];
  const ofMoves = [
    milliseconds(moves.reduce((sum, { ms }) => sum + ms, 0) / moves.length),
    milliseconds(moves.reduce((most, { ms }) => Math.max(most, ms), 0)),
    // Rounded down, so that 100% means every move.
    `${Math.floor((100 * moves.filter(({ best, kept }) => kept === best).length) / moves.length)}%`,
  ];
  return [
    `${place + 1}. ${agent.name}`,
    String(points),
    percent(score),
    scoreInterval(score * different, different)
      .map(percent)
      .join(' to '),
    ...ofMoves.map((figure) => (moves.length > 0 ? figure : '-')),
  ];
}

async function mistakeLines(standing: Standing, threads: Threads, site: string): Promise<string[]> {
  const describe = async ({ position, column, best, kept }: Move) => {
    const better = (await threads.bestColumns(position)).join(' or ');
    return [
      `  Column ${column} turned ${resultOf(best)} into ${resultOf(kept)}. Best was ${better}.`,
      `    ${site}/analysis?pos=${position}`,
    ];
  };
  const lines = await Promise.all(worstMistakes(movesOf(standing), MISTAKES_SHOWN).map(describe));
  return lines.length > 0 ? ['', `Worst mistakes of ${standing.agent.name}:`, ...lines.flat()] : [];
}

export function outputLines({ output }: Fault): string[] {
  const lines = output ? output.split(/\r?\n/) : [];
  return lines.slice(-OUTPUT_LINES_SHOWN).map((line) => `    ${line.replaceAll('\t', '  ')}`);
}

/** Each different fault of an agent once, with the first game that it cost. */
export function faultLines(standings: Standing[]): string[] {
  return standings.flatMap(({ agent, games }) => {
    const lost = games.filter((game) => game.fault && pointsOf(agent, [game]) === 0);
    const kinds = new Map<string, string[]>();
    for (const { fault, number, moves } of lost) {
      const kind = `${fault?.message} ${fault?.output.split('\n').at(-1)}`;
      if (!fault || kinds.has(kind)) continue;
      const where = moves ? `after ${moves}` : 'on the empty board';
      kinds.set(kind, [`  Game ${number}, ${where} (${fault.reason}): it ${fault.message}.`, ...outputLines(fault)]);
    }
    const heading = `${agent.name} forfeited ${lost.length} of ${games.length} games:`;
    return lost.length > 0 ? ['', heading, ...[...kinds.values()].slice(0, FAULTS_SHOWN).flat()] : [];
  });
}

function repeatAdvice(results: Result[]): string[] {
  const finished = results.filter(({ fault }) => !fault);
  const repeats = finished.length - countDifferent(finished);
  if (repeats <= results.length / 4) return [];
  return ['', `${repeats} of the games repeat another, so the intervals are wide. Try --openings.`];
}

/** `site` is where the analysis board is served. */
export async function reportLines(standings: Standing[], results: Result[], threads: Threads, site: string) {
  const head = ['Agent', 'Points', 'Score', '95% interval', 'Per move', 'Slowest', 'Perfect moves'];
  const mistakes = await Promise.all(standings.map((standing) => mistakeLines(standing, threads, site)));
  return [
    ...crosstable(standings),
    '',
    ...table([head, ...standings.map(figures)]),
    ...repeatAdvice(results),
    ...mistakes.flat(),
    ...faultLines(standings),
  ];
}
