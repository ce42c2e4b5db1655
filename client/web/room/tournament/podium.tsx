import { plural, t } from '@lingui/core/macro';
import { pointsText } from '../../../../shared/protocol/tournament-formats.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { confetti } from '../../ui/confetti.tsx';
import { Icon } from '../../ui/icon.tsx';
import { isolate, Name } from '../../ui/name.tsx';
import './podium.css';

/** More than this on one step are counted instead of named. */
const MOST_NAMED = 4;

/** Without `mine` it is everyone's screen, and celebrates whoever has won. */
export function Podium({ tournament: { standings, format }, mine }: { tournament: Tournament; mine?: string[] }) {
  if (standings[0]?.place !== 1) return <p class="no-podium">{t`Nobody won the final, so there is no champion.`}</p>;
  if (!standings.some(({ points }) => points > 0))
    return <p class="no-podium">{t`Nobody scored, so there is no winner.`}</p>;
  const placed = standings.filter(({ place, points }) => place <= 3 && (points > 0 || format !== 'split'));
  const steps = [1, 2, 3].map((place) => placed.filter((row) => row.place === place));
  return (
    <>
      <ol class="podium" aria-label={t`Podium`}>
        {steps.map((rows, step) => {
          const named = rows.length > MOST_NAMED ? rows.slice(0, MOST_NAMED - 1) : rows;
          const more = rows.length - named.length;
          const points = isolate(pointsText(rows[0]?.points ?? 0));
          const letters = Math.max(1, ...named.flatMap(({ name }) => name.split(/[ -]/).map(({ length }) => length)));
          return (
            rows.length > 0 && (
              <li
                key={step}
                class={`step-${step + 1} ${rows.length > 1 ? 'shared' : ''}`}
                style={{ '--letters': letters }}
              >
                {step === 0 && <Icon name="crown" />}
                {named.map(({ player, name }) => (
                  <Name key={player}>{name}</Name>
                ))}
                {more > 0 && <small>{plural(more, { one: 'and # more', other: 'and # more' })}</small>}
                <p class={`step rank-${step + 1}`}>
                  <b>{step + 1}</b> {format !== 'knockout' && <small>{t`Points: ${points}`}</small>}
                </p>
              </li>
            )
          );
        })}
      </ol>
      {(!mine || placed.some(({ player }) => mine.includes(player))) && confetti}
    </>
  );
}
