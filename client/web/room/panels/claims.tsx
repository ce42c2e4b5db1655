import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Member, Player, Room } from '../../../../shared/protocol/room.ts';
import { mayAnswerClaim } from '../../../../shared/protocol/seats.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isolate, Sentence } from '../../ui/name.tsx';
import { isOnline } from '../people.ts';
import { useRoom } from '../room-context.ts';
import './claims.css';

/** A claim lapses while its player is online, and once they have left. */
const claimedBy = (room: Room, { claim }: Member) =>
  room.players.find(({ id, member, left }) => id === claim?.player && !left && !isOnline(room, member));

function Question({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="claim card stack" role="status">
      <p>
        <Sentence>{text}</Sentence>
      </p>
      <div class="row wrap">{children}</div>
    </div>
  );
}

function OwnClaim({ player }: { player: Player }) {
  const { room, me, send } = useRoom();
  const name = isolate(player.name);
  const withdraw = () => send({ type: 'answer-claim', member: me.id, accept: false });
  return me.claim?.asked ? (
    <Question
      text={
        room.match?.secret
          ? t`This match has secrets. Once it is over, somebody can confirm that you are ${name}.`
          : t`Waiting for the host or a player to confirm that you are ${name}.`
      }
    >
      <Button label={t`Cancel`} onClick={withdraw} />
    </Question>
  ) : (
    <Question text={t`${name} is in this room already, and offline. Is that you?`}>
      <Button label={t`That’s me`} look="primary" onClick={() => send({ type: 'claim-player', player: player.id })} />
      <Button label={t`No, I’m someone else`} onClick={withdraw} />
    </Question>
  );
}

/** In a match the question may come up under a tapping finger, so its answers wait behind a button. */
function OthersClaim({ member, player }: { member: Member; player: Player }) {
  const { isRunning, send } = useRoom();
  const [isAnswering, setAnswering] = useState(false);
  const answer = (accept: boolean) => send({ type: 'answer-claim', member: member.id, accept });
  const [newcomer, name] = [isolate(member.name), isolate(player.name)];
  const question = t`${newcomer} claims to be ${name} on a new device. Move the seat and score there?`;
  const answers = (
    <>
      <Button label={t`Yes, move them`} look="primary" onClick={() => answer(true)} />
      <Button label={t`No`} onClick={() => answer(false)} />
    </>
  );
  const opening = t({ message: 'Answer', comment: 'A verb: to answer a question' });
  return (
    <>
      <Question text={question}>
        {isRunning ? <Button label={opening} look="primary" onClick={() => setAnswering(true)} /> : answers}
      </Question>
      {isAnswering && (
        <Dialog title={opening} onClose={() => setAnswering(false)}>
          <p>
            <Sentence>{question}</Sentence>
          </p>
          {answers}
        </Dialog>
      )}
    </>
  );
}

function MovedAway({ player }: { player: Player }) {
  const { send } = useRoom();
  const [isDismissed, setDismissed] = useState(false);
  const name = isolate(player.name);
  return isDismissed ? null : (
    <Question text={t`${name} now plays on another device.`}>
      <Button
        label={t`Play here again`}
        look="primary"
        onClick={() => send({ type: 'reclaim-player', player: player.id })}
      />
      <Button label={t`That’s fine`} onClick={() => setDismissed(true)} />
    </Question>
  );
}

/** "That's me": what a newcomer, those who can vouch for them, and the device that they replace are each asked. */
export function Claims() {
  const { room, me } = useRoom();
  const own = claimedBy(room, me);
  const mayAnswer = !room.match?.secret && mayAnswerClaim(room, me.id, (member) => isOnline(room, member));
  const askers = mayAnswer
    ? room.members.filter(({ id, online, claim }) => id !== me.id && online && claim?.asked)
    : [];
  return (
    <div class="claims stack">
      {own && <OwnClaim player={own} />}
      {askers.map((member) => {
        const player = claimedBy(room, member);
        return player && <OthersClaim key={member.id} member={member} player={player} />;
      })}
      {room.players
        .filter(({ formerMembers, left }) => !left && formerMembers?.includes(me.id))
        .map((player) => (
          <MovedAway key={player.id} player={player} />
        ))}
    </div>
  );
}
