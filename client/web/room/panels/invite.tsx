import { t } from '@lingui/core/macro';
import { touchMembership } from '../../device/memberships.ts';
import { RoomCode } from '../room-code.tsx';
import { Icon } from '../../ui/icon.tsx';
import { SharedLink } from '../../ui/shared-link.tsx';
import { useRoom } from '../room-context.ts';
import { gameTitle } from '../../language/game-title.ts';

export function Invite() {
  const { room, membership, navigation } = useRoom();
  return (
    <>
      {room.settings.locked && (
        <p class="problem">{t`The room is locked: nobody can join until the host unlocks it.`}</p>
      )}
      <SharedLink link={navigation.invitation()} title={t`Play ${{ game: gameTitle(room.game) }} with me`}>
        <RoomCode code={room.code} />
      </SharedLink>
      <a
        class="button quiet"
        href={navigation.tv}
        target="_blank"
        rel="noopener"
        onClick={() => touchMembership(membership)}
      >
        <Icon name="tv" />
        {t`Open the TV view`}
      </a>
    </>
  );
}
