import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useTable } from '../match/table-context.ts';
import './hand.css';

interface Props {
  /** The list's name, for screen readers. */
  label?: string;
  /** Each card's face. */
  cards: ComponentChildren[];
  /** The places in `cards` of those that can be tapped. */
  choices?: number[];
  chosen?: number | null;
  onPick?: (place: number) => unknown;
  /** What a tap does, for screen readers, such as "Bid 7". */
  pickLabel?: (place: number) => string | undefined;
}

/** A longer face is a name, and is set smaller. */
const LONGEST_INDEX = 3;

function lookOf(face: ComponentChildren): string {
  if (typeof face !== 'string') return '';
  return `${/[♥♦♡♢]/.test(face) ? 'kit-red-card' : ''} ${[...face].length > LONGEST_INDEX ? 'kit-named-card' : ''}`;
}

/** A player's cards, in as many rows as they need. */
export function Hand({ label = t`Your cards`, cards, choices = [], chosen, onPick, pickLabel }: Props): VNode {
  const { locked } = useTable();
  return (
    <ul class={`kit-hand ${choices.length > 0 ? 'kit-choosing' : ''}`} aria-label={label}>
      {cards.map((face, place) => {
        const isChoice = choices.includes(place);
        return (
          <li key={place}>
            <button
              type="button"
              class={`kit-card ${lookOf(face)} ${isChoice ? 'kit-playable-card' : ''}`}
              dir="auto"
              aria-label={isChoice ? pickLabel?.(place) : undefined}
              aria-disabled={!isChoice || locked}
              aria-pressed={chosen === place || undefined}
              data-focus={place === choices[0] || undefined}
              onClick={() => isChoice && !locked && onPick?.(place)}
            >
              {face}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
