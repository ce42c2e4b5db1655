import { z } from 'zod';
import { ofBuiltInGames } from '../../../shared/games/index.ts';
import type { Intent } from '../../../shared/protocol/intents.ts';
import { parseInput } from '../../../shared/protocol/parse.ts';
import type { InstalledGame } from '../../engine/game.ts';

const move = z.compile(z.object({ move: ofBuiltInGames('move') }));
const options = z.object({ options: ofBuiltInGames('options') });

/**
 * An intent has been checked only as far as any plug-in's would be. For a built-in game, this finishes the check: what
 * no game has is `invalid`, and what only another game has is left to be refused as `illegal`.
 */
export function forGame({ builtIn }: InstalledGame, intent: Intent): Intent {
  if (builtIn && 'move' in intent) return { ...intent, ...parseInput(move, intent) };
  return builtIn && 'options' in intent ? { ...intent, ...parseInput(options, intent) } : intent;
}
