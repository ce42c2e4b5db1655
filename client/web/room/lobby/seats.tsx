import { t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { webGame } from '../../games/index.ts';
import { manifestOf } from '../../language/games.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { isolate, Name } from '../../ui/name.tsx';
import { Notes } from '../../ui/notes.tsx';
import { playerNotes } from '../person-notes.ts';
import { ReclaimButton } from '../reclaim-button.tsx';
import { useRoom } from '../room-context.ts';
import { Watchers } from './watchers.tsx';

function SeatRow({ seat }: { seat: number }) {
  const { room, me, mySeats, isHost, send } = useRoom();
  const name = seatName(room, seat);
  const player = room.players.find(({ id }) => id === room.seats[seat]?.player);
  const isMine = mySeats.includes(seat);
  const order = [...room.seats.keys()].toSpliced(seat - 1, 2, seat, seat - 1);

  return (
    <li class="person">
      <Avatar room={room} seat={seat} />
      <div class="grow">
        <Name>{name}</Name>
        <Notes
          notes={[
            ...(player ? playerNotes(room, me.id, player) : []),
            seat === 0 && room.seats.length > 1 && t`goes first`,
          ]}
        />
      </div>
      {isHost && seat > 0 && (
        <Button
          label={t`Move ${{ name: isolate(name) }} up`}
          icon="up"
          look="quiet square"
          onClick={() => send({ type: 'arrange-seats', order })}
        />
      )}
      {(isHost || isMine) && (
        <Button
          label={t`Free the seat of ${{ name: isolate(name) }}`}
          icon="close"
          look="quiet square"
          onClick={() => send({ type: 'remove-seat', seat })}
        />
      )}
    </li>
  );
}

export function Seats() {
  const { room, isHost, send, show } = useRoom();
  const {
    seats: { max: maxSeats },
    open,
  } = manifestOf(room.game);
  const { bot } = webGame(room.game);
  const hasRoom = room.seats.length < maxSeats;
  return (
    <section class="lobby-seats card stack" aria-label={t`Seats`}>
      <div class="row">
        <h2>{t`Players`}</h2>
        <span class="tag">{t`${{ taken: room.seats.length }} of ${maxSeats}`}</span>
        {isHost && room.seats.length > 1 && (
          <Button
            label={t`Shuffle the seats`}
            icon="shuffle"
            look="quiet square"
            onClick={() => send({ type: 'shuffle-seats' })}
          />
        )}
      </div>
      <ol class="people" aria-label={t`Players`}>
        {room.seats.map(({ player }, seat) => (
          <SeatRow key={`${seat}/${player}`} seat={seat} />
        ))}
      </ol>
      <div class="free-seat row wrap">
        {hasRoom && isHost && bot && (
          <Button
            label={t`Add a bot`}
            icon="bot"
            onClick={() => (bot === 'pick' ? show({ name: 'add-bot' }) : send({ type: 'add-bot', bot }))}
          />
        )}
        {open && <Button label={t`Add a player here`} icon="plus" onClick={() => show({ name: 'add-player' })} />}
      </div>
      <ReclaimButton />
      <Watchers hasRoom={hasRoom} />
    </section>
  );
}
