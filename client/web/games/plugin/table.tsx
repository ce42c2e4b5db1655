import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { eventLabelOf, type Names } from '../../../../shared/games/labels.ts';
import { layOutView } from '../../../../shared/games/layout.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { isMatchEvent } from '../../../../shared/protocol/match-events.ts';
import type { NumberedEvent } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { manifestOf } from '../../language/games.ts';
import { Clock } from '../../match/clock.tsx';
import { seatNotes } from '../../match/seat-notes.ts';
import { sentences } from '../../match/stage.ts';
import { Takebacks } from '../../match/takebacks.tsx';
import { Avatar } from '../../ui/avatar.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { Fields } from './layout.tsx';
import { Moves } from './moves.tsx';
import { namesIn, type Props } from './offers.ts';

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

/** The screen of a game that has none of its own. */
export function GenericTable({ info, table }: { info: PluginInfo; table: Props }) {
  const { room, match, timing } = table;
  const names = namesIn(room);
  const { bySeat, fields } = layOutView(match.view, names);
  const events = useRecentEvents(match.events);
  return (
    <div class="plugin-table">
      <div class="plugin-scroll" tabIndex={0} role="group" aria-label={t`The game`}>
        <ol class="plugin-players" aria-label={t`Players`}>
          {bySeat.map((facts, seat) => (
            <li key={seat} aria-current={match.waiting.some((each) => each.seat === seat) || undefined}>
              <Avatar room={room} seat={seat} />
              <div class="grow">
                <b>
                  <Name>{seatName(room, seat)}</Name>
                </b>
                <small class="soft">
                  {facts.map(({ heading, text }) => (
                    <span key={heading}>
                      {heading} <b dir="auto">{text}</b>
                    </span>
                  ))}
                  {seatNotes(room, match, seat).map((note) => (
                    <span key={note}>{note}</span>
                  ))}
                </small>
              </div>
              {timing && <Clock timing={timing} seat={seat} />}
              {match.outcome?.winners.includes(seat) && <Icon name="trophy" />}
            </li>
          ))}
        </ol>
        {fields.length > 0 && (
          <section class="plugin-view card" aria-label={t`On the table`}>
            <Fields fields={fields} />
          </section>
        )}
        <ol class="plugin-events" aria-label={t`Latest events`}>
          {events.map((event) => (
            <li key={event.n}>{wordEvent(event, info, names)}</li>
          ))}
        </ol>
      </div>
      <Moves info={info} table={table} />
      {info.takebacks && <Takebacks {...table} />}
    </div>
  );
}
