import { isDeepStrictEqual } from 'node:util';
import type { AnyDefinition } from '../engine/game.ts';
import { seatsOf } from '../engine/position.ts';
import type { Described } from '../engine/step.ts';

function differingField(one: unknown, other: unknown): string | undefined {
  const [first, second] = [one, other].map((view) => Object(view) as Record<string, unknown>);
  return Object.keys({ ...first, ...second }).find((name) => !isDeepStrictEqual(first?.[name], second?.[name]));
}

/** Throws if a game means to keep something to some seats, in a way that a room would not honour. */
export function checkSecrecy(game: AnyDefinition, { position, facts }: Described): void {
  for (const seat of game.open ? seatsOf(position) : []) {
    const view = game.view(position.state, seat);
    if (isDeepStrictEqual(view, facts.view)) continue;
    const field = typeof view === 'object' ? differingField(view, facts.view) : undefined;
    throw new Error(
      `The game is "open", but view() shows seat ${seat} something else than a watcher${field ? `, in "${field}"` : ''}. ` +
        `In an open game everyone gets the watcher's view and every seat's moves. ` +
        'If it has secrets, remove "open". If not, make view() ignore the seat.',
    );
  }
  for (const [name, seats] of Object.entries(facts.channels ?? {})) {
    const absent = seats.find((seat) => seat >= position.seats);
    if (absent !== undefined)
      throw new Error(`channels() puts seat ${absent} in "${name}", but that seat is not there.`);
  }
}
