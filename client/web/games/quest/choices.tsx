import { plural, t } from '@lingui/core/macro';
import { weaponIds } from '../../../../shared/games/quest/names.ts';
import { choiceProse } from '../../../../shared/games/quest/prose.ts';
import type { Ballots, Situation } from '../../../../shared/games/quest/schemas.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { digitOf, useKeys } from '../../device/use-keys.ts';
import { Die, Glyph, Textbook, WeaponGlyph } from './art/things.tsx';
import { say } from './say.ts';
import './choices.css';

function ChoiceGlyph({ choice, situation }: { choice: string; situation: Situation }) {
  const weapon = weaponIds.find((id) => id === choice);
  if (weapon || choice === 'attack') return <WeaponGlyph weapon={weapon ?? situation.weapon} />;
  if (choice !== 'defend' && choice !== 'pick-lock') return null;
  return <Glyph radius={20}>{choice === 'defend' ? <Textbook /> : <Die face={5} />}</Glyph>;
}

const countVotes = (votes: number) => plural(votes, { one: '# vote', other: '# votes' });

interface Props {
  room: Room;
  situation: Situation;
  choices: string[];
  ballots: Ballots;
  /** This device's vote, or what was decided while that is acted out. */
  marked: string | null | undefined;
  /** Absent while this device has nothing to choose. */
  onChoose: ((choice: string) => void) | undefined;
}

export function Choices({ room, situation, choices, ballots, marked, onChoose }: Props) {
  const isVote = room.seats.length > 1 && choices.length > 1;
  // Left is on the left in any language.
  const direction = choices.includes('left') ? 'ltr' : undefined;
  useKeys((event) => {
    const choice = choices[(digitOf(event) ?? 0) - 1];
    if (choice && !event.repeat) onChoose?.(choice);
    return !!choice;
  });
  return (
    <div
      class="q-choices"
      dir={direction}
      role="group"
      aria-label={t`Choices`}
      aria-describedby="q-page"
      data-count={choices.length}
    >
      {choices.map((choice, place) => {
        const { label, note } = choiceProse(say, situation, choice);
        const voters =
          room.seats.length > 1 ? ballots.flatMap((ballot, seat) => (ballot === choice ? [seat] : [])) : [];
        return (
          // Keyed by place, so that focus stays put from one question to the next.
          <button
            key={place}
            class={`button q-choice ${choice === marked ? 'q-marked' : ''}`}
            aria-disabled={!onChoose}
            aria-pressed={isVote ? choice === marked : undefined}
            aria-keyshortcuts={String(place + 1)}
            data-focus={place === 0 || undefined}
            onClick={() => onChoose?.(choice)}
          >
            <ChoiceGlyph choice={choice} situation={situation} />
            <span class="q-choice-words">
              {label} {note && <small>{note}</small>}
            </span>
            {voters.length > 0 && (
              <span class="q-voters" role="img" aria-label={countVotes(voters.length)}>
                {voters.map((seat) => (
                  <Avatar key={seat} room={room} seat={seat} />
                ))}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
