import { t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Cover } from '../../games/cover.tsx';
import { webGame } from '../../games/index.ts';
import { RoomCode } from '../../room/room-code.tsx';
import { GameLeaders, TonightsLeaders } from '../../room/season/tv.tsx';
import { Avatar } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { HideCodeButton } from '../../ui/hide-code-button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { Name, Words } from '../../ui/name.tsx';
import { Loaded, onDemand } from '../../ui/on-demand.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { ReadAloudButton } from '../../ui/read-aloud.tsx';
import { MatchTable } from '../../room/match-table.tsx';
import { QueueLine } from '../../room/queue-line.tsx';
import { ResultBar } from '../../room/result-bar.tsx';
import { useRoom } from '../../room/room-context.ts';
import { tournamentCode } from '../../room/tournament/code.ts';
import { TurnStatus } from '../../room/turn-status.tsx';
import { wordWaitForStart } from '../../match/wording.ts';
import { LanguageButton } from '../../ui/language-button.tsx';
import { gameTitle } from '../../language/game-title.ts';
import './tv-page.css';

const historyCode = onDemand(() => import('../history/tv.tsx'), 'history');

const sizeOf = (seats: number) => (seats > 24 ? 'many most' : seats > 12 ? 'many' : '');

function TvLobby() {
  const { room } = useRoom();
  return (
    <main class="tv-gathering" tabIndex={-1}>
      <div class="row">
        <Cover game={room.game} />
        <GameLeaders>
          <p>{webGame(room.game).blurb()}</p>
        </GameLeaders>
      </div>
      <ol class={`tv-players ${sizeOf(room.seats.length)}`} aria-label={t`Players`}>
        {room.seats.map((_, seat) => (
          <li key={seat} class="card">
            <Avatar room={room} seat={seat} />
            <Name>{seatName(room, seat)}</Name>
          </li>
        ))}
      </ol>
      <p class="turn">
        <Words>{wordWaitForStart(room)}</Words>
      </p>
    </main>
  );
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

function Tools() {
  return (
    <>
      <MuteButton look="quiet square" />
      <ReadAloudButton />
      <LanguageButton look="quiet square" />
      <HideCodeButton />
      {document.fullscreenEnabled && (
        <Button label={t`Full screen`} icon="expand" look="quiet square" onClick={toggleFullScreen} />
      )}
    </>
  );
}

function JoinCard() {
  const { room, navigation } = useRoom();
  return (
    <aside class="tv-signpost card" aria-label={t`How to join`}>
      {room.settings.name && (
        <b class="tv-room-name">
          <Name>{room.settings.name}</Name>
        </b>
      )}
      <QrCode link={navigation.invitation()} />
      <RoomCode code={room.code} />
      <p class="soft" dir="auto" translate={room.settings.locked}>
        {room.settings.locked ? t`This room is locked` : navigation.invitation().replace(/^\w+:\/\/|\/r\/\w+$/g, '')}
      </p>
      <TonightsLeaders />
      <div class="row">
        <Tools />
      </div>
    </aside>
  );
}

export function TvPage() {
  const view = useRoom();
  const { game, match } = view.room;
  const tournament = view.tournament.value;
  const { shown } = view.room.history;
  if (shown?.tvs.includes(view.me.id)) {
    return (
      <div class="tv">
        <Loaded code={historyCode}>{({ TvHistory }) => <TvHistory showing={shown} />}</Loaded>
        <JoinCard />
      </div>
    );
  }
  if (tournament) {
    return (
      <Loaded code={tournamentCode}>
        {({ TournamentTv }) => (
          <TournamentTv tournament={tournament}>
            <Tools />
          </TournamentTv>
        )}
      </Loaded>
    );
  }
  return (
    <div class="tv">
      <header>
        <h1>{gameTitle(game)}</h1>
        {match && (match.outcome ? <ResultBar match={match} /> : <TurnStatus match={match} />)}
      </header>
      {match ? <MatchTable key={match.number} match={match} /> : <TvLobby />}
      <QueueLine />
      <JoinCard />
    </div>
  );
}
