import { t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Icon } from '../../ui/icon.tsx';
import { listNames, Name, Sentence } from '../../ui/name.tsx';
import type { PartyProps } from './party.tsx';
import './crowd.css';

/** The last few who hold a vote up are named. */
const MOST_NAMES = 3;

function wordTurnout({ room, match, ballots }: PartyProps): string {
  const seats = [...ballots.keys()].filter((seat) => !match.resigned?.includes(seat));
  const late = seats.filter((seat) => !ballots[seat]);
  const names = listNames(late.map((seat) => seatName(room, seat)));
  const [voted, players] = [seats.length - late.length, seats.length];
  return late.length > 0 && late.length <= MOST_NAMES ? t`Yet to vote: ${names}` : t`Voted: ${voted} of ${players}`;
}

/** A party too large to list: a face for each player, which lights up with their vote. */
export function Crowd(props: PartyProps) {
  const { room, match, ballots, isVote } = props;
  return (
    <div class="q-party q-crowd">
      <p>
        <span>
          <Sentence>{isVote ? wordTurnout(props) : t`The first tap moves the story on.`}</Sentence>
        </span>
        {isVote && (
          <span class="q-crowd-lead" title={t`Settles a tie`}>
            <span role="img" aria-label={t`settles a tie`}>
              <Icon name="flag" />
            </span>
            <Name>{seatName(room, match.view.lead)}</Name>
          </span>
        )}
      </p>
      <div class="q-faces" aria-hidden="true">
        {ballots.map((ballot, seat) => (
          <span key={seat} class={ballot || !isVote ? undefined : 'q-undecided'} title={seatName(room, seat)}>
            <Avatar room={room} seat={seat} />
          </span>
        ))}
      </div>
    </div>
  );
}
