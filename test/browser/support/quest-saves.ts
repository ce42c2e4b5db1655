import quest from '../../../server/games/quest/index.ts';
import type { State } from '../../../server/games/quest/state.ts';
import type { SceneId } from '../../../shared/games/quest/names.ts';
import { highest, lowest, start, walk } from '../../server/games/quest/party.ts';
import { writeSave } from '../../support/games.ts';

/** A match in each scene of the story. */
export function everyScene(seats: number, hero: string): Record<SceneId, State> {
  const cell = start(seats, hero);
  const lock = walk(cell, 'no');
  const fork = walk(lock, 'pick-lock', lowest);
  const armory = walk(fork, 'right');
  const fountain = walk(armory, 'scimitar');
  const guard = walk(fountain, 'continue', lowest);
  const potion = walk(guard, 'defend attack attack', highest);
  const patrol = walk(potion, 'continue');
  const exit = walk(patrol, 'wait');
  const town = walk(exit, 'continue');
  const goblin = walk(town, 'continue');
  const road = walk(walk(goblin, 'attack'), 'attack', lowest);
  const bandit = walk(road, 'continue', lowest);
  return {
    cell,
    lock,
    fork,
    armory,
    fountain,
    guard,
    potion,
    patrol,
    exit,
    town,
    goblin,
    road,
    bandit,
    'second-guard': walk(patrol, 'attack'),
    victory: walk(goblin, 'attack attack'),
    defeat: walk(guard, 'attack attack defend defend defend', lowest),
    retreat: [...cell.ballots.keys()].reduce((state, seat) => quest.resign(state, seat, highest).state, patrol),
  };
}

export const saveOf = (state: State, names: string[]) =>
  writeSave({ game: 'quest', state, players: names.map((name) => ({ name })) });
