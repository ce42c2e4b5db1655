import { onDemand } from '../../ui/on-demand.tsx';

export const tournamentCode = onDemand(() => import('./screens.ts'), 'tournament', 'kit');
