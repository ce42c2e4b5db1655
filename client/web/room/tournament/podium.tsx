import { t } from '@lingui/core/macro';
import { pointsText } from '../../../../shared/protocol/tournament-formats.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Steps } from '../../kit/steps.tsx';
import { confetti } from '../../ui/confetti.tsx';
import { isolate } from '../../ui/name.tsx';
import './podium.css';

/** Without `mine` it is everyone's screen, and celebrates whoever has won. */
export function Podium({ tournament: { standings, format }, mine }: { tournament: Tournament; mine?: string[] }) {
  if (standings[0]?.place !== 1) return <p class="no-podium">{t`Nobody won the final, so there is no champion.`}</p>;
  if (!standings.some(({ points }) => points > 0))
    return <p class="no-podium">{t`Nobody scored, so there is no winner.`}</p>;
  const placed = standings.filter(({ place, points }) => place <= 3 && (points > 0 || format !== 'split'));
  const scoreOf = (points: number) =>
    format === 'knockout' ? undefined : t`Points: ${{ points: isolate(pointsText(points)) }}`;
  return (
    <>
      <Steps placed={placed.map(({ place, name, points }) => ({ place, name, score: scoreOf(points) }))} />
      {(!mine || placed.some(({ player }) => mine.includes(player))) && confetti}
    </>
  );
}
