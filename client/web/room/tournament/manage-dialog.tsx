import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../shared/protocol/room.ts';
import type { Tournament, TournamentSettings } from '../../../../shared/protocol/tournament.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isolate, Name } from '../../ui/name.tsx';
import { Notes } from '../../ui/notes.tsx';
import { useRoom } from '../room-context.ts';
import { Departure } from './departure.tsx';
import { canJoin, canSitOut, isOffline, isStillIn, standingOf } from './pairings.ts';
import { Allowances, AutomaticRounds } from './settings.tsx';
import { wordStatus } from './words.ts';

function PlayerRow({
  tournament,
  player,
  onWithdraw,
}: {
  tournament: Tournament;
  player: Player;
  onWithdraw: () => void;
}) {
  const { room, send } = useRoom();
  const { id, name } = player;
  const standing = standingOf(tournament, id);
  const isIn = !!standing && isStillIn(standing);
  return (
    <li class="person">
      <span class="grow">
        <Name>{name}</Name>
        <Notes notes={[standing ? wordStatus(standing) : t`watching`, isOffline(room, id) && t`offline`]} />
      </span>
      {isIn && canSitOut(tournament) && (
        <Button
          label={standing.sitsOutNext ? t`Play next` : t`Sit out`}
          onClick={() => send({ type: 'sit-out', player: id, out: !standing.sitsOutNext })}
        />
      )}
      {isIn && (
        <Button
          label={t`Withdraw ${{ name: isolate(name) }}`}
          icon="close"
          look="quiet square danger"
          onClick={onWithdraw}
        />
      )}
      {!isIn && canJoin(tournament) && (
        <Button label={t`Bring in`} onClick={() => send({ type: 'join-tournament', player: id })} />
      )}
    </li>
  );
}

/** The host's say over the tournament as a whole. */
export function ManageDialog({ tournament, onClose }: { tournament: Tournament; onClose: () => void }) {
  const { room, send } = useRoom();
  const [asked, ask] = useState<'end' | Player>();
  const change = (settings: Partial<TournamentSettings>) => send({ type: 'configure-tournament', settings });
  const cancel = <Button label={t`Cancel`} takesFocus onClick={() => ask(undefined)} />;

  if (asked === 'end') {
    return (
      <Dialog title={t`End the tournament?`} onClose={onClose}>
        <p>{t`The standings so far become final. Games that are still being played count for nothing.`}</p>
        <Button
          label={t`End the tournament`}
          look="primary"
          onClick={() => send({ type: 'end-tournament' }).then(onClose)}
        />
        {cancel}
      </Dialog>
    );
  }
  if (asked) {
    const withdraw = () => send({ type: 'leave-tournament', player: asked.id }).then(() => ask(undefined));
    return (
      <Dialog title={t`Withdraw a player?`} onClose={onClose}>
        <Departure tournament={tournament} players={[asked.id]} />
        <p>{t`They can stay and watch.`}</p>
        <Button label={t`Withdraw ${{ name: isolate(asked.name) }}`} look="primary" onClick={withdraw} />
        {cancel}
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Manage the tournament`} onClose={onClose}>
      <div class="people">
        <AutomaticRounds format={tournament.format} settings={tournament} onChange={change} />
        <Allowances settings={tournament} onChange={change} />
      </div>
      <Button label={t`End early…`} icon="stop" look="danger" onClick={() => ask('end')} />
      <h3>{t`Players`}</h3>
      <ul class="people">
        {room.players
          .filter(({ left }) => !left)
          .map((player) => (
            <PlayerRow key={player.id} tournament={tournament} player={player} onWithdraw={() => ask(player)} />
          ))}
      </ul>
    </Dialog>
  );
}
