import { plural, t } from '@lingui/core/macro';
import type { Room } from '../../../../shared/protocol/room.ts';
import { manifestOf } from '../../language/games.ts';
import { copyLink } from '../../ui/copy-link.ts';
import { Cover } from '../../games/cover.tsx';
import { screenOf, webGame } from '../../games/index.ts';
import { Button } from '../../ui/button.tsx';
import { useRoom } from '../room-context.ts';
import { wordWaitForStart } from '../../match/wording.ts';
import { OwnPhrases } from '../own-phrases.tsx';
import { RoomCode } from '../room-code.tsx';
import { StartButton } from '../start-button.tsx';
import { Seats } from './seats.tsx';
import { Words } from '../../ui/name.tsx';
import './lobby.css';

/** Some would only watch, and the list of them pushes the game's card far down a phone. */
const isCrowded = ({ game, players }: Room) => players.length >= manifestOf(game).seats.max + 2;

function TournamentButton() {
  const { isHost, show } = useRoom();
  if (!isHost) return null;
  return <Button label={t`Tournament`} icon="trophy" look="quiet" onClick={() => show({ name: 'tournament' })} />;
}

function StartBar() {
  const { room, isHost } = useRoom();
  const missing = manifestOf(room.game).seats.min - room.seats.length;
  return (
    <div class="start-bar">
      {isHost ? (
        <StartButton
          label={
            missing > 0
              ? plural(missing, { one: 'Waiting for # more to play', other: 'Waiting for # more to play' })
              : t`Start`
          }
          icon={missing > 0 ? undefined : 'play'}
          look="primary large"
          off={missing > 0}
          takesFocus
        />
      ) : (
        <p class="turn">
          <Words>{wordWaitForStart(room)}</Words>
        </p>
      )}
      {isCrowded(room) && <TournamentButton />}
    </div>
  );
}

export function Lobby() {
  const { room, isHost, navigation, send, show } = useRoom();
  const Options = screenOf(room.game)?.Options;
  const options = Options && <Options room={room} isHost={isHost} send={send} />;
  return (
    <main class="lobby" tabIndex={-1}>
      <section class="lobby-invite card stack" aria-label={t`Invitation`}>
        <p class="soft">{room.settings.locked ? t`This room is locked` : t`Friends join with this code`}</p>
        <RoomCode code={room.code} />
        <div class="row">
          <Button label={t`Copy link`} icon="link" look="grow" onClick={() => copyLink(navigation.invitation())} />
          <Button label={t`Invite`} icon="qr" look="grow" onClick={() => show({ name: 'invite' })} />
        </div>
      </section>
      {/* Above the seats, which would push them below Start. */}
      {isHost && options && <div class="lobby-options card">{options}</div>}
      <Seats />
      <section class="lobby-game card stack" aria-label={t`Game`}>
        <div class="row">
          <Cover game={room.game} />
          <p class="grow">{webGame(room.game).blurb()}</p>
        </div>
        {!isHost && options}
        <div class="row">
          <Button label={t`How to play`} look="grow" onClick={() => show({ name: 'rules' })} />
          {isHost && <Button label={t`Change game`} look="grow" onClick={() => show({ name: 'games' })} />}
        </div>
        <OwnPhrases onOpen={() => show({ name: 'phrases' })} />
        {!isCrowded(room) && <TournamentButton />}
      </section>
      <StartBar />
    </main>
  );
}
