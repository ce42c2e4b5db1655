import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { myTurn } from '../../match/my-seats.ts';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { SeatClock } from '../../match/seat-clock.tsx';
import type { TableProps } from '../../match/game-screen.ts';
import { seatNotes } from '../../match/seat-notes.ts';
import { Board } from './board.tsx';
import { ColumnButtons } from './column-buttons.tsx';
import { Takebacks } from '../../match/takebacks.tsx';
import { colourOf, Disc } from './disc.tsx';
import { piecesOf, TIMED_PACE } from './pieces.ts';
import { useHint } from './use-hint.ts';
import './table.css';

function Plaque({ room, match, mySeats, timing, sound, seat }: TableProps<'connect-four'> & { seat: number }) {
  const isTurn = match.waiting[0]?.seat === seat;
  const hasWon = match.outcome?.winners.includes(seat);
  const player = room.seats[seat];
  const seed =
    player && 'bot' in player && player.bot.kind === 'random' ? [t`seed ${{ seed: String(player.bot.seed) }}`] : [];
  const notes = [...seatNotes(room, match, seat), ...seed];
  const colour = colourOf(seat);
  const isMe = mySeats.length === 1 && mySeats[0] === seat;

  return (
    <li class={`c4-plaque ${isTurn || hasWon ? 'lit' : ''}`} aria-current={isTurn}>
      <Disc seat={seat} />
      <div class="grow">
        <Name>{seatName(room, seat)}</Name>
        <small>
          {notes[0] ? <b>{notes.join(' · ')}</b> : isMe ? t`${colour} · you` : colour}
          {notes[0] && <span class="unseen">, {colour}</span>}
        </small>
      </div>
      <SeatClock {...{ timing, mySeats, sound, seat }} />
      {hasWon && <Icon name="crown" look="worn" />}
    </li>
  );
}

export function Table(props: TableProps<'connect-four'>) {
  const { match, playing, played, mySeats, locked, held, tv, send, sound } = props;
  const [aim, setAim] = useState(4);
  const [hint, askForHint] = useHint(props);

  const arrivals = [...played, playing].filter((event) => event?.type === 'dropped');
  const pieces = [...piecesOf(match.view.moves), ...arrivals];
  const turn = myTurn(match, mySeats);
  const open = turn && !locked ? turn.moves.map(({ column }) => column) : [];
  const verdicts = arrivals[0] ? undefined : hint?.verdicts;

  const aimed = held?.column ?? aim;

  function drop(column: number) {
    if (!turn || !open.includes(column)) return;
    void send({ type: 'move', decision: match.decision, seat: turn.seat, move: { type: 'drop', column } });
  }

  return (
    <div class={`c4-table ${tv ? 'c4-tv' : ''} ${match.clock ? 'c4-timed' : ''}`}>
      <ul class="c4-plaques" aria-label={t`Players`}>
        <Plaque {...props} seat={0} />
        <Plaque {...props} seat={1} />
      </ul>
      <Board
        pieces={pieces}
        line={match.view.line}
        falling={playing?.type === 'dropped'}
        pace={match.clock ? TIMED_PACE : 1}
        onLand={() => sound('drop')}
        ghost={
          turn && !arrivals[0] && turn.moves.some(({ column }) => column === aimed)
            ? { column: aimed, seat: turn.seat }
            : undefined
        }
        verdicts={verdicts}
      >
        {!tv && mySeats.length > 0 && (
          <ColumnButtons pieces={pieces} open={open} verdicts={verdicts} aim={aim} onAim={setAim} onDrop={drop} />
        )}
      </Board>
      <Takebacks
        {...props}
        hint={{ note: hint?.note, ask: !hint || hint.failed ? () => void askForHint() : undefined }}
        hasReply={(seat) => match.view.moves.length % 2 === seat}
      />
    </div>
  );
}
