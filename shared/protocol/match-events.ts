import type { Manifest } from '../games/catalogue.ts';
import type { MatchEvent, NumberedEvent } from './room.ts';

/** Whether an event is the room's and not the game's. A game without takebacks or hints may use their names. */
export function isMatchEvent(
  event: NumberedEvent,
  { takebacks, hints }: Manifest,
): event is NumberedEvent & MatchEvent {
  const { type } = event;
  if (['undo', 'redo', 'declined'].includes(type)) return takebacks === true;
  return type === 'hint' ? hints === true : ['resigned', 'timed-out'].includes(type);
}
