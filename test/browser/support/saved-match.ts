import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Bot } from '../../../shared/games/index.ts';
import { gameOf } from '../../support/games.ts';
import type { DeviceOptions, useParlour } from './parlour.ts';

interface Table {
  names: string[];
  bots?: Bot[];
  /** The game's own lines of a save file. */
  lines: string[];
}

/** A room in the middle of a match, with no page open yet. Gives a way to open each name's. */
export async function savedMatch(parlour: ReturnType<typeof useParlour>, game: GameId, table: Table) {
  const { names, bots = [], lines } = table;
  const members = [await parlour.api.createRoom(names[0], game)];
  for (const name of names.slice(1)) members.push(await parlour.api.joinRoom(members[0].code, { name }));
  const players = [...names, ...bots].map((_, seat) => `Player ${seat + 1}: Guest ${seat + 1}`);
  const text = [`Game: ${gameOf(game).title}`, ...players, ...lines].join('\n');
  await parlour.send(members[0], ...bots.map((bot) => ({ type: 'add-bot' as const, bot })), { type: 'load', text });

  async function open(seat: number, options?: DeviceOptions) {
    const page = await parlour.enter(members[seat], options);
    await page.getByRole('list', { name: 'Players' }).waitFor();
    return page;
  }

  return { members, open };
}
