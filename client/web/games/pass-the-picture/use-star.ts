import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../../shared/protocol/errors.ts';
import { showProblem } from '../../ui/notices.tsx';
import { messageOf } from '../../ui/problem.tsx';
import { movesOf, type Props } from './moves.ts';

/** Gives a page this device's star, if it can. One that crosses the turn of a page is sent again while the book is open. */
export function useStar(props: Props, page: number): (() => unknown) | undefined {
  const { decision } = props.match;
  const [staleIn, setStaleIn] = useState<number>();

  function retryIfStale(error: unknown) {
    if (error instanceof Refusal && error.code === 'stale') setStaleIn(decision);
    else showProblem(messageOf(error));
    return false;
  }
  const send: Props['send'] = (intent) => props.submit(intent).then(() => true, retryIfStale);
  const give = movesOf({ ...props, send })({ type: 'star', page });

  useEffect(() => {
    if (staleIn === undefined || staleIn === decision) return;
    setStaleIn(undefined);
    void give?.();
  }, [staleIn, decision]);
  return give;
}
