import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { seatsInPlay } from '../../match/my-seats.ts';
import { Button } from '../../ui/button.tsx';
import { Sentence } from '../../ui/name.tsx';
import { announce, showNews } from '../../ui/notices.tsx';
import { MatchTable } from '../match-table.tsx';
import { playersAt } from '../people.ts';
import { RoomContext, useRoom } from '../room-context.ts';
import { TopBar } from '../top-bar.tsx';
import { Overview } from './overview.tsx';
import { gamesOf, type Game } from './pairings.ts';
import { roundName, tableName, wordMeeting, wordOutcome } from './words.ts';
import './tournament-room.css';

/** How long a finished game stays on the screen. */
const LINGER_MS = 5000;

interface StripProps {
  tournament: Tournament;
  game: Game;
  onLeave: () => void;
}

function RoundStrip({ tournament, game, onLeave }: StripProps) {
  const { room, me, isRunning } = useRoom();
  const mine = playersAt(room, me.id).map(({ id }) => id);
  const round = tournament.format !== 'split' && roundName(tournament, game.round);
  const meeting = wordMeeting(tournament, game, mine);
  useEffect(() => announce(meeting), [game.index]);
  return (
    <aside class="round-strip row" aria-label={t`Tournament`}>
      <p class="grow">
        <small class="notes soft">{[round, tableName(game.table ?? 0)].filter(Boolean).join(' · ')}</small>{' '}
        <b>
          <Sentence>{meeting}</Sentence>
        </b>
      </p>
      <Button label={t`Standings`} look={isRunning ? '' : 'primary'} onClick={onLeave} />
    </aside>
  );
}

/** The match knows a forfeit or a ruling only as a resignation, so its table would tell the wrong story. */
const isRuledOn = ({ ending }: Game) => ending === 'forfeit' || ending === 'corrected';

/** Says how a game ended where its table does not, as when a device is taken straight on to its next game. */
function useMissedResults(tournament: Tournament) {
  const { room, me } = useRoom();
  const before = useRef(tournament);
  useEffect(() => {
    const mine = playersAt(room, me.id);
    const missed = gamesOf(tournament).find(
      (game) =>
        game.winners &&
        before.current.games[game.index]?.winners === null &&
        mine.some(({ id }) => game.players.includes(id)) &&
        (game.match !== room.match?.number || isRuledOn(game)),
    );
    if (missed) showNews(wordOutcome(tournament, missed));
    before.current = tournament;
  }, [tournament]);
}

/** A phone in a tournament: at its own table while it has a game, and otherwise at the overview or a table it chose. */
export function TournamentRoom({ tournament, isChatOpen }: { tournament: Tournament; isChatOpen: boolean }) {
  const view = useRoom();
  const { room, mySeats, isRunning, send, show } = view;
  const { match } = room;
  const isPlaying = isRunning && seatsInPlay(match, mySeats).length > 0;
  const [isAtTable, setAtTable] = useState(isPlaying);
  useMissedResults(tournament);

  useLayoutEffect(() => {
    if (!match) setAtTable(false);
    if (!isPlaying) return;
    setAtTable(true);
    scrollTo(0, 0);
    // A clock must not run down behind a dialog.
    if (match?.clock) show();
  }, [isPlaying, match?.number]);

  useEffect(() => {
    // A split has no next round to get ready for, and its games may have an ending to read.
    if (!isAtTable || isRunning || tournament.format === 'split') return;
    const timer = setTimeout(() => setAtTable(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isAtTable, isRunning]);

  async function goTo({ table = 0, match: number }: Game) {
    if (number === match?.number || (await send({ type: 'watch', table }))) setAtTable(true);
  }

  const game = match ? gamesOf(tournament).find((each) => each.match === match.number) : undefined;
  if (isAtTable && match && game && !isRuledOn(game)) {
    return (
      <div class="room in-match">
        <TopBar isChatOpen={isChatOpen} />
        <MatchTable key={match.number} match={match} />
        <RoundStrip tournament={tournament} game={game} onLeave={() => setAtTable(false)} />
      </div>
    );
  }
  return (
    <div class="room">
      <RoomContext.Provider value={{ ...view, room: { ...room, match: null } }}>
        <TopBar isChatOpen={isChatOpen} />
      </RoomContext.Provider>
      <Overview
        tournament={tournament}
        ownGame={isPlaying && game?.winners === null ? game : undefined}
        onGoTo={(to) => void goTo(to)}
      />
    </div>
  );
}
