import { t } from '@lingui/core/macro';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { withShownName } from '../../language/shown-names.ts';
import { playersAt } from '../../room/people.ts';
import { useRoom } from '../../room/room-context.ts';
import { Bracket } from '../../room/tournament/bracket.tsx';
import { Scoreline } from '../../room/tournament/game-list.tsx';
import { gamesOf, type Game } from '../../room/tournament/pairings.ts';
import { Podium } from '../../room/tournament/podium.tsx';
import { StandingsTable } from '../../room/tournament/standings-table.tsx';
import { formatName, roundName, wordEnding } from '../../room/tournament/words.ts';
import { Icon } from '../../ui/icon.tsx';
import '../../room/tournament/tv.css';
import './past-tournament.css';

/** As many as fit beside the podium. */
const TV_ROWS = 12;

function GameRow({ tournament, game }: { tournament: Tournament; game: Game }) {
  const { navigation } = useRoom();
  const score = (
    <div class="grow">
      <Scoreline tournament={tournament} game={game} />
      <small class="notes soft">{wordEnding(game)}</small>
    </div>
  );
  return (
    <li>
      {game.entry ? (
        <a class="history-row" {...navigation.history(game.entry)}>
          {score}
          <Icon name="next" look="soft" />
        </a>
      ) : (
        <div class="history-row closed">{score}</div>
      )}
    </li>
  );
}

export function PastTournament({ tournament: stored }: { tournament: Tournament }) {
  const { room, me } = useRoom();
  const tournament = { ...stored, standings: stored.standings.map(withShownName) };
  const { format, standings, round, rounds } = tournament;
  if (me.tv) {
    return (
      <div class="past-tournament">
        <div class="tv-podium">
          <Podium tournament={tournament} />
        </div>
        <div class="tv-standings card">
          <StandingsTable tournament={tournament} rows={standings.slice(0, TV_ROWS)} />
        </div>
      </div>
    );
  }
  const mine = playersAt(room, me.id).map(({ id }) => id);
  return (
    <div class="past-tournament">
      <section class="card stack" aria-label={t`Standings`}>
        <h3>{formatName(format)}</h3>
        <Podium tournament={tournament} mine={mine} />
        {format === 'knockout' && <Bracket tournament={tournament} from={Math.max(1, rounds - 2)} mine={mine} />}
        <StandingsTable tournament={tournament} rows={standings} mine={mine} />
      </section>
      <div class="card stack">
        {Array.from({ length: round }, (_, back) => round - back).map((each) => (
          <section key={each}>
            <h3>{roundName(tournament, each)}</h3>
            <ul class="people">
              {gamesOf(tournament, each).map((game) => (
                <GameRow key={game.index} tournament={tournament} game={game} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}
