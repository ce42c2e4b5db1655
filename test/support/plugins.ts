import { fileURLToPath } from 'node:url';
import type { GameDefinition } from '../../server/engine/definition.ts';
import type { GameId } from '../../shared/games/catalogue.ts';

export const SEALED_NOTES = 'sealed-notes' as GameId;
export const sealedNotesPath = fileURLToPath(new URL('../fixtures/plugins/sealed-notes.js', import.meta.url));
export const examplePath = fileURLToPath(new URL('../../examples/high-card', import.meta.url));

/** The seats whose secrets of Sealed Notes are anywhere in a value. */
export const secretsIn = (value: unknown) => [
  ...new Set([...(JSON.stringify(value) ?? '').matchAll(/secret-(\d+)-/g)].map(([, seat]) => Number(seat))),
];

/** The smallest game: two seats count to three. */
export const counting = (changes: object = {}) =>
  ({
    id: 'counting',
    title: 'Counting',
    seats: { min: 2, max: 2 },
    setup: () => ({ count: 0 }),
    waiting: ({ count }) => (count < 3 ? [{ seat: count % 2, moves: [{ type: 'count' }] }] : []),
    play: ({ count }) => ({ state: { count: count + 1 } }),
    outcome: ({ count }) => (count < 3 ? null : { winners: [0] }),
    view: (state) => state,
    ...changes,
  }) as GameDefinition<{ count: number }>;
