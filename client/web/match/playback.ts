import { signal } from '@preact/signals';
import type { Match, NumberedEvent, Room } from '../../../shared/protocol/room.ts';

/** Who sat where. */
export type Seating = Pick<Room, 'seats' | 'players'>;

/** What is on the screen, which trails the server while events are animated. */
export interface Frame {
  /** The latest room, but with the match as far as it has been shown. */
  room: Room;
  playing: NumberedEvent | undefined;
  played: NumberedEvent[];
  seatingAt: (event: { n: number }) => Seating;
}

export interface Stage {
  /** In milliseconds. */
  duration(event: NumberedEvent, room: Room): number;
  /** Called once the event has been shown. */
  shown(event: NumberedEvent, room: Room): void;
}

/** The events of one change, and the match after them. */
interface Step {
  events: NumberedEvent[];
  match: Match;
}

/** With more steps than this waiting, events are hurried through. */
const MOST_BEHIND = 3;

/** Shows the events that have not been seen, in order, and jumps to the present after a gap. */
export function createPlayback(stage: Stage) {
  const frame = signal<Frame>();
  let latest: Room | undefined;
  let steps: Step[] = [];
  /** By event: a seat may change hands while its last move is still on show. */
  const seatings = new Map<number, Seating>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function play(room: Room, played: NumberedEvent[]) {
    const [step] = steps;
    const playing = step?.events[played.length];
    frame.value = { room, playing, played, seatingAt: ({ n }) => seatings.get(n) ?? room };
    if (!step || !playing) return;
    timer = setTimeout(
      () => {
        const { room } = frame.peek() as Frame;
        stage.shown(playing, { ...room, ...seatings.get(playing.n) });
        if (played.length + 1 < step.events.length) return play(room, [...played, playing]);
        steps.shift();
        play(catchUp({ ...room, match: step.match }), []);
      },
      steps.length > MOST_BEHIND ? 0 : stage.duration(playing, room),
    );
  }

  /** A crowd moves faster than a phone can draw, so a backlog is told of but not drawn. */
  function catchUp(from: Room): Room {
    return steps.splice(0, steps.length - MOST_BEHIND).reduce((room, { events, match }) => {
      for (const event of events) stage.shown(event, { ...room, ...seatings.get(event.n) });
      return { ...room, match };
    }, from);
  }

  function stop() {
    clearTimeout(timer);
    steps = [];
  }

  /** The events since the last room, or nothing if some were missed. */
  function eventsSince(before: Match | null | undefined, match: Match): NumberedEvent[] | undefined {
    if (before?.number !== match.number) return undefined;
    const seen = before.events.at(-1)?.n;
    if (seen === undefined) return match.events;
    const fresh = match.events.filter(({ n }) => n > seen);
    return fresh[0] && fresh[0].n > seen + 1 ? undefined : fresh;
  }

  function receive(room: Room, first: boolean) {
    const { match, seats, players } = room;
    if (match?.number !== latest?.match?.number) seatings.clear();
    for (const { n } of match?.events ?? []) seatings.set(n, seatings.get(n) ?? { seats, players });
    const events = match && !first && eventsSince(latest?.match, match);
    const now = frame.peek();
    const lastStep = steps.at(-1);
    latest = room;
    if (!match || !events || !now || (events.length === 0 && !lastStep)) {
      stop();
      return play(room, []);
    }
    if (lastStep && events.length === 0) lastStep.match = match;
    else steps.push({ events, match });
    const trailing = { ...room, match: now.room.match };
    if (lastStep) frame.value = { ...now, room: trailing };
    else play(trailing, []);
  }

  return { frame, receive, stop, latest: () => latest, shown: () => frame.peek()?.room };
}
