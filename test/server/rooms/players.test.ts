import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { playerName } from '../../../shared/protocol/seats.ts';
import { openRooms, playColumns, RED_WINS, seated, type Guest } from '../../support/rooms.ts';

const queued = ({ room }: Guest) => room.queue.map((id) => playerName(room, id));
const idOf = ({ room }: Guest, name: string) => room.players.find((player) => player.name === name)!.id;
const rows = (guest: Guest) =>
  guest
    .all('scoreboard')
    .at(-1)!
    .standings.map(({ name, wins, played }) => `${name} ${wins}/${played}`);

describe('a name', () => {
  it('changes for the player, the member, the standings and the results, and the id stays', async () => {
    const [ann, bob] = await openRooms().match('connect-four', 'Ann', 'Bob');
    await playColumns([ann, bob], RED_WINS);
    await ann.act({ type: 'rename', name: 'Annie' });
    expect(bob.room.players[0]).toEqual({ id: ann.member, member: ann.member, name: 'Annie' });
    expect([seated(bob), rows(bob)]).toEqual([
      ['Annie', 'Bob'],
      ['Annie 1/1', 'Bob 0/1'],
    ]);
    expect(bob.all('scoreboard').at(-1)?.results[0].players).toEqual(['Annie', 'Bob']);
  });

  it("cannot become another person's, and can change its case", async () => {
    const [ann] = await openRooms().lobby('tea-party', 'Ann', 'Bob');
    await ann.act({ type: 'add-seat', name: 'Kid' });
    await ann.act({ type: 'rename', name: 'bob', player: idOf(ann, 'Kid') });
    await ann.act({ type: 'rename', name: 'ANN' });
    expect(seated(ann)).toEqual(['ANN', 'Bob', 'bob 2']);
  });
});

describe('people who share a device', () => {
  it('each join the queue when they lose, and come back under their own names', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-seat', name: 'Kid' });
    const guests = [ann, await rooms.join(ann.code, { name: 'Cy' }), await rooms.join(ann.code, { name: 'Di' })];
    await ann.act({ type: 'configure', settings: { winnerStays: true } });
    await ann.act({ type: 'start' });
    const evening = [];
    for (let count = 0; count < 4; count++) {
      await playColumns(guests, RED_WINS);
      await ann.act({ type: 'rematch', fill: true });
      evening.push(`${seated(guests[1])} | ${queued(guests[1])}`);
    }
    expect(evening).toEqual(['Cy,Ann | Di,Kid', 'Di,Cy | Kid,Ann', 'Kid,Di | Ann,Cy', 'Ann,Kid | Cy,Di']);
  });

  it('are all still there after a game with fewer seats', async () => {
    const [ann] = await openRooms().lobby('tea-party', 'Ann', 'Bob');
    for (const name of ['Kid', 'Tot']) await ann.act({ type: 'add-seat', name });
    await ann.act({ type: 'set-game', game: 'connect-four' });
    expect(queued(ann)).toEqual(['Kid', 'Tot']);
    await ann.act({ type: 'set-game', game: 'tea-party' });
    expect(seated(ann)).toEqual(['Ann', 'Bob', 'Kid', 'Tot']);
  });

  it('are limited in number, and leave with their member', async () => {
    const [ann, bob] = await openRooms().lobby('connect-four', 'Ann', 'Bob');
    for (let count = 0; count < limits.guestsPerRoom; count++) await bob.act({ type: 'add-player', name: `K${count}` });
    expect(await ann.attempt({ type: 'add-player', name: 'Last' })).toBe('illegal');
    await bob.act({ type: 'leave' });
    expect([ann.room.players.length, ann.room.queue]).toEqual([1, []]);
  });
});

