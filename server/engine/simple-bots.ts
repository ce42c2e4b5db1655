import type { GameId } from '../../shared/games/catalog.ts';
import type { Move } from '../../shared/games/index.ts';
import type { Dice, GameDefinition } from './definition.ts';
import { drawsFor } from './draws.ts';
import type { Game } from './game.ts';
import { pickOne } from './steps.ts';

const PAUSE_MS = 900;

type WithBots = Partial<Record<'bots' | 'moveSchemas', object>> & { randomBot?: boolean };

/** The game's own first. */
export function botKinds({ bots, moveSchemas, randomBot }: WithBots): string[] {
  return [...new Set([...Object.keys(bots ?? {}), ...(randomBot !== false && !moveSchemas ? ['random'] : [])])];
}

function diceFrom(seed: number, text: string): Dice {
  const draw = drawsFor(seed, text);
  return (sides) => Math.floor(draw() * sides);
}

/** The definition's `bots`, and `random`. */
export function simpleBots<G extends GameId, State, View>(
  rules: Pick<GameDefinition<State, Move<G>, View>, 'open' | 'waiting' | 'view' | keyof WithBots>,
): Game<G, State>['bots'] {
  if (botKinds(rules).length === 0) return undefined;
  const strategies = new Map(Object.entries(rules.bots ?? {}));
  return {
    choose(state, seat, bot, { entropy }) {
      const { kind, seed }: { kind: string; seed?: number } = bot;
      // Everyone is shown a bot's seed, so where there are secrets it must not be enough to foretell a move.
      const dice = rules.open && seed !== undefined ? diceFrom(seed, JSON.stringify(state)) : diceFrom(entropy, '');
      const moves = rules.waiting(state).find((waiting) => waiting.seat === seat)?.moves ?? [];
      const strategy = strategies.get(kind);
      return { move: strategy ? strategy({ view: rules.view(state, seat), seat, moves, dice }) : pickOne(moves, dice) };
    },
    searches: ({ kind }) => strategies.has(kind),
    pauseMs: () => PAUSE_MS,
  };
}
