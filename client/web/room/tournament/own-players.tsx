import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../shared/protocol/room.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { wordSeconds } from '../../language/durations.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Name, Sentence } from '../../ui/name.tsx';
import { playersAt } from '../people.ts';
import { useRoom } from '../room-context.ts';
import { Departure } from './departure.tsx';
import { canJoin, canSitOut, gamesOf, isBye, isStillIn, standingOf } from './pairings.ts';
import { wordMeeting, wordOutcome } from './words.ts';

function wordSituation(tournament: Tournament, player: string): string {
  const standing = standingOf(tournament, player);
  const game = gamesOf(tournament, tournament.round)
    .filter(({ players }) => players.includes(player))
    .pop();
  if (!standing) return t`You are watching this tournament.`;
  if (standing.status === 'left') return t`You have withdrawn, and can watch any table.`;
  if (standing.status === 'joining') return t`You join in the next round. Until then, watch any table.`;
  if (standing.status === 'sitting-out') return t`You are sitting this round out.`;
  if (standing.status === 'out') return t`You are out, and can watch any table.`;
  if (!game) return t`You rest this round.`;
  if (isBye(game))
    return tournament.format === 'knockout'
      ? t`You have a bye, and go on to the next round.`
      : t`You have a bye, which is worth a point.`;
  if (game.waitsFor) return t`Your game starts once a shared device is free. No clock is running.`;
  if (!game.winners) return wordMeeting(tournament, game, [player]);
  return game.winners.includes(player) && !game.ending ? t`You won.` : wordOutcome(tournament, game);
}

function OwnPlayer({
  tournament,
  player: { id, name },
  isNamed,
}: {
  tournament: Tournament;
  player: Player;
  isNamed: boolean;
}) {
  const { send } = useRoom();
  const [isLeaving, setLeaving] = useState(false);
  const standing = standingOf(tournament, id);
  const isIn = !!standing && isStillIn(standing);
  const withdraw = () => send({ type: 'leave-tournament', player: id }).then(() => setLeaving(false));
  return (
    <div class="own-player">
      {isNamed && (
        <h3>
          <Name>{name}</Name>
        </h3>
      )}
      <p role="status">
        <Sentence>{wordSituation(tournament, id)}</Sentence>{' '}
        {isIn && standing.sitsOutNext && t`You will sit out the next round.`}
      </p>
      <div class="row wrap">
        {isIn && canSitOut(tournament) && (
          <Button
            label={standing.sitsOutNext ? t`Play the next round` : t`Sit out next round`}
            onClick={() => send({ type: 'sit-out', player: id, out: !standing.sitsOutNext })}
          />
        )}
        {isIn && tournament.round < tournament.rounds && (
          <Button
            label={t({ message: 'Withdraw', context: 'from a tournament' })}
            look="quiet danger"
            onClick={() => setLeaving(true)}
          />
        )}
        {!isIn && canJoin(tournament) && (
          <Button label={t`Join the next round`} onClick={() => send({ type: 'join-tournament', player: id })} />
        )}
      </div>
      {isLeaving && (
        <Dialog title={t`Withdraw from the tournament?`} onClose={() => setLeaving(false)}>
          <Departure tournament={tournament} players={[id]} />
          <p>{t`You can stay and watch.`}</p>
          <Button label={t({ message: 'Withdraw', context: 'from a tournament' })} look="primary" onClick={withdraw} />
          <Button label={t`Cancel`} takesFocus onClick={() => setLeaving(false)} />
        </Dialog>
      )}
    </div>
  );
}

/** Where each player at this device stands, and what they can do about the next round. */
export function OwnPlayers({ tournament }: { tournament: Tournament }) {
  const { room, me } = useRoom();
  const players = playersAt(room, me.id);
  const time = wordSeconds(tournament.forfeitSeconds);
  return (
    <>
      {players.map((player) => (
        <OwnPlayer key={player.id} tournament={tournament} player={player} isNamed={players.length > 1} />
      ))}
      {tournament.auto && <small class="soft">{t`Whoever is offline for ${time} of a game forfeits it.`}</small>}
    </>
  );
}
