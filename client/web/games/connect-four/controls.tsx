import { t } from '@lingui/core/macro';
import type { IntentBody } from '../../../../shared/protocol/intents.ts';
import type { Direction } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { isolate } from '../../ui/name.tsx';
import type { TableProps } from '../../match/game-screen.ts';
import type { Hint } from './use-hint.ts';

interface Props extends TableProps<'connect-four'> {
  hint: Hint | undefined;
  onHint: () => void;
}

/** A request goes to the asker's own turn, so one made on that turn passes over the other player's move too. */
function wordRequest(direction: Direction, asker: string, isAskersTurn: boolean): string {
  if (direction === 'undo') {
    return isAskersTurn ? t`${asker} asks to take back two moves, one each.` : t`${asker} asks to take back a move.`;
  }
  return isAskersTurn ? t`${asker} asks to redo a move and any reply.` : t`${asker} asks to redo a move.`;
}

/** Undo, redo and hint, which give way to a takeback's answers, or its withdrawal, while one is asked for. */
export function Controls({ room, match, mySeats, locked, allows, tv, send, hint, onHint }: Props) {
  const { decision, request } = match;
  const isMine = (seat: number) => mySeats.includes(seat);
  const last = match.events.at(-1);
  const who = (seat: number) => isolate(seatName(room, seat));
  const sending = (intent: IntentBody) => () => void send(intent);

  const button = (label: string, icon: IconName, allowed: boolean | undefined, act: () => void) => (
    <button
      key={label}
      class={`button ${icon === 'check' ? 'primary' : ''} ${allowed ? 'allowed' : ''}`}
      aria-disabled={!allowed || locked}
      onClick={() => allowed && !locked && act()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );

  function note() {
    if (request && isMine(request.seat)) return t`Waiting for ${{ name: who(1 - request.seat) }} to agree…`;
    if (request) return wordRequest(request.type, who(request.seat), match.waiting[0]?.seat === request.seat);
    // A hint's verdicts are still on the board, and the refusal is the news.
    if (last?.type === 'declined') return t`${{ name: who(last.seat) }} said no.`;
    return hint?.note;
  }

  function buttons() {
    if (request && !isMine(request.seat)) {
      return [
        button(t`Allow`, 'check', true, sending({ type: 'answer', decision, accept: true })),
        button(t`Decline`, 'close', true, sending({ type: 'answer', decision, accept: false })),
      ];
    }
    if (request) return button(t`Withdraw`, 'close', true, sending({ type: 'withdraw', decision }));
    const canAskForHint = match.waiting.some(({ seat }) => isMine(seat)) && (!hint || hint.failed);
    return [
      allows.takebacks && button(t`Undo`, 'undo', match.undo?.some(isMine), sending({ type: 'undo', decision })),
      allows.takebacks && button(t`Redo`, 'redo', match.redo?.some(isMine), sending({ type: 'redo', decision })),
      allows.hints && button(t`Hint`, 'hint', canAskForHint, onHint),
    ];
  }

  return (
    <div class="c4-controls">
      <div class="c4-note" aria-live="polite">
        <p>{note()}</p>
      </div>
      {!tv && mySeats.length > 0 && <div class="c4-buttons">{buttons()}</div>}
    </div>
  );
}
