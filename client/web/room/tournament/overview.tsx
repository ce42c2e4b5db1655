import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { useTableHidden } from '../../match/table-hidden.ts';
import { Button } from '../../ui/button.tsx';
import { downloadResults } from '../downloads.ts';
import { playersAt } from '../people.ts';
import { isMyTurn, useRoom } from '../room-context.ts';
import { Bracket } from './bracket.tsx';
import { GameDialog } from './game-dialog.tsx';
import { GameList } from './game-list.tsx';
import { ManageDialog } from './manage-dialog.tsx';
import { OwnPlayers } from './own-players.tsx';
import { gamesOf, openGames, type Game } from './pairings.ts';
import { Podium } from './podium.tsx';
import { Progress, RoundTitle } from './progress.tsx';
import { StandingsTable } from './standings-table.tsx';
import { TvPicker } from './tv-picker.tsx';
import { wordPlaying } from './words.ts';
import './overview.css';
import './print.css';

interface Props {
  tournament: Tournament;
  /** The game that this device is playing now. */
  ownGame: Game | undefined;
  onGoTo: (game: Game) => void;
}

function NextStep({ tournament, ownGame, onGoTo, onSeeGames }: Props & { onSeeGames: () => void }) {
  const view = useRoom();
  const { isHost, send } = view;
  const { over, round } = tournament;
  const playing = openGames(tournament).length;
  const step = (label: string, act: () => unknown) => <Button label={label} look="primary large" onClick={act} />;
  if (ownGame)
    return step(isMyTurn(view) ? t`Your turn: back to your game` : t`Back to your game`, () => onGoTo(ownGame));
  if (playing > 0) return <Button label={wordPlaying(playing)} look="large" onClick={onSeeGames} />;
  if (isHost && over) return step(t`Back to the lobby`, () => send({ type: 'close-tournament' }));
  return (
    <>
      {(!isHost || tournament.auto) && <Progress tournament={tournament} />}
      {isHost && step(t`Start round ${{ round: round + 1 }}`, () => send({ type: 'next-round', after: round }))}
    </>
  );
}

const wordGames = () => t({ message: 'Games', context: 'those played in a tournament' });

/** For whoever is not at a table: how things stand, the games, and the host's tools. It is also what gets printed. */
export function Overview(props: Props) {
  const { tournament, ownGame, onGoTo } = props;
  const { room, me, isHost, membership } = useRoom();
  const [tab, setTab] = useState<'standings' | 'games'>('standings');
  const [dialog, setDialog] = useState<'manage' | number>();
  useTableHidden();
  const mine = playersAt(room, me.id).map(({ id }) => id);
  const shownGame = gamesOf(tournament).find(({ index }) => index === dialog);
  // Earlier rounds would spread the later ones over several screens.
  const bracketFrom = Math.max(1, Math.min(tournament.round, tournament.rounds - 2));
  const close = () => setDialog(undefined);
  const tabButton = (name: typeof tab, label: string) => (
    <button class="button grow" aria-pressed={tab === name} onClick={() => setTab(name)}>
      {label}
    </button>
  );

  return (
    <main class={`overview shows-${tab}`} tabIndex={-1}>
      <section class="overview-head card stack">
        <div class="row wrap">
          <RoundTitle tournament={tournament} />
          {isHost && !tournament.over && (
            <Button label={t`Manage`} icon="sliders" onClick={() => setDialog('manage')} />
          )}
        </div>
        {tournament.over ? <Podium tournament={tournament} mine={mine} /> : <OwnPlayers tournament={tournament} />}
        {isHost && !tournament.over && <TvPicker tournament={tournament} />}
      </section>
      <div class="overview-tabs row">
        {tabButton('standings', t`Standings`)}
        {tabButton('games', wordGames())}
      </div>
      <section class="overview-standings card stack" aria-label={t`Standings`}>
        {tournament.format === 'knockout' && <Bracket tournament={tournament} from={bracketFrom} mine={mine} />}
        <StandingsTable tournament={tournament} rows={tournament.standings} mine={mine} />
        <div class="row wrap">
          <Button label={t`Download CSV`} icon="save" look="quiet" onClick={() => downloadResults(membership)} />
          <Button
            label={t({ message: 'Print', context: 'on paper' })}
            icon="print"
            look="quiet"
            onClick={() => print()}
          />
        </div>
      </section>
      <section class="overview-games card stack" aria-label={wordGames()}>
        <GameList tournament={tournament} mine={mine} onWatch={ownGame ? undefined : onGoTo} onOpen={setDialog} />
      </section>
      <div class="start-bar">
        <NextStep {...props} onSeeGames={() => setTab('games')} />
      </div>
      {dialog === 'manage' && isHost && !tournament.over && <ManageDialog tournament={tournament} onClose={close} />}
      {shownGame && <GameDialog tournament={tournament} game={shownGame} onClose={close} />}
    </main>
  );
}
