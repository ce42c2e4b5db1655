import { useEffect, useState } from 'preact/hooks';
import type { Season, SeasonQuery } from '../../../../shared/protocol/season.ts';
import { withShownName } from '../../language/shown-names.ts';
import { api } from '../../network/server.ts';
import { messageOf } from '../../ui/problem.tsx';
import { useRoom } from '../room-context.ts';

interface Fetched {
  /** What `season` answers. While another question is under way, the last answer stays on the screen. */
  asked?: SeasonQuery;
  season?: Season;
  problem?: string;
}

const withShownNames = (season: Season): Season => ({
  ...season,
  standings: season.standings.map(withShownName),
  opponents: season.opponents?.map(withShownName),
});

/** Fetches the season, and again whenever the scoreboard tells of a result or the connection comes back. */
export function useSeason({ period, game, player }: SeasonQuery): Fetched {
  const { membership, scoreboard, room, isRunning, link } = useRoom();
  const [fetched, setFetched] = useState<Fetched>({});
  // The scoreboard hears of a result while the move that brings it is still being shown.
  const isAhead = isRunning && scoreboard.value.results.at(-1)?.number === room.match?.number;
  useEffect(() => {
    if (isAhead) return undefined;
    let isWanted = true;
    const asked = { period, game, player };
    api.season(membership, asked).then(
      (season) => isWanted && setFetched({ asked, season: withShownNames(season) }),
      (error: unknown) => isWanted && setFetched({ problem: messageOf(error) }),
    );
    return () => (isWanted = false);
  }, [period, game, player, scoreboard.value, isAhead, link.value.state]);
  return fetched;
}
