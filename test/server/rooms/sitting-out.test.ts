import { expect, it } from 'vitest';
import { playerName } from '../../../shared/protocol/seats.ts';
import { openRooms, playColumns, RED_WINS, seated, type Guest } from '../../support/rooms.ts';

const queue = ({ room }: Guest) => room.queue.map((id) => playerName(room, id));

/** With Winner stays on, Bob has freed a seat of his phone for Cy, who has then lost to Ann. */
async function afterStandingUp(who: 'Bob' | 'Kid') {
  const [ann, bob, cy] = await openRooms().lobby('connect-four', 'Ann', 'Bob', 'Cy');
  await ann.act({ type: 'configure', settings: { winnerStays: true } });
  await bob.act({ type: 'remove-seat', seat: 1 });
  if (who === 'Kid') {
    await bob.act({ type: 'sit-out' });
    await bob.act({ type: 'add-seat', name: 'Kid' });
    await bob.act({ type: 'remove-seat', seat: 1 });
  }
  await cy.act({ type: 'take-seat' });
  await ann.act({ type: 'start' });
  await playColumns([ann, cy], RED_WINS);
  return { ann, bob, cy };
}

it.each(['Bob', 'Kid'] as const)('gives %s a turn after freeing their seat, with Winner stays on', async (who) => {
  const { ann } = await afterStandingUp(who);
  await ann.act({ type: 'rematch', fill: true });
  expect(seated(ann)).toEqual([who, 'Ann']);
});

it('passes over someone who sits out, shows it, and seats them once they have undone it', async () => {
  const { ann, bob, cy } = await afterStandingUp('Bob');
  expect(await cy.attempt({ type: 'sit-out', player: bob.member })).toBe('forbidden');
  await bob.act({ type: 'sit-out' });
  await ann.act({ type: 'rematch' });
  expect([seated(ann), ann.room.players[1].sitsOut]).toEqual([['Cy', 'Ann'], true]);
  await bob.act({ type: 'sit-out', out: false });
  await playColumns([ann, cy], RED_WINS);
  await ann.act({ type: 'rematch', fill: true });
  expect(seated(ann)).toEqual(['Bob', 'Cy']);
});

it('keeps the order of the queue through a change of game and back', async () => {
  const [ann, bob, cy] = await openRooms().lobby('connect-four', 'Ann', 'Bob', 'Cy', 'Di');
  await bob.act({ type: 'remove-seat', seat: 1 });
  await cy.act({ type: 'take-seat' });
  await ann.act({ type: 'set-game', game: 'tea-party' });
  await ann.act({ type: 'set-game', game: 'connect-four' });
  expect([seated(ann), queue(ann)]).toEqual([
    ['Ann', 'Cy'],
    ['Di', 'Bob'],
  ]);
});

it('starts a match or a rematch without those whom the host leaves out, or not at all', async () => {
  const [ann, bob, cy] = await openRooms().lobby('connect-four', 'Ann', 'Bob', 'Cy');
  expect([await ann.attempt({ type: 'start', without: [bob.member] }), seated(ann)]).toEqual([
    'illegal',
    ['Ann', 'Bob'],
  ]);
  await ann.act({ type: 'start' });
  await playColumns([ann, bob], RED_WINS);
  await ann.act({ type: 'rematch', fill: true, without: [bob.member] });
  expect(seated(ann)).toEqual(['Cy', 'Ann']);
  await ann.act({ type: 'end-match' });
  await ann.act({ type: 'set-game', game: 'tea-party' });
  await ann.act({ type: 'start', without: [cy.member] });
  expect([seated(ann), queue(ann)]).toEqual([['Ann', 'Bob'], ['Cy']]);
});
