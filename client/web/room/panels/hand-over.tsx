import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { IntentOf } from '../../../../shared/protocol/intents.ts';
import { holderOf, seatName } from '../../../../shared/protocol/seats.ts';
import { BotChoice } from '../../games/bot-choice.tsx';
import { webGame } from '../../games/index.ts';
import { Button } from '../../ui/button.tsx';
import { isolate, Name, Sentence } from '../../ui/name.tsx';
import { Switch } from '../../ui/switch.tsx';
import { isOnline, queueOf } from '../people.ts';
import { useRoom } from '../room-context.ts';

export function HandOver({ seat }: { seat: number }) {
  const { room, send, show } = useRoom();
  const [isPicking, setPicking] = useState(false);
  const [wantsKept, setKept] = useState(true);
  const { bot } = webGame(room.game);
  const queue = queueOf(room);
  const holder = holderOf(room.seats[seat]);
  const isAbsent = holder !== undefined && !isOnline(room, holder);
  const keep = holder !== undefined && (isAbsent || wantsKept);
  const give = (to: IntentOf<'give-seat'>['to']) =>
    void send({ type: 'give-seat', seat, to, keep }).then((done) => done && show());

  if (isPicking) return <BotChoice game={room.game} onPick={(bot) => give({ bot })} />;
  return (
    <>
      <p>
        <Sentence>{t`Who plays in place of ${{ name: isolate(seatName(room, seat)) }}?`}</Sentence>{' '}
        {isAbsent && t`They can take the seat back later.`}
      </p>
      {queue.map(({ id, name, member }) => (
        <button key={id} class="button" onClick={() => give({ player: id })}>
          <Name>{name}</Name>
          {!isOnline(room, member) && <span class="tag">{t`offline`}</span>}
        </button>
      ))}
      {bot && (
        <Button label={t`A bot`} icon="bot" onClick={() => (bot === 'pick' ? setPicking(true) : give({ bot }))} />
      )}
      {!bot && queue.length === 0 && <p class="soft">{t`Nobody is watching, and this game has no bots.`}</p>}
      {holder !== undefined && !isAbsent && (
        <Switch
          label={t`Keep it for them`}
          note={t`They can take the seat back later.`}
          isOn={keep}
          onChange={setKept}
        />
      )}
      {isAbsent && <p class="soft">{t`On another device, they can join this room and pick their own name.`}</p>}
    </>
  );
}
