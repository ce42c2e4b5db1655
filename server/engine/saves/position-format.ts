import { z } from 'zod';
import { refuse } from '../../../shared/text/refuse.ts';
import type { SaveFormat, SaveLine } from '../definition.ts';
import type { AnyDefinition } from '../game.ts';
import { schemaCheck } from '../json-schema.ts';
import { startingAt, upToDate, type Position } from '../position.ts';
import { describe, type Described } from '../step.ts';
import { jsonSave } from './json-save.ts';
import { requirePlayable } from './playable.ts';

interface PositionFormat {
  write: (position: Position) => string[];
  read: (lines: SaveLine[], seats: number) => Described;
}

const count = z.int().min(0);
const savedPosition = z.object({
  version: count.min(1),
  seats: count,
  out: z.array(count),
  steps: count,
  state: z.unknown(),
});

function inOwnNotation(game: AnyDefinition, save: SaveFormat<unknown>): PositionFormat {
  return {
    write: ({ state }) => save.write(state),
    read(lines, seats) {
      const state = save.read(lines, seats);
      const open = () => describe(game, startingAt(game, seats, state, game.resigned?.(state)));
      // The notations of the built-in games let no such state through.
      return game.unguarded ? requirePlayable(game, open) : open();
    },
  };
}

function asJson(game: AnyDefinition): PositionFormat {
  const checkState = schemaCheck(game.stateSchema ?? {}, 'The state');

  function accept(value: unknown, seats: number): Described {
    const saved = savedPosition.parse(value);
    const { out } = saved;
    if (saved.seats !== seats) refuse('invalid', 'state-seats-differ', { count: saved.seats, expected: seats });
    if (out.some((seat, at) => seat >= seats || seat <= (out[at - 1] ?? -1))) throw new Error('No such seats');
    const described = requirePlayable(game, () => {
      const position = upToDate(game, saved);
      const message = checkState(structuredClone(position.state));
      return message ? refuse('invalid', { message }) : describe(game, position);
    });
    if (described.facts.waiting.some(({ seat }) => out.includes(seat))) throw new Error('No such turn');
    return described;
  }

  const json = jsonSave(accept);
  return { write: ({ line, ...position }) => json.write(position), read: json.read };
}

/** How a game's positions are written in a save file. */
export const positionFormat = (game: AnyDefinition) => (game.save ? inOwnNotation(game, game.save) : asJson(game));
