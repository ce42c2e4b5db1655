import { plural, t } from '@lingui/core/macro';
import type { Analysis } from '../../../../../shared/games/index.ts';
import { colourOf } from '../disc.tsx';
import type { Analyses } from './use-analyses.ts';
import { bestOf, onlyBest, wordBest, type Verdict, type Verdicts } from '../verdicts.ts';

/** A move that threw away a win or a draw. */
export interface Mistake {
  /** The move's number, from 1. */
  ply: number;
  seat: number;
  thrownAway: Verdict['result'];
  /** Only the best columns of the position before it. */
  better: Verdicts;
  /** What it allowed, if that is plain to see. */
  allowed: string | undefined;
}

/** What playing `column` lets the other side do at once, if anything. */
export function wordDanger({ view, dangers }: Analysis<'connect-four'>, column: number): string | undefined {
  const danger = dangers?.find((each) => each.column === column);
  const other = colourOf(view.moves.length + 1);
  const reply = danger?.reply ?? 0;
  switch (danger?.kind) {
    case 'missed-block':
      return t`It misses a block: ${other} can win in column ${reply}.`;
    case 'win':
      return t`It lets ${other} win on top of it.`;
    case 'double-threat':
      return t`It lets ${other} make a double threat in column ${reply}.`;
    case undefined:
      return undefined;
  }
}

export function mistakeAt(moves: string, analyses: Analyses, ply: number): Mistake | undefined {
  const before = analyses[ply - 1];
  const column = Number(moves[ply - 1]);
  const best = before && bestOf(before.columns);
  if (!best || before.columns[column - 1]?.result === best.result) return undefined;
  const better = onlyBest(before.columns);
  return { ply, seat: (ply - 1) % 2, thrownAway: best.result, better, allowed: wordDanger(before, column) };
}

/** How many of a seat's moves were in one of the best columns. */
export function bestMovesOf(seat: number, moves: string, analyses: Analyses): { best: number; of: number } {
  const own = [...moves].flatMap((column, ply) =>
    ply % 2 === seat ? [onlyBest(analyses[ply]?.columns ?? [])[Number(column) - 1]] : [],
  );
  return { best: own.filter(Boolean).length, of: own.length };
}

export const wordBetter = ({ better }: Mistake) => t`Better: ${{ sentence: wordBest(better) }}`;

const LONGEST_WIN = 21;

/** From 1 (Red has won) to -1 (Black has). Any forced win stands well clear of 0, and a quicker one further. */
export function leadAt(analyses: Analyses, ply: number): number | undefined {
  const analysis = analyses[ply];
  if (!analysis) return undefined;
  const forRed = ply % 2 ? -1 : 1;
  if (analysis.view.line.length > 0) return -forRed;
  const best = bestOf(analysis.columns);
  if (!best || best.result === 'draw') return 0;
  return forRed * Math.sign(best.score) * (0.95 - (0.6 * best.inMoves) / LONGEST_WIN);
}

/** Who stands to win. */
export function wordOutlook(analysis: Analysis<'connect-four'>): string {
  const ply = analysis.view.moves.length;
  if (analysis.view.line.length > 0) return t`${{ colour: colourOf(ply - 1) }} has won.`;
  const best = bestOf(analysis.columns);
  if (!best) return t`The board is full: a draw.`;
  if (best.result === 'draw') return t`With best play it is a draw.`;
  const [colour, moves] = [colourOf(ply + (best.result === 'win' ? 0 : 1)), best.inMoves];
  return t`With best play ${colour} wins in ${plural(moves, { one: '# move', other: '# moves' })}.`;
}
