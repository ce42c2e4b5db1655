import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { claimOf, claimsToAnswer, undisputed, type Claim } from '../../../../shared/protocol/claims.ts';
import type { Player } from '../../../../shared/protocol/room.ts';
import { shownCode } from '../../device/hidden-code.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isolate, listNames, Name, Sentence } from '../../ui/name.tsx';
import { isOnline } from '../people.ts';
import { useRoom, type RoomView } from '../room-context.ts';
import { useSettledClaims } from './use-settled-claims.ts';
import './claims.css';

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

/** What a claim is waiting for, and what to do if that could be for ever. */
function wordWait({ room }: RoomView, claim: Claim): string {
  const name = isolate(claim.name);
  const owner = room.owner ?? room.host;
  if (isOnline(room, claim.from)) {
    return t`${name} is online on another device. Close it there, or use Continue on another device in its menu.`;
  }
  if (claim.from === owner) {
    const command = isolate(`parlour rooms host ${shownCode(room.code)}`);
    return t`“That’s me” cannot make you the host. Open the room where you had it before, or ask whoever runs the server to run this and send you the link: ${command}`;
  }
  if (room.match?.secret) return t`This match has secrets. Once it is over, somebody can confirm that you are ${name}.`;
  const host = isolate(room.members.find(({ id }) => id === owner)?.name ?? '');
  return isOnline(room, owner)
    ? t`Waiting for ${host} to confirm that you are ${name}.`
    : t`Ask ${host} to open this room and confirm that you are ${name}. You can close this page meanwhile.`;
}

function OwnClaim({ claim }: { claim: Claim }) {
  const view = useRoom();
  const { send } = view;
  const name = isolate(claim.name);
  const withdraw = () => send({ type: 'answer-claim', member: claim.member, accept: false });
  return claim.asked ? (
    <Question text={wordWait(view, claim)}>
      <Button label={t`Cancel`} onClick={withdraw} />
    </Question>
  ) : (
    <Question text={t`${name} is in this room already, and offline. Is that you?`}>
      <Button
        label={t`That’s me`}
        look="primary"
        onClick={() => send({ type: 'claim-player', player: claim.player })}
      />
      <Button label={t`No, I’m someone else`} onClick={withdraw} />
    </Question>
  );
}

/** The question may come up under a tapping finger, so in a match its answers wait behind a button. */
function OthersClaims({ claims }: { claims: Claim[] }) {
  const { isRunning, send } = useRoom();
  const [isAnswering, setAnswering] = useState(false);
  const answer = ({ member, player }: Claim, accept: boolean) => send({ type: 'answer-claim', member, player, accept });
  const clear = undisputed(claims);
  const names = listNames([...new Set(claims.map(({ name }) => name))]);
  const question = t`On a new device, and saying “That’s me”: ${names}. Let back only those who you know are asking.`;
  const letBack = clear.length > 0 && (
    <Button
      label={claims.length === 1 ? t`Let them back` : t`Let them all back`}
      look="primary"
      onClick={() => Promise.all(clear.map((claim) => answer(claim, true)))}
    />
  );
  const opening = t({ message: 'Answer', comment: 'A verb: to answer a question' });
  return (
    <>
      <Question text={question}>
        {!isRunning && letBack}
        <Button
          label={isRunning ? opening : t`Answer one by one`}
          look={isRunning ? 'primary' : ''}
          onClick={() => setAnswering(true)}
        />
      </Question>
      {isAnswering && (
        <Dialog title={t`That’s me`} onClose={() => setAnswering(false)}>
          <p>{t`Their seat, score and history move to the new device.`}</p>
          <ul class="people">
            {claims.map((claim) => (
              <li key={claim.member} class="person">
                <div class="grow">
                  <Name>{claim.name}</Name>
                  {!clear.includes(claim) && (
                    <small class="soft">
                      <Sentence>{t`Several devices say so. This one is ${{ name: isolate(claim.asker) }}.`}</Sentence>
                    </small>
                  )}
                </div>
                <Button label={t`Yes`} look="primary" onClick={() => answer(claim, true)} />
                <Button label={t`No`} onClick={() => answer(claim, false)} />
              </li>
            ))}
          </ul>
          {claims.length > 1 && letBack}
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
        label={t`Take ${name} back`}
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
  useSettledClaims();
  const own = claimOf(room, me);
  const others = claimsToAnswer(room, me.id, (member) => isOnline(room, member));
  return (
    <div class="claims stack">
      {own && <OwnClaim claim={own} />}
      {others.length > 0 && <OthersClaims claims={others} />}
      {room.players
        .filter(({ formerMembers, left }) => !left && formerMembers?.includes(me.id))
        .map((player) => (
          <MovedAway key={player.id} player={player} />
        ))}
    </div>
  );
}
