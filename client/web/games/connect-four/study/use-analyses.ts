import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../../../../shared/protocol/errors.ts';
import type { Analysis } from '../../../../../shared/games/index.ts';
import type { Api } from '../../../../connection/api.ts';
import { askSolver, problemOf } from './use-analysis.ts';

/** By the number of moves played; a gap is a position that has not been solved yet. */
export type Analyses = (Analysis<'connect-four'> | undefined)[];

const AT_ONCE = 3;

/**
 * Solves every position of a game, those nearest to `ply` first. The last one goes alone and before all others, since
 * its answer says whether the game is possible at all. A busy server is waited for. Any other refusal stops the work
 * until `retry`, and keeps the results.
 */
export function useAnalyses(moves: string, ply: number, api: Api) {
  const [analyses, setAnalyses] = useState<Analyses>([]);
  const [problem, setProblem] = useState<Problem>();
  const watched = useRef(ply);
  watched.current = ply;

  useEffect(() => {
    if (problem) return;
    const stop = new AbortController();
    const unsolved = [...Array(moves.length).keys()].filter((at) => !analyses[at]);

    async function solve(at: number) {
      const analysis = await askSolver(api, moves.slice(0, at), stop.signal);
      setAnalyses((before) => Object.assign([...before], { [at]: analysis }));
    }

    async function work() {
      const next = () => unsolved.sort((a, b) => Math.abs(a - watched.current) - Math.abs(b - watched.current)).shift();
      for (let at = next(); at !== undefined; at = next()) await solve(at);
    }

    async function solveAll() {
      if (!analyses[moves.length]) await solve(moves.length);
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    }

    solveAll().catch((error: unknown) => {
      if (!stop.signal.aborted) setProblem(problemOf(error));
    });
    return () => stop.abort();
  }, [problem]);

  return { analyses, problem, retry: () => setProblem(undefined) };
}
