import { useEffect, useState } from 'preact/hooks';
import type { Analysis } from '../../../../../shared/games/index.ts';
import type { Api } from '../../../../connection/api.ts';
import { fallMs, SETTLE_MS } from '../pieces.ts';
import { bestOf, onlyBest } from '../verdicts.ts';
import { useAnalysis } from './use-analysis.ts';

/** To play out the quickest win, or to find one move that keeps the best result there is. */
export type Task = 'win' | 'keep';

/** Long enough to see one's own piece land. */
const REPLY_MS = fallMs(1) + SETTLE_MS;
const FROM_THE_MIDDLE = [4, 3, 5, 2, 6, 1, 7];

/** Of the columns that lose most slowly, one that blocks, as a person would. */
function longestDefence({ columns, dangers = [] }: Analysis<'connect-four'>): number | undefined {
  const blocks = dangers.filter(({ kind }) => kind === 'missed-block').map(({ reply }) => reply);
  return [...blocks, ...FROM_THE_MIDDLE].find((column) => onlyBest(columns)[column - 1]);
}

/** The solver judges each move, so any that is as good as the best is right. A wrong one is noted, and not played. */
export function useExercise(start: string, task: Task, api: Api) {
  const [{ moves, wrong, choice }, setState] = useState<{ moves: string; wrong: number[]; choice?: number }>({
    moves: start,
    wrong: [],
  });
  const { analysis, problem, retry } = useAnalysis(moves, api);
  const isSolved = task === 'win' ? !!analysis && analysis.view.line.length > 0 : moves !== start;
  const isMyTurn = moves.length % 2 === start.length % 2;

  useEffect(() => {
    if (!analysis || !choice) return;
    const measure = task === 'win' ? 'score' : 'result';
    const isRight = analysis.columns[choice - 1]?.[measure] === bestOf(analysis.columns)?.[measure];
    setState(isRight ? { moves: moves + choice, wrong: [] } : { moves, wrong: [...wrong, choice] });
  }, [analysis, choice]);

  useEffect(() => {
    const reply = analysis && !isMyTurn && !isSolved && longestDefence(analysis);
    if (!reply) return;
    const timer = setTimeout(() => setState({ moves: moves + reply, wrong: [] }), REPLY_MS);
    return () => clearTimeout(timer);
  }, [analysis]);

  const choose = (column: number) => setState({ moves, wrong, choice: column });
  return { moves, analysis, wrong, isChecking: !!choice, isMyTurn, isSolved, choose, problem, retry };
}
