import { it } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { gather, joinRoom, type Player } from '../support/player.ts';
import { button, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();
const names = (count: number) => Array.from({ length: count }, (_, seat) => `Player ${seat + 1}`);
const viewOf = (room: Room) => (room as Room<'pass-the-picture'>).match?.view;

async function handIn(players: Player[], rounds: number) {
  for (let round = 0; round < rounds; round++) {
    for (const player of players) {
      await player.until((room) => viewOf(room)?.round === round);
      await player.move(round % 2 ? { type: 'draw', drawing: '11IAIAgAoAwAIA' } : { type: 'write', text: 'A tent' });
    }
  }
}

it('counts a late-comer’s vote in a quest of forty', async () => {
  const players = await gather(parlour.server.url, 'quest', names(40));
  await players[0].act({ type: 'start' });
  const late = await parlour.enter(await joinRoom(parlour.server.url, players[0].code, 'Late'));
  await press(late, /^No/);
  await expect(button(late, /^No/)).toHaveAttribute('aria-pressed', 'true');
  for (const [seat, player] of players.slice(1).entries()) {
    await player.move({ type: 'choose', choice: seat < 20 ? 'no' : 'yes' });
  }
  await expect(late.getByRole('main')).toContainText('Yet to vote: Player 1');
  await expect(late.getByRole('img', { name: '21 votes' })).toBeVisible();
  await expectFits(late);
  await expectAccessible(late);
  await screenshot(late, 'quest-of-forty');
  await players[0].move({ type: 'choose', choice: 'yes' });
  await expect(late.getByRole('main')).toContainText('No, with 21 of 41 votes.');
  for (const player of players) player.close();
});

it('lets a watcher doodle and give a star, and tells whoever comes after the end why there are no drawings', async () => {
  const players = await gather(parlour.server.url, 'pass-the-picture', names(3));
  const [host] = players;
  await host.act({ type: 'set-options', options: { pace: 'untimed' } });
  await host.act({ type: 'start' });
  const watcher = await parlour.enter(await joinRoom(parlour.server.url, host.code, 'Watcher'));
  await press(watcher, /^Doodle/);
  await watcher.getByRole('img', { name: 'Your drawing' }).click();
  await expect(button(watcher, 'Undo')).toBeEnabled();
  await expectFits(watcher);
  await screenshot(watcher, 'doodle');
  await handIn(players, 3);
  await press(watcher, /^Star the page/);
  await expect(button(watcher, /^Star the page/)).toHaveAttribute('aria-pressed', 'true');
  await watcher.close();
  for (let turns = 0; turns < 12; turns++) {
    const { decision, hostMoves = [] } = await host.until(({ match }) => viewOf(host.room)?.reveal && match);
    await host.act({ type: 'host-move', decision, move: hostMoves[0] });
  }
  expect(host.room.match?.outcome).toEqual({ winners: [0] });

  // A refused request would be a console error, which fails the test.
  const tv = await parlour.open(`r/${host.code}/tv`, { screen: 'laptop' });
  await expect(tv.getByRole('main')).toContainText('This drawing is only for those who were here');
  await screenshot(tv, 'gallery-for-late-tv');
  for (const player of players) player.close();
});

/** Two tables, and a TV that shows both. */
async function split(game: GameId) {
  const players = await gather(parlour.server.url, game, names(31));
  const [host] = players;
  await host.act({ type: 'set-options', options: { pace: 'untimed' } });
  await host.act({ type: 'start-tournament', format: 'split' });
  await Promise.all(players.map((player) => player.until(({ match }) => match)));
  const tv = await parlour.open(`r/${host.code}/tv`, { screen: 'laptop' });
  await expect(tv.getByRole('list', { name: 'Tables' })).toBeVisible();
  return { players, host, tv };
}

it('puts a Split’s reveal on the TV, or else the table that the host picks', async () => {
  const { players, host, tv } = await split('pass-the-picture');

  const second = players.filter(({ room }) => room.match?.number === 2);
  await handIn(second, 5);
  await expect(tv.getByRole('heading', { name: 'Table 2' })).toBeVisible();
  await expect(tv.getByRole('list', { name: 'Pages' })).toContainText('A tent');

  const phone = await parlour.enter(host);
  await press(phone, 'Standings');
  await phone.getByLabel('On the TV').selectOption({ label: 'Table 1' });
  await expect(tv.getByRole('heading', { name: 'Everyone starts a book' })).toBeVisible();
  await phone.getByLabel('On the TV').selectOption({ label: 'Automatic' });
  await expect(tv.getByRole('heading', { name: 'Table 2' })).toBeVisible();
  for (const player of players) player.close();
});

it('follows a table of Last Laugh on a Split’s TV once it votes', async () => {
  const { players, tv } = await split('last-laugh');
  for (const [place, player] of players.filter(({ room }) => room.match?.number === 2).entries())
    await player.move({ type: 'answer', text: `Joke ${place}` });
  await expect(tv.getByRole('heading', { name: 'Table 2' })).toBeVisible();
  await expect(tv.getByRole('main')).toContainText('Joke');
  await screenshot(tv, 'split-vote');
  for (const player of players) player.close();
});
