import { expect, it, onTestFinished } from 'vitest';
import type { Move } from '../../../shared/games/index.ts';
import { startCommand } from '../../support/command.ts';
import { gather } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';
import { useStoppedClock } from '../../support/stopped-clock.ts';
import { openRooms } from '../../support/rooms.ts';
import { openTyping } from '../../support/typing.ts';

const server = useServer(useStoppedClock().env);

it('takes part in Pass the Picture by writing, stars a page and turns its own', async () => {
  const others = await gather(server.url, 'pass-the-picture', ['Ann', 'Bo']);
  for (const { close } of others) onTestFinished(close);
  const [ann, bo] = others;
  const cy = startCommand(['join', `${server.url}/r/${ann.code}`, '--name', 'Cy'], { terminal: true });
  await cy.sees('Waiting for Ann to start the match.');
  await ann.act({ type: 'start' });
  async function handIn(round: number, ...moves: Move[]) {
    for (const [seat, player] of others.entries()) {
      await player.until(({ match }) => Reflect.get(match?.view ?? {}, 'round') === round);
      await player.act({ type: 'move', decision: player.room.match.decision, seat, move: moves[seat] });
    }
  }

  await cy.sees('Start a book.');
  cy.type('/say hello');
  cy.type('Look at the Moon');
  await handIn(0, { type: 'write', text: 'A cat' }, { type: 'write', text: 'A dog' });
  await cy.sees('A dog');
  expect(ann.chat).toMatchObject([{ text: 'hello' }]);
  cy.type('A hound');
  await handIn(1, { type: 'draw', drawing: '11AAAA' }, { type: 'draw', drawing: '21AAAA' });
  await cy.sees('A cat');
  cy.type('skip');
  await handIn(2, { type: 'draw', drawing: '31AAAA' }, { type: 'write', text: 'A dot' });

  await cy.sees('Book 1 of 3');
  cy.type('star 1');
  await cy.sees('gives a star');
  await bo.until(({ match }) => match?.events.at(-1)?.type === 'starred');
  for (const pages of [2, 3]) {
    const { decision } = ann.room.match;
    for (let page = 0; page <= pages; page++)
      await ann.act({ type: 'host-move', decision, move: { type: 'turn-page', page } });
    await ann.until(({ match }) => match?.decision !== decision);
  }
  await cy.sees('Look at the Moon');
  for (const next of ['(a drawing)', 'A dot', 'Yet to give a star: Ann, Bo and Cy.', 'Ann wins!']) {
    cy.type('');
    await cy.sees(next);
  }
  cy.type('leave');
  expect((await cy.ended).code).toBe(0);
});

it('hands in a line that is still being typed when time is up', async () => {
  const rooms = openRooms();
  const [ann, , cy] = await rooms.match('pass-the-picture', 'Ann', 'Bo', 'Cy');
  await cy.move({ type: 'use-words' }, 2);
  const { showRoom } = await openTyping(cy, 'Half a thou');
  await rooms.clock.pass(60_000);
  showRoom();
  await rooms.clock.pass(4000);
  expect(ann.match.view).toMatchObject({ round: 1, hand: { given: { text: 'Half a thou' } } });
});

it('asks the host before ending a round, and names who is still working', async () => {
  const others = await gather(server.url, 'pass-the-picture', ['Ann', 'Bo']);
  for (const { close } of others) onTestFinished(close);
  const [ann] = others;
  const cy = startCommand(['join', `${server.url}/r/${ann.code}`, '--name', 'Cy'], { terminal: true });
  await ann.until(({ members }) => members[2]?.online);
  await ann.act({ type: 'start' });
  await ann.act({ type: 'pass-host', member: ann.room.members[2].id });
  await cy.sees('You are the host now.');
  const { decision } = ann.room.match;
  for (const answer of ['no', 'yes']) {
    expect(ann.room.match.decision).toBe(decision);
    cy.type('end-round');
    await cy.sees('Still working: Ann, Bo and Cy.');
    cy.type(answer);
    if (answer === 'no') await cy.sees('Nothing was changed.');
  }
  await ann.until(({ match }) => match?.decision !== decision);
});
