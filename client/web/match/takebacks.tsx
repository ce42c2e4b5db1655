import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Direction } from '../../../shared/protocol/room.ts';
import { seatName } from '../../../shared/protocol/seats.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { isolate } from '../ui/name.tsx';
import type { TableProps } from './game-screen.ts';
import { useRewinds } from './use-rewinds.ts';
import './takebacks.css';

interface Props extends TableProps<GameId> {
  /** In a game that has hints. `note` is what the latest said, and `ask` is absent while there is no need to. */
  hint?: { note: string | undefined; ask: (() => void) | undefined };
  /** In a game of alternate moves: whether the other player has moved since this seat did. */
  hasReply?: (seat: number) => boolean;
}

/** A request goes to the asker's own turn, so one made on that turn passes over the other player's move too. */
function wordRequest(direction: Direction, asker: string, isAskersTurn: boolean | undefined): string {
  if (direction === 'undo') {
    if (isAskersTurn === undefined) return t`${asker} asks to go back to before their last move.`;
    return isAskersTurn ? t`${asker} asks to take back two moves, one each.` : t`${asker} asks to take back a move.`;
  }
  return isAskersTurn !== false ? t`${asker} asks to redo a move and any reply.` : t`${asker} asks to redo a move.`;
}

/** Undo, redo and hint, which keep their places. A takeback's answers come beside the note, where no button was. */
export function Takebacks(props: Props) {
  const { room, match, mySeats, locked, allows, tv, send, hint, hasReply } = props;
  const rewinds = useRewinds(props);
  const { decision, request } = match;
  const isMine = (seat: number) => mySeats.includes(seat);
  const isPlayer = !tv && mySeats.length > 0;
  const last = match.events.at(-1);
  // A refusal is news only until the next request. One from before the page opened may have been followed by any.
  const lastEvent = `${match.number}/${last?.n}`;
  const oldNews = useRef(lastEvent);
  if (request) oldNews.current = lastEvent;
  const who = (seat: number) => isolate(seatName(room, seat));
  const answerer = (asker: number) => room.seats.findIndex((seat, number) => number !== asker && !('bot' in seat));
  const sending = (intent: IntentBody) => () => void send(intent);

  const button = (label: string, icon: IconName, allowed: boolean | undefined, act: () => void, isLocked = locked) => (
    <button
      key={label}
      class={`button ${icon === 'check' ? 'primary' : ''} ${allowed ? 'allowed' : ''}`}
      aria-disabled={!allowed || isLocked}
      data-repeats={icon === 'undo' || icon === 'redo' || undefined}
      onClick={() => allowed && !isLocked && act()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );

  function note() {
    if (request && isMine(request.seat)) return t`Waiting for ${{ name: who(answerer(request.seat)) }} to agree…`;
    if (request) return wordRequest(request.type, who(request.seat), hasReply?.(request.seat));
    // A hint's verdicts are still on the board, and the refusal is the news.
    if (last?.type === 'declined' && oldNews.current !== lastEvent)
      return t`${{ name: who(Number(last.seat)) }} said no.`;
    return hint?.note;
  }

  function answers() {
    if (!request || !isPlayer) return undefined;
    if (isMine(request.seat)) return button(t`Withdraw`, 'close', true, sending({ type: 'withdraw', decision }));
    return [
      button(t`Allow`, 'check', true, sending({ type: 'answer', decision, accept: true })),
      button(t`Decline`, 'close', true, sending({ type: 'answer', decision, accept: false })),
    ];
  }

  const rewinding = (type: Direction, label: string) =>
    allows.takebacks && button(label, type, rewinds.isOffered(type), () => rewinds.tap(type), rewinds.isLocked);
  const canAskForHint = !request && match.waiting.some(({ seat }) => isMine(seat)) && !!hint?.ask;

  return (
    <div class="takebacks">
      <div class="takeback-note">
        <p aria-live="polite">{note()}</p>
        {answers()}
      </div>
      {isPlayer && (
        <div class="takeback-buttons">
          {rewinding('undo', t`Undo`)}
          {rewinding('redo', t`Redo`)}
          {hint && allows.hints && button(t`Hint`, 'hint', canAskForHint, () => hint.ask?.())}
        </div>
      )}
    </div>
  );
}
