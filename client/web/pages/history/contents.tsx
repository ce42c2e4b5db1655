import type { OpenedEntry } from '../../../../shared/protocol/history.ts';
import { Loaded, onDemand } from '../../ui/on-demand.tsx';
import { PastMatch } from './past-match.tsx';

const tournamentCode = onDemand(() => import('./past-tournament.tsx'), 'tournament', 'kit');

/** An entry as what it was. */
export function Contents({ entry }: { entry: OpenedEntry }) {
  const { tournament } = entry;
  if (!tournament) return <PastMatch entry={entry} />;
  return <Loaded code={tournamentCode}>{({ PastTournament }) => <PastTournament tournament={tournament} />}</Loaded>;
}
