import { complain } from '../../../shared/protocol/errors.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { offlineInSeats } from '../../../shared/protocol/seats.ts';
import { isolate } from '../sanitise.ts';
import type { Session } from '../session.ts';
import { listOf, plainAnswer } from '../wording.ts';

/** A person is asked about those who are seated and offline. A script could not answer, so it starts with them. */
export function startIntent({ room, terminal }: Session, typed: string): IntentBody {
  const how = plainAnswer(typed);
  if (!['', 'with', 'without'].includes(how)) complain('invalid', 'Type start, start with or start without.');
  const offline = offlineInSeats(room);
  if (how === '' && offline.length > 0 && terminal.interactive) {
    const names = offline.map(({ name }) => isolate(name));
    complain('illegal', `Seated, but offline: ${listOf(names, 'and')}. Type start with, or start without.`);
  }
  const without = how === 'without' ? offline.map(({ id }) => id) : undefined;
  return room.match?.outcome ? { type: 'rematch', fill: true, without } : { type: 'start', without };
}
