import { t } from '@lingui/core/macro';
import type { GameId } from '../../../../shared/games/catalogue.ts';
import type { Board, Tournament } from '../../../../shared/protocol/tournament.ts';
import { drawingOf, Miniature } from '../../games/miniature.tsx';
import { Clock } from '../../match/clock.tsx';
import { seatColour } from '../../ui/avatar.tsx';
import { Name } from '../../ui/name.tsx';
import { useSize } from '../../ui/use-size.ts';
import { useRoom } from '../room-context.ts';
import { isOffline, nameOf, tablesOf, type Game } from './pairings.ts';
import { Points } from './points.tsx';
import { layOutWall } from './wall-layout.ts';
import { tableName, wordEnding } from './words.ts';
import './wall.css';

/** More names than this go in two columns. */
const MOST_IN_A_COLUMN = 3;

/** Goes beside a player's name, to say which side of the miniature is theirs. */
function SeatMark({ game, seat }: { game: GameId; seat: number }) {
  const Mark = drawingOf(game)?.value?.Mark;
  return (
    <span class="seat-mark" style={Mark ? undefined : { background: seatColour(seat) }}>
      {Mark && <Mark seat={seat} />}
    </span>
  );
}

function Card({ tournament, game, board }: { tournament: Tournament; game: Game; board: Board | undefined }) {
  const { room, serverTime } = useRoom();
  const { players, winners, points, table = 0 } = game;
  const { clocks, deadline, runsFrom, toMove = [] } = board ?? {};
  const control = room.settings.clock ?? { seconds: 0, increment: 0 };
  const timing = !winners && clocks && { control, clocks, deadline, runsFrom, mover: toMove[0], serverTime };
  const note = winners ? wordEnding(game) : game.waitsFor && t`Waiting for a shared device`;
  return (
    <div class={`wall-card ${winners ? 'over' : ''}`} role="group" aria-label={tableName(table)}>
      <div class={`wall-names ${players.length > MOST_IN_A_COLUMN ? 'many' : ''}`}>
        {players.map((player, seat) => (
          <p
            key={player}
            class={winners?.includes(player) ? 'won' : !winners && toMove.includes(seat) ? 'to-move' : ''}
          >
            <SeatMark game={tournament.game} seat={seat} />
            <span class="grow">
              <Name>{nameOf(tournament, player)}</Name>
            </span>
            {!winners && isOffline(room, player) ? (
              <small class="problem">{t`offline`}</small>
            ) : (
              timing && <Clock timing={timing} seat={seat} />
            )}
            {points && (
              <b>
                <Points of={points[seat] ?? 0} />
              </b>
            )}
          </p>
        ))}
      </div>
      <Miniature game={tournament.game} view={board?.view} />
      <span class="wall-number" aria-hidden="true">
        {table + 1}
      </span>
      {note && <p class="wall-note">{note}</p>}
    </div>
  );
}

/** Every table of the round, as large as the screen allows. */
export function Wall({ tournament }: { tournament: Tournament }) {
  const boards = useRoom().wall.value;
  const [box, size] = useSize();
  const tables = tablesOf(tournament);
  const seats = Math.max(1, ...tables.map(({ players }) => players.length));
  const lines = seats > MOST_IN_A_COLUMN ? Math.ceil(seats / 2) : seats;
  const { columns, em, width, height } = layOutWall(tables.length, lines, size.width, size.height);
  // Past this the names are large enough, and the picture takes the rest.
  const fontSize = Math.min(seats > MOST_IN_A_COLUMN ? em * 0.75 : em, size.height / 20);
  return (
    <main class="wall" ref={box} tabIndex={-1}>
      <ol
        class="wall-grid"
        aria-label={t`Tables`}
        style={{ fontSize: `${fontSize}px`, width: `${columns * width + 1}px` }}
      >
        {tables.map((game, table) => (
          <li key={table} style={{ width: `${width}px`, height: `${height}px` }}>
            <Card
              tournament={tournament}
              game={game}
              board={boards[table]?.game === game.index ? boards[table] : undefined}
            />
          </li>
        ))}
      </ol>
    </main>
  );
}
