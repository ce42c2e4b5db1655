import { useEffect, useRef } from 'preact/hooks';
import type { Match } from '../../../../shared/protocol/room.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { webGame } from '../../games/index.ts';
import { useRoom } from '../room-context.ts';
import { tablesOf } from './pairings.ts';

/**
 * The match that a TV shows in full, once it has moved to its table. That is the host's choice, or else one that has a
 * show going on, to which it stays until the show is over.
 */
export function useShownTable(tournament: Tournament): { table: number; match: Match } | undefined {
  const { room, wall, submit } = useRoom();
  const last = useRef<number | undefined>(undefined);
  const games = tablesOf(tournament).filter(({ match }) => match !== undefined);
  const shows = games.filter(({ table = 0, index, winners }) => {
    const board = wall.value[table];
    return !winners && board?.game === index && webGame(tournament.game).isShow?.(board.view);
  });
  const game =
    games.find(({ table }) => table === tournament.shownTable) ??
    shows.find(({ table }) => table === last.current) ??
    shows[0];
  const table = (last.current = game?.table);
  const match = room.match?.number === game?.match ? room.match : undefined;

  useEffect(() => {
    // If the table has gone meanwhile, the next view says so.
    if (table !== undefined && !match) submit({ type: 'watch', table }).catch(() => undefined);
  }, [table, !match]);
  return table !== undefined && match ? { table, match } : undefined;
}
