import { distinctName, fitName } from '../../../shared/text/names.ts';
import { isReplay, parseReplay } from './notation-replay.ts';

/** A submission's first game on Kaggle is against itself, so both names may be the same. */
function playerLines([first, second]: [string, string]): string[] {
  const name = fitName(first, 'Player 1');
  return [`Player 1: ${name}`, `Player 2: ${distinctName(fitName(second, 'Player 2'), [name])}`];
}

/** A replay from Kaggle as a save file, in which a forfeit is a resignation. Undefined for any other text. */
export function convertReplay(text: string): string | undefined {
  if (!isReplay(text)) return undefined;
  const { moves, names, forfeited } = parseReplay(text);
  return [
    'Game: connect-four',
    ...(names ? playerLines(names) : []),
    `Moves: ${moves}`,
    ...(forfeited === undefined ? [] : [`Resigned: player ${forfeited + 1}`]),
  ].join('\n');
}
