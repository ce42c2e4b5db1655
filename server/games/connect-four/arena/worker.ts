// What the arena does on its threads. Piscina calls each export by name.
import type { OwnBot } from '../../../../shared/games/index.ts';
import { assets } from '../../../assets.ts';
import { outcomeOf } from '../state.ts';
import { chooseColumn, repeatablePerfectColumn, scoreColumns, scorePosition } from '../strategy/index.ts';

export function choose({ moves, bot, seed }: { moves: string; bot: OwnBot<'connect-four'>; seed: number }): number {
  if (bot.kind === 'perfect') return repeatablePerfectColumn(moves, seed, assets);
  return chooseColumn(moves, bot, { assets, entropy: seed }).column;
}

/** The score for the side to move before each move from ply `from` on, and after the last. */
export function scoreGame({ moves, from }: { moves: string; from: number }): number[] {
  const scores: number[] = [];
  // From the end, since each position's proof is part of the one before.
  for (let ply = moves.length; ply >= from; ply--) {
    const position = moves.slice(0, ply);
    const winners = outcomeOf({ moves: position, undone: '' })?.winners;
    if (winners) scores.unshift(winners.length > 0 ? -(22 - Math.ceil(ply / 2)) : 0);
    else scores.unshift(scorePosition(position, assets, { guess: 0 - (scores[0] ?? 0) }));
  }
  return scores;
}

export function bestColumns(moves: string): number[] {
  const scores = scoreColumns(moves, assets);
  const best = Math.max(...scores.map((score) => score ?? -Infinity));
  return scores.flatMap((score, across) => (score === best ? [across + 1] : []));
}
