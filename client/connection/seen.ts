import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Room } from '../../shared/protocol/room.ts';

/** Ties an intent to the room on the screen, so that it is refused rather than done to another match or player. */
export function withSeen(intent: IntentBody, room: Room | undefined): IntentBody {
  if (!room) return intent;
  const match = room.match?.number ?? null;
  switch (intent.type) {
    case 'rematch':
    case 'end-match':
    case 'set-game':
    case 'shuffle-seats':
      return { ...intent, seen: { match } };
    case 'remove-seat':
    case 'arrange-seats':
    case 'give-seat':
      return { ...intent, seen: { match, seats: room.seats } };
    default:
      return intent;
  }
}
