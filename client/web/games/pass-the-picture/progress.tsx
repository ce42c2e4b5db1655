import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { isCrowd } from '../../../../shared/games/pass-the-picture/tasks.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { seatNotes } from '../../match/seat-notes.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { Pencil } from './art.tsx';
import { Confirmation } from './confirmations.tsx';
import { Doodle } from './doodle.tsx';
import { movesOf, type Props } from './moves.ts';

function headingOf({ match: { view } }: Props): string {
  if (view.phase === 'closing') return t`Pencils down!`;
  if (view.phase === 'looking') return t`Look carefully!`;
  if (view.hand) return t`Handed in!`;
  if (view.round === 0) return t`Everyone starts a book`;
  return view.round + 1 === view.rounds ? t`The last page!` : t`No peeking!`;
}

/** Who has finished: all that a TV or a watcher sees of a round, and a player who is waiting for the rest. */
export function Progress(props: Props) {
  const { room, match } = props;
  const { round, rounds, finished } = match.view;
  const offered = movesOf(props);
  const takeBack = offered({ type: 'take-back' });
  const endRound = offered({ type: 'end-round' });
  // Kept as the round, so that the question is never carried into the next.
  const [askedIn, setAskedIn] = useState<number>();
  const [isDoodling, setDoodling] = useState(false);
  const isWatcher = !props.tv && !match.view.hand;
  const progress = t`Round ${{ round: round + 1 }} of ${rounds}`;
  if (isWatcher && isDoodling) return <Doodle note={progress} onClose={() => setDoodling(false)} />;
  return (
    <div class="pp-progress">
      <header>
        <h2>{headingOf(props)}</h2>
        <div class="pp-rounds" aria-hidden="true">
          {Array.from({ length: rounds }, (_, each) => (
            <i key={each} class={each < round ? 'pp-past' : each === round ? 'pp-now' : ''} />
          ))}
        </div>
        <p class="soft">{progress}</p>
      </header>
      <ul
        class={`pp-players ${isCrowd(room.seats.length) ? 'pp-crowd' : ''}`}
        aria-label={t`Players`}
        data-crowded={room.seats.length > 6 || undefined}
      >
        {room.seats.map((_, seat) => {
          const isBusy = match.waiting.some((waiting) => waiting.seat === seat);
          const [note] = seatNotes(room, match, seat);
          return (
            <li key={seat} class={finished.includes(seat) ? 'pp-finished' : ''}>
              <Avatar room={room} seat={seat} />
              {isBusy && !note && <Pencil />}
              {finished.includes(seat) && <Icon name="check" look="pp-tick" />}
              <Name>{seatName(room, seat)}</Name>
              <small class={note ? 'soft' : 'unseen'}>{note ?? (isBusy ? t`Still working` : t`Handed in`)}</small>
            </li>
          );
        })}
      </ul>
      <div class="pp-buttons">
        {isWatcher && <Button label={t`Doodle while you wait`} icon="pencil" onClick={() => setDoodling(true)} />}
        {takeBack && <Button label={t`Change my page`} icon="undo" onClick={takeBack} />}
        {endRound && <Button label={t`End the round`} icon="stop" onClick={() => setAskedIn(round)} />}
      </div>
      {askedIn === round && <Confirmation {...props} type="end-round" onClose={() => setAskedIn(undefined)} />}
    </div>
  );
}
