import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { Refusal, type Problem } from '../../../../../shared/protocol/errors.ts';
import type { Analysis } from '../../../../../shared/games/index.ts';
import type { Api } from '../../../../connection/api.ts';

const REMEMBERED = 500;

/** Shared by the pages, so that going back, or from a review to the analysis board, asks nothing twice. */
const answers = new Map<string, Analysis<'connect-four'>>();

/** A busy server is waited for. */
export async function askSolver(api: Api, moves: string, signal: AbortSignal): Promise<Analysis<'connect-four'>> {
  const answer =
    answers.get(moves) ?? (await api.analyse('connect-four', { moves }, signal, { waitsWhenLimited: true }));
  if (answers.size >= REMEMBERED) answers.clear();
  answers.set(moves, answer);
  return answer;
}

export const problemOf = (error: unknown): Problem =>
  error instanceof Refusal ? error.problem : { code: 'unavailable', message: t`The answer was garbled.` };

/** The solver's answer for one position. Moving on to another cancels the search. */
export function useAnalysis(moves: string, api: Api) {
  const [latest, setLatest] = useState<{ moves: string; analysis?: Analysis<'connect-four'>; problem?: Problem }>();
  const { analysis = answers.get(moves), problem = undefined } = latest?.moves === moves ? latest : {};

  useEffect(() => {
    if (problem) return;
    const stop = new AbortController();
    askSolver(api, moves, stop.signal).then(
      (answer) => stop.signal.aborted || setLatest({ moves, analysis: answer }),
      (error: unknown) => stop.signal.aborted || setLatest({ moves, problem: problemOf(error) }),
    );
    return () => stop.abort();
  }, [moves, problem]);

  return { analysis, problem, retry: () => setLatest(undefined) };
}
