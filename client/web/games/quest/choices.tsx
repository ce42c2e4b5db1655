import { t } from '@lingui/core/macro';
import { weaponIds, type ChoiceId } from '../../../../shared/games/quest/names.ts';
import { choiceProse } from '../../../../shared/games/quest/prose.ts';
import type { Situation } from '../../../../shared/games/quest/schemas.ts';
import { votesFor, type Votes } from '../../../../shared/games/quest/votes.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import { Vote } from '../../kit/vote.tsx';
import { Glyph, WeaponGlyph } from './art/glyph.tsx';
import { Die, Textbook } from './art/things.tsx';
import { say } from './say.ts';
import './choices.css';

function ChoiceGlyph({ choice, situation }: { choice: string; situation: Situation }) {
  const weapon = weaponIds.find((id) => id === choice);
  if (weapon || choice === 'attack') return <WeaponGlyph weapon={weapon ?? situation.weapon} />;
  if (choice !== 'defend' && choice !== 'pick-lock') return null;
  return <Glyph radius={20}>{choice === 'defend' ? <Textbook /> : <Die face={5} />}</Glyph>;
}

interface Props {
  room: Room;
  situation: Situation;
  choices: ChoiceId[];
  votes: Votes;
  /** This device's vote, or what was decided while that is acted out. */
  marked: string | null | undefined;
  /** Absent while this device has nothing to choose. */
  onChoose: ((choice: string) => void) | undefined;
}

export function Choices({ room, situation, choices, votes, marked, onChoose }: Props) {
  const isTallied = room.seats.length > 1 || !!votes.watcherVotes;
  const shown = choices.map((id) => {
    const { label, note } = choiceProse(say, situation, id);
    return {
      id,
      label: (
        <span class="q-choice">
          <ChoiceGlyph choice={id} situation={situation} />
          <span>
            {label} {note && <small>{note}</small>}
          </span>
        </span>
      ),
      ...(isTallied && {
        voters: votes.ballots.flatMap((ballot, seat) => (ballot === id ? [seat] : [])),
        votes: votesFor(id, votes),
      }),
    };
  });
  return (
    // Left is on the left in any language.
    <div class={`q-choices ${choices.includes('left') ? 'ltr' : ''}`} data-count={choices.length}>
      <Vote label={t`Choices`} describedBy="q-page" choices={shown} chosen={marked} onVote={onChoose} />
    </div>
  );
}
