import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Member, Player } from '../../../../shared/protocol/room.ts';
import { ownPlayer } from '../../../../shared/protocol/seats.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { isolate, Name } from '../../ui/name.tsx';
import { Notes } from '../../ui/notes.tsx';
import { challengers } from '../challengers.ts';
import type { Panel } from '../panel.ts';
import { queueOf } from '../people.ts';
import { playerNotes, tvNotes } from '../person-notes.ts';
import { useRoom } from '../room-context.ts';

export function PlayerLine({ player, children }: { player: Player; children?: ComponentChildren }) {
  const { room, me } = useRoom();
  const seat = room.seats.findIndex((each) => each.player === player.id);
  const isNext = room.settings.winnerStays && challengers(room)[0] === player;
  const doing = room.queue.includes(player.id) ? (isNext ? t`next to play` : t`watching`) : t`playing`;
  return (
    <li class="person">
      {seat < 0 ? <Icon name={player.bot ? 'bot' : 'people'} /> : <Avatar room={room} seat={seat} />}
      <div class="grow">
        <Name>{player.name}</Name>
        <Notes notes={[...playerNotes(room, me.id, player), !player.left && doing]} />
      </div>
      {children}
    </li>
  );
}

export function TvLine({ tv, children }: { tv: Member; children?: ComponentChildren }) {
  const { room, me } = useRoom();
  return (
    <li class="person">
      <Icon name="tv" />
      <div class="grow">
        <Name>{tv.name}</Name>
        <Notes notes={[...tvNotes(room, me.id, tv), t`watching`]} />
      </div>
      {children}
    </li>
  );
}

/** Those who play, then the queue, then the TVs. */
export function People() {
  const { room, me, isHost, tournament, show } = useRoom();
  const players = [...room.players.filter(({ id }) => !room.queue.includes(id)), ...queueOf(room)];
  const self = ownPlayer(room, me.id);
  const tool = (label: string, icon: IconName, panel: Panel) => (
    <Button label={label} icon={icon} look="quiet" onClick={() => show(panel)} />
  );
  const manage = ({ id, name }: Player | Member) => (
    <Button
      label={t`Manage ${{ name: isolate(name) }}`}
      icon="more"
      look="square"
      onClick={() => show({ name: 'person', id })}
    />
  );

  function toolsFor(player: Player) {
    if (!player.bot && !player.left) return (isHost || player.member === me.id) && manage(player);
    const seat = room.seats.findIndex((each) => each.player === player.id);
    if (!isHost || tournament.value || seat < 0 || room.match?.resigned?.includes(seat)) return null;
    return (
      <Button
        label={t`Hand over the seat of ${{ name: isolate(player.name) }}`}
        icon="more"
        look="square"
        onClick={() => show({ name: 'hand-over', seat })}
      />
    );
  }

  return (
    <>
      {/* Above the list, which may be long. */}
      <div class="menu-list own-tools">
        {self && tool(t`Change name`, 'pencil', { name: 'rename', player: self.id })}
        {tool(t`Add a player here`, 'plus', { name: 'add-player' })}
        {tool(t`Continue on another device`, 'phone', { name: 'pass' })}
      </div>
      <ul class="people">
        {players.map((player) => (
          <PlayerLine key={player.id} player={player}>
            {toolsFor(player)}
          </PlayerLine>
        ))}
        {room.members
          .filter(({ tv }) => tv)
          .map((tv) => (
            <TvLine key={tv.id} tv={tv}>
              {isHost && manage(tv)}
            </TvLine>
          ))}
      </ul>
    </>
  );
}
