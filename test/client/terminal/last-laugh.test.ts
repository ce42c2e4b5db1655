import { expect, it, onTestFinished } from 'vitest';
import type { View } from '../../../shared/games/last-laugh/schemas.ts';
import { openRooms } from '../../support/rooms.ts';
import { startCommand } from '../../support/command.ts';
import { gather, type Player } from '../../support/player.ts';
import { startServer } from '../../support/server.ts';
import { openTyping } from '../../support/typing.ts';

const viewOf = ({ room }: Player) => room.match.view as View;

it('plays Last Laugh and votes as a watcher, and the history tells the best answers', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const others = await gather(server.url, 'last-laugh', ['Ann', 'Bo']);
  for (const { close } of others) onTestFinished(close);
  const [ann, bo] = others;
  const join = (name: string) =>
    startCommand(['join', `${server.url}/r/${ann.code}`, '--name', name], { terminal: true });
  const cy = join('Cy');
  await cy.sees('Waiting for Ann to start the match.');
  await ann.act({ type: 'set-options', options: { pace: 'untimed' } });
  await ann.act({ type: 'start' });
  const di = join('Di');
  await di.sees('Round 1 of 5');
  const reach = (phase: string) =>
    Promise.all(others.map((player) => player.until(({ match }) => (match?.view as View)?.phase === phase)));
  const move = (player: Player, move: object) =>
    player.act({ type: 'move', decision: player.room.match.decision, seat: others.indexOf(player), move } as never);

  await cy.sees('Write a funny answer:');
  cy.type('Leave it to the cat');
  await reach('writing');
  for (const player of others) await move(player, { type: 'answer', text: player === ann ? 'Soup' : 'Socks' });
  await reach('voting');
  const [cat, soup] = ['Leave it to the cat', 'Soup'].map((text) => viewOf(ann).answers.indexOf(text));
  await cy.sees('(yours)');
  cy.type(String(cat + 1));
  await cy.sees('You cannot vote for your own answer.');
  await di.sees('Type vote and the number');
  di.type(`vote ${cat + 1}`);
  await ann.until(({ match }) => (match.view as View).votes === 1);
  cy.type(String(soup + 1));
  for (const player of others) await move(player, { type: 'vote', answer: cat });
  await cy.sees('Cy: 3 votes, 75 points');

  await reach('result');
  cy.type('');
  for (const player of others) await move(player, { type: 'ready' });
  await cy.sees('Round 2 of 5');
  await reach('writing');
  for (const [seat, player] of [ann, bo].entries())
    await player.act({ type: 'resign', decision: player.room.match.decision, seat });
  await cy.sees('Cy wins!');
  cy.type('history open 1');
  await cy.sees('(Cy, 75% of the votes)');
  for (const command of [cy, di]) command.type('leave');
  expect((await Promise.all([cy.ended, di.ended])).map(({ code }) => code)).toEqual([0, 0]);
});

it('hands in a line that is still being typed when time is up', async () => {
  const rooms = openRooms();
  const [ann, , cy] = await rooms.match('last-laugh', 'Ann', 'Bo', 'Cy');
  const { lines, showRoom } = await openTyping(cy, 'Half a thou');
  expect(ann.match.view).toMatchObject({ finished: [] });
  await rooms.clock.pass(60_000);
  showRoom();
  await rooms.clock.pass(3000);
  expect(lines).toContain('Handing in: Half a thou');
  expect(ann.match.view).toMatchObject({ results: [{ answers: [{ text: 'Half a thou', writers: [2] }] }] });
});
