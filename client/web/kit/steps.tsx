import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { Name } from '../ui/name.tsx';
import './steps.css';

/** More than this on one step are counted instead of named. */
export const MOST_NAMED = 4;

export interface Placed {
  /** From 1. Those who tie share one, and the next is skipped. */
  place: number;
  name: string;
  face?: ComponentChildren;
  score?: string;
}

/** The first three places, which rise from third to first. */
export function Steps({ placed }: { placed: Placed[] }) {
  return (
    <ol class="podium" aria-label={t`Podium`}>
      {[1, 2, 3].map((place) => {
        const rows = placed.filter((row) => row.place === place);
        const named = rows.length > MOST_NAMED ? rows.slice(0, MOST_NAMED - 1) : rows;
        const more = rows.length - named.length;
        const letters = Math.max(1, ...named.flatMap(({ name }) => name.split(/[ -]/).map(({ length }) => length)));
        return (
          rows[0] && (
            <li key={place} class={`step-${place} ${rows.length > 1 ? 'shared' : ''}`} style={{ '--letters': letters }}>
              {place === 1 && <Icon name="crown" />}
              {rows[0].face && <span class="podium-faces">{named.map(({ face }) => face)}</span>}
              {named.map(({ name }, index) => (
                <Name key={index}>{name}</Name>
              ))}
              {more > 0 && <small>{plural(more, { one: 'and # more', other: 'and # more' })}</small>}
              <p class="step">
                <b>{place}</b> {rows[0].score && <small>{rows[0].score}</small>}
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}