describe('a save file', () => {
  async function savedAfterRematch() {
    const rooms = openRooms();
    const guests = await rooms.match('connect-four', 'Ann', 'Bob');
    await playColumns(guests, RED_WINS);
    await guests[0].act({ type: 'rematch' });
    await playColumns(guests, '4');
    return { rooms, text: await rooms.service.saveFile(guests[0].code, guests[0].token) };
  }

  it.each([
    [['Ann', 'Bob'], 'Bob,Ann'],
    [['ann', 'Zed'], 'Zed,ann'],
    [['Yan', 'Zed'], 'Yan,Zed'],
    [['Ann', 'Zed', 'Bob'], 'Bob,Ann'],
  ])('gives %j their own places', async (names, places) => {
    const { rooms, text } = await savedAfterRematch();
    const [host] = await rooms.lobby('connect-four', ...names);
    await host.act({ type: 'load', text });
    expect(seated(host).join()).toBe(places);
  });

  it('takes the order that the host gives, if that fills every seat once', async () => {
    const { rooms, text } = await savedAfterRematch();
    const [ann, bob] = await rooms.lobby('connect-four', 'Ann', 'Bob');
    for (const order of [[ann.member], [ann.member, ann.member], [ann.member, 'nobody']]) {
      expect(await ann.attempt({ type: 'load', text, order })).toBe('illegal');
    }
    await ann.act({ type: 'load', text, order: [ann.member, bob.member] });
    expect(seated(ann)).toEqual(['Ann', 'Bob']);
  });

  it('of a finished game gives no point for undoing and redoing its end', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-seat', name: 'Kid' });
    await ann.act({ type: 'load', text: RED_WINS });
    await ann.act({ type: 'undo' });
    await ann.act({ type: 'redo' });
    expect([ann.match.outcome, rows(ann)]).toEqual([{ winners: [0] }, []]);
  });
});

describe('a rematch that fills', () => {
  it('seats a late-comer, but not someone who gave up their seat', async () => {
    const rooms = openRooms();
    const [ann, bob, cy] = await rooms.lobby('tea-party', 'Ann', 'Bob', 'Cy');
    await cy.act({ type: 'remove-seat', seat: 2 });
    await ann.act({ type: 'start' });
    await rooms.join(ann.code, { name: 'Di' });
    await bob.act({ type: 'resign', seat: 1 });
    await ann.act({ type: 'rematch', fill: true });
    expect([seated(ann), queued(ann)]).toEqual([['Bob', 'Di', 'Ann'], ['Cy']]);
  });

  it('seats a watcher in place of an opponent who has left', async () => {
    const [ann, bob] = await openRooms().match('connect-four', 'Ann', 'Bob', 'Cy');
    await bob.act({ type: 'leave' });
    expect(await ann.attempt({ type: 'rematch' })).toBe('illegal');
    await ann.act({ type: 'rematch', fill: true });
    expect(seated(ann)).toEqual(['Cy', 'Ann']);
  });
});

describe('the standings', () => {
  it('withdraw an undone result from those who got it, whoever sits there now', async () => {
    const rooms = openRooms();
    const [ann, bob, cy] = await rooms.match('connect-four', 'Ann', 'Bob', 'Cy');
    await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member }, keep: true });
    await playColumns([ann, cy], RED_WINS);
    expect(rows(ann)).toEqual(['Ann 1/1', 'Cy 0/1']);
    await bob.act({ type: 'reclaim-seat', seat: 1 });
    await bob.act({ type: 'undo' });
    await ann.act({ type: 'answer', accept: true });
    expect(rows(ann)).toEqual([]);
  });

  it('keep a row for everyone present once they are full', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('connect-four', 'Ann');
    for (let count = 0; count < limits.scoreboardRows; count++) {
      const winner = await rooms.join(ann.code, { name: `Guest ${count}` });
      await ann.act({ type: 'start' });
      await ann.act({ type: 'resign', seat: 0 });
      await ann.act({ type: 'end-match' });
      await winner.act({ type: 'leave' });
    }
    const newcomer = await rooms.join(ann.code, { name: 'New' });
    await ann.act({ type: 'start' });
    await newcomer.act({ type: 'resign', seat: 1 });
    expect(rows(ann)).toHaveLength(limits.scoreboardRows);
    expect(rows(ann)).toEqual(expect.arrayContaining(['New 0/1', `Ann 1/${limits.scoreboardRows + 1}`]));
  });
});
