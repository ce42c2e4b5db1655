import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { eventLabelOf, type Names } from '../../../../shared/games/labels.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { isMatchEvent } from '../../../../shared/protocol/match-events.ts';
import type { NumberedEvent } from '../../../../shared/protocol/room.ts';
import { manifestOf } from '../../language/games.ts';
import { sentences } from '../../match/stage.ts';

const SHOWN_EVENTS = 6;

function wordEvent(event: NumberedEvent, info: PluginInfo, names: Names): string {
  if (!isMatchEvent(event, manifestOf(info.id))) return eventLabelOf(event, info.eventLabels, names);
  const name = names.name(event.seat);
  return event.type === 'timed-out' ? t`${name} ran out of time.` : sentences[event.type](name);
}

/** Newest first. The room keeps fewer than there is space for. */
function useRecentEvents(events: NumberedEvent[]): NumberedEvent[] {
  const kept = useRef<NumberedEvent[]>([]);
  const earlier = kept.current.filter(({ n }) => n < (events[0]?.n ?? 0));
  kept.current = [...events].reverse().concat(earlier).slice(0, Math.max(SHOWN_EVENTS, events.length));
  return kept.current;
}

export function Events({ info, events, names }: { info: PluginInfo; events: NumberedEvent[]; names: Names }) {
  return (
    <ol class="plugin-events" aria-label={t`Latest events`}>
      {useRecentEvents(events).map((event) => (
        <li key={event.n}>
          <bdi>{wordEvent(event, info, names)}</bdi>
        </li>
      ))}
    </ol>
  );
}
