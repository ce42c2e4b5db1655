import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { digitOf, useKeys } from '../device/use-keys.ts';
import { Icon } from '../ui/icon.tsx';
import { Avatar } from './player.tsx';
import { useAppeared } from './use-appeared.ts';
import './vote.css';

/** Past this many, voters are a few faces and their number. */
const MOST_FACES = 5;
const DIGIT_KEYS = 9;

interface Choice<Id = string | number> {
  id: Id;
  label: ComponentChildren;
  /** Smaller, under the label. In a result it appears once the votes have landed. */
  note?: ComponentChildren;
  /** The seats that chose it, shown by their faces. */
  voters?: number[];
  /** How many chose it, where that is more than `voters`, as with watchers. */
  votes?: number;
  disabled?: boolean;
}

interface Props<Id> {
  /** What is asked, for screen readers. */
  label: string;
  /** The id of an element that says more. */
  describedBy?: string;
  choices: Choice<Id>[];
  /** This device's ballot. */
  chosen?: Id | null;
  /** Without it, the choices are only shown. */
  onVote?: (id: Id) => unknown;
  /** The choices appear in turn, each with a sound, from when the vote is first shown. */
  oneByOne?: boolean;
  /** The votes land one by one, and then those with the most are crowned. */
  result?: boolean;
}

const votesFor = ({ votes, voters = [] }: Choice<unknown>) => votes ?? voters.length;

/** The style sheet writes the number, or a friend's vote would change a button's words and hold back a tap on it. */
function Tally({ votes, voters = [] }: { votes: number; voters?: number[] }) {
  const faces = voters.length > MOST_FACES ? voters.slice(1 - MOST_FACES) : voters;
  return (
    <span class="kit-tally" role="img" aria-label={plural(votes, { one: '# vote', other: '# votes' })}>
      {faces.map((seat, place) => (
        <span key={seat} style={{ '--place': place / faces.length }}>
          <Avatar seat={seat} />
        </span>
      ))}
      {(votes > faces.length || votes === 0) && <b data-votes={votes} />}
    </span>
  );
}

/** Choices to tap, or to pick by the keys 1 to 9, with their votes where those are given. */
export function Vote<Id extends string | number>(props: Props<Id>): VNode {
  const { label, describedBy, choices, chosen, onVote, oneByOne, result } = props;
  const appeared = useAppeared(choices.length, oneByOne);
  const total = choices.reduce((sum, choice) => sum + votesFor(choice), 0);
  const most = Math.max(...choices.map(votesFor));
  useKeys((event) => {
    const choice = onVote && choices.slice(0, appeared)[(digitOf(event) ?? 0) - 1];
    if (choice && !choice.disabled && !event.repeat) onVote(choice.id);
    return !!choice;
  });
  return (
    <div
      class={`kit-vote ${result ? 'kit-result' : ''} ${oneByOne ? 'kit-one-by-one' : ''}`}
      role="group"
      aria-label={label}
      aria-describedby={describedBy}
    >
      {choices.map((choice, place) => {
        const votes = votesFor(choice);
        const isOff = !onVote || choice.disabled || place >= appeared;
        const isWinner = result && votes > 0 && votes === most;
        return (
          // Keyed by place, so that focus stays put from one question to the next.
          <button
            key={place}
            type="button"
            class={`button kit-choice ${choice.disabled ? 'kit-barred' : ''}`}
            style={{ '--share': votes / (total || 1), '--lead': votes / (most || 1) }}
            data-to-come={place >= appeared || undefined}
            aria-disabled={!!isOff}
            aria-pressed={choices.length > 1 ? choice.id === chosen : undefined}
            aria-keyshortcuts={place < DIGIT_KEYS ? String(place + 1) : undefined}
            data-focus={place === 0 || undefined}
            onClick={() => isOff || onVote(choice.id)}
          >
            <span class="kit-choice-words">
              <span dir="auto">{choice.label}</span> {choice.note && <small>{choice.note}</small>}
            </span>
            {total > 0 && <i class="kit-share" />}
            {(votes > 0 || result) && <Tally votes={votes} voters={choice.voters} />}
            {isWinner && (
              <span class="kit-crown" role="img" aria-label={t`Most votes`}>
                <Icon name="crown" look="worn" />
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
