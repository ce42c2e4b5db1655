import { expect, it, onTestFinished } from 'vitest';
import type { Move, View } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { connectPlayer, gather, type Player } from '../../../support/player.ts';
import { ownServer } from '../../../support/serving.ts';
import { WOLVES } from './village.ts';

it('comes back from being killed in each phase with every role, choice and private message', async () => {
  const server = await ownServer();
  let players = await gather(server.url, WOLVES, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  onTestFinished(() => players.forEach(({ close }) => close()));
  const viewOf = ({ room }: Player) => room.match!.view as View;
  const heard = (seq: number) => Promise.all(players.map((player) => player.until((room) => room.seq >= seq)));
  async function each(seats: number[], move: Move) {
    for (const seat of seats) await heard(await players[seat].move(move));
  }
  async function killed(phase: View['phase']) {
    const before = players.map(({ room }) => room.match);
    expect(viewOf(players[0]).phase).toBe(phase);
    await server.kill('SIGKILL');
    for (const { close } of players) close();
    await server.restart();
    players = await Promise.all(
      players.map(({ code, member, token }) => connectPlayer(server.url, { code, member, token })),
    );
    expect(players.map(({ room }) => room.match)).toEqual(before);
  }

  await players[0].act({ type: 'set-options', options: { pace: 'untimed' } });
  await heard(await players[0].act({ type: 'start' }));
  const wolf = players.findIndex((player) => viewOf(player).role === 'wolf');
  const [prey, ...others] = [...players.keys()].filter((seat) => seat !== wolf);
  await each([wolf, prey], { type: 'ready' });
  await killed('roles');
  await each(others, { type: 'ready' });
  await each([wolf, ...others], { type: 'choose', seat: prey });
  await killed('night');
  await each([prey], { type: 'choose', seat: wolf });
  await players[prey].act({ type: 'chat', text: 'Why me?', channel: 'out' });
  await each(others, { type: 'choose', seat: wolf });
  await killed('day');
  await each([wolf], { type: 'abstain' });
  expect(players.filter(({ chat }) => chat.length > 0)).toEqual([players[prey]]);
  await killed('over');
  expect(players[0].room.match?.outcome).toEqual({ winners: [prey, ...others] });
}, 180_000);
