import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { playSound } from '../../device/sounds.ts';
import { useTableHidden } from '../../match/table-hidden.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { MatchTable } from '../match-table.tsx';
import { RoomCode } from '../room-code.tsx';
import { useRoom } from '../room-context.ts';
import { TurnStatus } from '../turn-status.tsx';
import { Bracket } from './bracket.tsx';
import { Podium } from './podium.tsx';
import { Progress, RoundTitle } from './progress.tsx';
import { useShownTable } from './shown-table.ts';
import { StandingsTable } from './standings-table.tsx';
import { Wall } from './wall.tsx';
import { tableName, wordTieBreak } from './words.ts';
import { gameTitle } from '../../language/game-title.ts';
import './tv.css';

const MOST_ROWS = 24;
const ROOMY_ROWS = 16;
const PAGE_MS = 8000;
/** The last four rounds are as much of a bracket as can be read from across a room. */
const BRACKET_ROUNDS = 4;
/** How long the last move stays up before the podium. */
const LAST_LOOK_MS = 3000;

/** Nobody scrolls a TV, so long standings turn their own pages. */
function PagedStandings({ tournament }: { tournament: Tournament }) {
  const { standings } = tournament;
  const [turns, setTurns] = useState(0);
  const pages = Math.ceil(standings.length / MOST_ROWS);
  useEffect(() => {
    if (pages < 2) return;
    const turning = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(turning);
  }, [pages]);
  const size = Math.ceil(standings.length / pages);
  const first = (turns % pages) * size;
  return (
    <div class={size > ROOMY_ROWS ? 'tight' : ''}>
      <StandingsTable tournament={tournament} rows={standings.slice(first, first + size)} />
    </div>
  );
}

function usePodium(isOver: boolean): boolean {
  const [isShown, setShown] = useState(isOver);
  useEffect(() => {
    if (!isOver) return setShown(false);
    if (isShown) return;
    const timer = setTimeout(() => {
      setShown(true);
      playSound('win');
    }, LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return isShown && isOver;
}

/** `children` are the TV's own buttons. */
export function TournamentTv({ tournament, children }: { tournament: Tournament; children: ComponentChildren }) {
  const { room, navigation } = useRoom();
  const { format, round, rounds, over, game } = tournament;
  const hasPodium = usePodium(over);
  const picked = useShownTable(tournament);
  const shown = hasPodium ? undefined : picked;
  useTableHidden(!shown);
  const from = Math.max(1, rounds - BRACKET_ROUNDS + 1);
  const hasBracket = format === 'knockout' && round >= from - 1;
  // In its one round, a split's wall says all that standings could.
  const hasStandings = (format !== 'split' && !shown) || hasPodium;
  const tieBreak = wordTieBreak(format);
  // In ems. The podium needs less of the screen than the wall, and leaves room for whole names.
  const [least, perRound] = hasPodium ? [25, 7.5] : [tieBreak ? 16 : 12, 5.8];
  const side = `${Math.max(least, hasBracket ? (rounds - from + 1) * perRound : 0)}em`;
  return (
    <div class={`tv tv-tournament ${hasStandings ? '' : 'wall-only'}`} style={{ '--side': side }}>
      <header>
        <h1 class="unseen">{gameTitle(game)}</h1>
        {shown ? <h2>{tableName(shown.table)}</h2> : <RoundTitle tournament={tournament} />}
        {shown && !shown.match.outcome ? (
          <TurnStatus match={shown.match} />
        ) : (
          !over && <Progress tournament={tournament} />
        )}
        <div class="tv-join row">
          {children}
          <RoomCode code={room.code} />
          {!room.settings.locked && <QrCode link={navigation.invitation()} />}
        </div>
      </header>
      {hasPodium ? (
        <main class="tv-podium" tabIndex={-1}>
          <Podium tournament={tournament} />
          {tieBreak && <p class="tv-tie-break soft">{tieBreak}</p>}
        </main>
      ) : shown ? (
        <MatchTable key={shown.match.number} match={shown.match} />
      ) : (
        <Wall tournament={tournament} />
      )}
      {hasStandings && (
        <aside class="tv-standings card" aria-label={t`Standings`}>
          {hasBracket ? <Bracket tournament={tournament} from={from} /> : <PagedStandings tournament={tournament} />}
        </aside>
      )}
    </div>
  );
}
