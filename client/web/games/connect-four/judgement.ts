import { colours } from './disc.tsx';
import type { Analyses } from './use-analyses.ts';
import { bestOf, wordBest, wordVerdict, type Verdict, type Verdicts } from './verdicts.ts';

/** A move that threw away a win or a draw. */
export interface Mistake {
  /** The move's number, from 1. */
  ply: number;
  seat: number;
  thrownAway: Verdict['result'];
  /** Only the best columns of the position before it. */
  better: Verdicts;
}

export function mistakeAt(moves: string, analyses: Analyses, ply: number): Mistake | undefined {
  const verdicts = analyses[ply - 1]?.columns ?? [];
  const best = bestOf(verdicts);
  if (!best || verdicts[Number(moves[ply - 1]) - 1]?.result === best.result) return undefined;
  const better = verdicts.map((verdict) => (verdict?.score === best.score ? verdict : null));
  return { ply, seat: (ply - 1) % 2, thrownAway: best.result, better };
}

export const wordBetter = ({ better }: Mistake) => `Better: ${wordBest(better).toLowerCase()}`;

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

/** Who stands to win after `ply` moves. */
export function wordOutlook(analyses: Analyses, ply: number): string | undefined {
  const analysis = analyses[ply];
  if (!analysis) return undefined;
  if (analysis.view.line.length > 0) return `${colours[(ply - 1) % 2]} has won.`;
  const best = bestOf(analysis.columns);
  if (!best) return 'The board is full: a draw.';
  if (best.result === 'draw') return 'With best play it is a draw.';
  const leader = colours[(ply + (best.result === 'win' ? 0 : 1)) % 2];
  return `With best play ${leader} ${wordVerdict({ ...best, result: 'win' })}.`;
}
