import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { builtInIds } from '../../shared/games/built-in.ts';
import { gameOf } from '../support/games.ts';
import { filledIn } from '../support/moves.ts';
import { gather } from '../support/player.ts';
import { useServer } from '../support/serving.ts';

const server = useServer();

it.each(builtInIds)('the example bot joins a room and plays %s to its end', async (game) => {
  const [ann] = await gather(server.url, game, ['Ann']);
  const bots = [];
  for (let seat = 1; seat < Math.max(gameOf(game).seats.min, 2); seat++) {
    bots.push(promisify(execFile)(process.execPath, ['examples/bot.js', `${server.url}/r/${ann.code}`]));
    await ann.until(({ members }) => members[seat]?.online);
  }
  await ann.act({ type: 'start' });
  while (await ann.until((room) => room.match?.outcome ?? ann.turn(room)).then(() => ann.turn())) {
    const { seat, moves } = ann.turn()!;
    // Where there is only one option the bot may get there first.
    await ann.send({
      type: 'move',
      decision: ann.room.match?.decision,
      seat,
      move: filledIn(game, moves[ann.room.seq % moves.length]),
    });
  }
  const [{ stdout }] = await Promise.all(bots);
  expect(stdout).toBe(ann.room.match?.outcome?.winners.includes(1) ? 'I won!\n' : 'Well played.\n');
});
