import { t } from '@lingui/core/macro';
import type { Summary } from '../../../../../shared/protocol/summary.ts';
import { holdInTab, touchMembership, type KeptMembership } from '../../../device/memberships.ts';
import { hidesCode } from '../../../device/preferences.ts';
import { Miniature } from '../../../games/miniature.tsx';
import { gameTitle } from '../../../language/game-title.ts';
import { catalogue } from '../../../language/games.ts';
import { Button } from '../../../ui/button.tsx';
import { isolate, Sentence } from '../../../ui/name.tsx';
import { linkTo } from '../../router.ts';
import { isYourTurn, wordAge, wordCompany, wordStanding } from './wording.ts';

interface Props {
  kept: KeptMembership;
  /** Nothing until the server has answered. */
  room: Summary | undefined;
  now: number;
  /** This device is more than one member of the room. */
  isShared: boolean;
  onPutAway: (() => void) | undefined;
}

export function GameRow({ kept: { membership, game, name }, room, now, isShared, onPutAway }: Props) {
  const title = room?.roomName ? isolate(room.roomName) : gameTitle(game);
  function choose() {
    holdInTab(membership);
    touchMembership(membership);
  }
  return (
    <li class={`your-game card ${room && isYourTurn(room) ? 'awaits' : ''}`}>
      <a {...linkTo(`r/${membership.code}`)} onClickCapture={choose}>
        {catalogue.has(game) && <Miniature game={game} view={room?.game === game ? room.match?.view : undefined} />}
        <div class="grow">
          <p>
            <b>
              <Sentence>{title}</Sentence>
            </b>{' '}
            {!hidesCode.value && (
              <small class="soft" translate={false}>
                {membership.code}
              </small>
            )}
          </p>
          <p class="soft">
            {room?.roomName && `${gameTitle(game)} · `}
            {(isShared || !room) && <Sentence>{t`As ${{ name: isolate(name) }}`}</Sentence>}
            {isShared && room && ' · '}
            {room && <Sentence>{wordCompany(room)}</Sentence>}
          </p>
          <p>
            <span class="your-game-standing">{room ? <Sentence>{wordStanding(room)}</Sentence> : '…'}</span>{' '}
            {room?.changedAt && <small class="soft">· {wordAge(now - room.changedAt)}</small>}
          </p>
        </div>
      </a>
      {onPutAway && <Button label={t`Put away ${title}`} icon="close" look="quiet square" onClick={onPutAway} />}
    </li>
  );
}
