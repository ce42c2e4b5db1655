import { t } from '@lingui/core/macro';
import type { SceneId } from '../../../../shared/games/quest/names.ts';
import { choiceProse } from '../../../../shared/games/quest/prose.ts';
import type { Ballots } from '../../../../shared/games/quest/schemas.ts';
import type { Match, Room } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { seatNotes } from '../../match/seat-notes.ts';
import { say } from './say.ts';

export interface PartyProps {
  room: Room;
  match: Match<'quest'>;
  scene: SceneId;
  ballots: Ballots;
  /** False where there is one choice, and the first tap takes it. */
  isVote: boolean;
  /** The seat that this device votes for next. */
  voter: number | undefined;
}

export function Party({ room, match, scene, ballots, isVote, voter }: PartyProps) {
  return (
    <ul
      class="q-party"
      aria-label={t({ message: 'Party', comment: 'The players, who share one hero' })}
      data-seats={ballots.length}
    >
      {ballots.map((ballot, seat) => {
        const [note = isVote ? t`thinking…` : t`reading…`] = seatNotes(room, match, seat);
        return (
          <li key={seat} class={ballot ? 'q-voted' : undefined} aria-current={seat === voter || undefined}>
            <Avatar room={room} seat={seat} />
            <Name>{seatName(room, seat)}</Name>{' '}
            <small>{ballot ? choiceProse(say, { scene }, ballot).label : note}</small>
            {isVote && seat === match.view.lead && (
              <span class="q-lead" role="img" aria-label={t`settles a tie`} title={t`Settles a tie`}>
                <Icon name="flag" />
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
