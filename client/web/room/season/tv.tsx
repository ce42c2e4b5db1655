import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useRoom } from '../room-context.ts';
import { Standings } from './standings.tsx';
import { useSeason } from './use-season.ts';

const LEADERS_TONIGHT = 4;
const LEADERS_OF_GAME = 5;

export function TonightsLeaders() {
  const { season } = useSeason({ period: 'evening' });
  if (!season?.evening?.ongoing) return null;
  return <Standings caption={t`Tonight`} standings={season.standings.slice(0, LEADERS_TONIGHT)} />;
}

/** The best of all time in the room's game, under the next mark to pass. Until it has been played, the children. */
export function GameLeaders({ children }: { children: ComponentChildren }) {
  const { game } = useRoom().room;
  const { season, asked } = useSeason({ game });
  const standings = (asked?.game === game && season?.standings) || [];
  const leader = standings.findIndex(({ mark }) => !mark);
  if (leader < 0) return <>{children}</>;
  const shown = standings.filter(({ mark }, place) => !mark || place === leader - 1);
  return <Standings caption={t`All time`} standings={shown.slice(0, LEADERS_OF_GAME)} />;
}
