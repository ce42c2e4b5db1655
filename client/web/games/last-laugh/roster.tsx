import { plural, t } from '@lingui/core/macro';
import { Avatar } from '../../kit/index.ts';
import type { Props } from './props.ts';

const CROWD = 12;

/** Everyone by their scores, with who has handed in. */
export function Roster({ view: { scores, finished = [], out, round }, players }: Props) {
  const ranked = scores
    .map((score, seat) => ({ score, seat }))
    .filter(({ seat }) => !out.includes(seat))
    .sort((one, other) => other.score - one.score);
  return (
    <ol class={`ll-roster ${ranked.length > CROWD ? 'll-crowd' : ''}`} aria-label={t`Players`}>
      {ranked.map(({ seat, score }) => (
        <li key={seat} class={finished.includes(seat) ? 'll-finished' : ''}>
          <Avatar seat={seat} />
          <bdi>{players[seat]}</bdi>
          {round > 0 && (
            <b role="img" aria-label={plural({ points: score }, { one: '# point', other: '# points' })}>
              {score}
            </b>
          )}
          {finished.includes(seat) && (
            <svg viewBox="0 0 24 24" role="img" aria-label={t`Handed in`}>
              <path d="M6 13l4 4 8-9" />
            </svg>
          )}
        </li>
      ))}
    </ol>
  );
}
