import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { openRooms, playColumns, RED_WINS, seated, type Guest } from '../../support/rooms.ts';

const standings = (guest: Guest) =>
  guest
    .all('scoreboard')
    .at(-1)
    ?.standings.map(({ name, wins, played }) => `${name} ${wins}/${played}`);

describe('from one match to the next', () => {
  it('starts only with enough players, and only once', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('connect-four', 'Ann');
    expect(await ann.send({ type: 'start' })).toMatchObject({ error: { message: 'Connect Four needs 2 players.' } });
    await rooms.join(ann.code, { name: 'Bob' });
    await ann.act({ type: 'start' });
    expect([await ann.attempt({ type: 'start' }), await ann.attempt({ type: 'rematch' })]).toEqual([
      'illegal',
      'illegal',
    ]);
  });

  it('rotates the seats for a rematch, and numbers its events on from the last', async () => {
    const guests = await openRooms().match('connect-four', 'Ann', 'Bob', 'Cy');
    await playColumns(guests, RED_WINS);
    await guests[0].act({ type: 'rematch' });
    await playColumns(guests, '4');
    expect(seated(guests[0])).toEqual(['Bob', 'Ann']);
    expect(guests[0].match).toMatchObject({ number: 2, view: { moves: '4' }, events: [{ n: 8 }] });
  });

  it('lets the winner stay on against whoever has waited longest and is online', async () => {
    const guests = await openRooms().match('connect-four', 'Ann', 'Bob', 'Cy', 'Dee', 'Eve');
    const [ann, , , dee] = guests;
    dee.detach();
    await ann.act({ type: 'configure', settings: { winnerStays: true } });
    const tables = [];
    for (let round = 0; round < 3; round++) {
      await playColumns(guests, RED_WINS);
      await ann.act({ type: 'rematch' });
      tables.push(seated(ann));
    }
    expect(tables).toEqual([
      ['Cy', 'Ann'],
      ['Eve', 'Cy'],
      ['Bob', 'Eve'],
    ]);
  });

  it('changes the game with everyone seated who can be, and drops bots that do not play it', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann', 'Bob', 'Cy');
    await ann.act({ type: 'set-game', game: 'tea-party' });
    await ann.act({ type: 'add-bot', bot: { kind: 'perfect' } });
    expect(seated(ann)).toEqual(['Ann', 'Bob', 'Cy', 'perfect']);
    await ann.act({ type: 'set-game', game: 'quest' });
    expect(seated(ann)).toEqual(['Ann', 'Bob', 'Cy']);
    await ann.act({ type: 'set-options', options: { hero: 'Sir Ann' } });
    await ann.act({ type: 'start' });
    expect(ann.match.view).toMatchObject({ hero: 'Sir Ann' });
    await ann.act({ type: 'end-match' });
    await ann.act({ type: 'set-game', game: 'connect-four' });
    expect([seated(ann), ann.room.options]).toEqual([['Ann', 'Bob'], {}]);
    expect(await ann.attempt({ type: 'set-options', options: { hero: 'Sir Ann' } })).toBe('illegal');
  });

  it('arranges, shuffles and swaps seats between matches', async () => {
    const [ann, bob, cy] = await openRooms().lobby('connect-four', 'Ann', 'Bob', 'Cy');
    for (const order of [[0], [1, 1], [0, 2]])
      expect(await ann.attempt({ type: 'arrange-seats', order })).toBe('illegal');
    await ann.act({ type: 'arrange-seats', order: [1, 0] });
    expect(await cy.attempt({ type: 'take-seat' })).toBe('illegal');
    await bob.act({ type: 'remove-seat', seat: 0 });
    await cy.act({ type: 'take-seat' });
    expect(seated(ann)).toEqual(['Ann', 'Cy']);
    const orders = new Set();
    for (let shuffle = 0; shuffle < 10; shuffle++) {
      await ann.act({ type: 'shuffle-seats' });
      orders.add(seated(ann).join());
    }
    expect(orders).toEqual(new Set(['Ann,Cy', 'Cy,Ann']));
  });

  it('keeps the seats and the game as they are during a match', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.match('tea-party', 'Ann', 'Bob');
    const cy = await rooms.join(ann.code, { name: 'Cy' });
    for (const intent of [
      { type: 'add-bot', bot: { kind: 'perfect' } },
      { type: 'add-seat', name: 'Kid' },
      { type: 'take-seat', member: cy.member },
      { type: 'remove-seat', seat: 1 },
      { type: 'arrange-seats', order: [1, 0] },
      { type: 'shuffle-seats' },
      { type: 'set-game', game: 'quest' },
      { type: 'set-options', options: {} },
    ]) {
      expect(await ann.attempt(intent), intent.type).toBe('illegal');
    }
  });
});

describe('the scoreboard', () => {
  it('adds up matches across games, and keeps the moves of Connect Four for a review', async () => {
    const guests = await openRooms().match('connect-four', 'Ann', 'Bob');
    const [ann, bob] = guests;
    await playColumns(guests, RED_WINS);
    await ann.act({ type: 'set-game', game: 'tea-party' });
    await ann.act({ type: 'start' });
    await bob.act({ type: 'resign', seat: 1 });
    expect(standings(bob)).toEqual(['Ann 2/2', 'Bob 0/2']);
    expect(bob.all('scoreboard').at(-1)?.results).toMatchObject([{ record: RED_WINS }, { game: 'tea-party' }]);
  });

  it('withdraws a result that is undone, and counts nothing for a match that the host ends', async () => {
    const guests = await openRooms().match('connect-four', 'Ann', 'Bob');
    const [ann, bob] = guests;
    await playColumns(guests, RED_WINS);
    await bob.act({ type: 'undo' });
    await ann.act({ type: 'answer', accept: true });
    expect(bob.all('scoreboard').at(-1)).toEqual({ standings: [], results: [] });
    await ann.act({ type: 'end-match' });
    expect([bob.room.match, standings(bob)]).toEqual([null, []]);
  });

  it('keeps only the latest results, but counts them all', async () => {
    const [ann] = await openRooms().match('tea-party', 'Ann');
    for (let count = 0; count <= limits.rememberedMatches; count++) {
      await ann.act({ type: 'resign', seat: 0 });
      await ann.act({ type: 'rematch' });
    }
    const { results } = ann.all('scoreboard').at(-1)!;
    expect([results.length, results[0].number, standings(ann)]).toEqual([30, 2, ['Ann 0/31']]);
  });

  it('counts two people on one device apart', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-seat', name: 'Kid' });
    await ann.act({ type: 'arrange-seats', order: [1, 0] });
    await ann.act({ type: 'start' });
    await playColumns([ann], RED_WINS);
    expect(standings(ann)).toEqual(['Kid 1/1', 'Ann 0/1']);
  });
});

describe('chat', () => {
  it('reaches everyone once, and a newcomer gets the recent messages', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('quest', 'Ann', 'Bob');
    for (let count = 1; count <= 60; count++) await ann.act({ type: 'chat', text: `Line ${count}` });
    await bob.act({ type: 'react', reaction: 'clap' });
    expect(bob.all('chat').map(({ n }) => n)).toEqual(Array.from({ length: 61 }, (_, index) => index + 1));
    expect(bob.all('chat')[0]).toEqual({ n: 1, member: ann.member, name: 'Ann', text: 'Line 1' });
    const late = await rooms.join(ann.code, { name: 'Cy' });
    expect(late.all('chat')).toEqual(bob.all('chat').slice(-limits.chatHistory));
  });

  it('can be turned off, reactions included', async () => {
    const [ann, bob] = await openRooms().lobby('quest', 'Ann', 'Bob');
    await ann.act({ type: 'configure', settings: { chat: false } });
    expect(await bob.attempt({ type: 'chat', text: 'Hello' })).toBe('illegal');
    expect(await bob.attempt({ type: 'react', reaction: 'clap' })).toBe('illegal');
  });
});

describe('the turn timer', () => {
  it('makes a sensible move when it runs out, and starts afresh for the next player', async () => {
    const rooms = openRooms();
    const guests = await rooms.match('connect-four', 'Ann', 'Bob');
    const [ann] = guests;
    await playColumns(guests, '71717');
    await ann.act({ type: 'configure', settings: { turnSeconds: 30 } });
    await rooms.clock.pass(20_000);
    await ann.act({ type: 'chat', text: 'Hurry up' });
    await rooms.clock.pass(9999);
    expect(ann.match.view).toMatchObject({ moves: '71717' });
    await rooms.clock.pass(1);
    expect(ann.match).toMatchObject({ view: { moves: '717177' }, deadline: rooms.clock.now() + 30_000 });
    expect(ann.match.events.at(-2)).toMatchObject({ type: 'timed-out', seat: 1 });
  });

  it('goes on with what it had left after a restart', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.match('tea-party', 'Ann', 'Bob');
    await ann.act({ type: 'configure', settings: { turnSeconds: 30 } });
    await rooms.clock.pass(20_000);
    await rooms.restart();
    const back = await rooms.connect(ann);
    await rooms.clock.pass(9999);
    expect(back.match.events).toEqual([]);
    await rooms.clock.pass(1);
    expect(back.match.events.map(({ type }) => type)).toEqual(['timed-out', 'spun']);
  });

  it('stands still while the room is empty, so a reload neither costs nor gains time', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('tea-party', 'Ann', 'Bob');
    await ann.act({ type: 'configure', settings: { turnSeconds: 30 } });
    await rooms.clock.pass(20_000);
    for (const each of [ann, bob]) each.detach();
    await rooms.clock.pass(3_600_000);
    expect((await rooms.connect(ann)).match).toMatchObject({ events: [], deadline: rooms.clock.now() + 10_000 });
  });

  it('stops when it is turned off and when the match ends', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.match('connect-four', 'Ann', 'Bob');
    await ann.act({ type: 'configure', settings: { turnSeconds: 30 } });
    await ann.act({ type: 'configure', settings: { turnSeconds: null } });
    expect([ann.match.deadline, rooms.clock.pending]).toEqual([undefined, 0]);
    await ann.act({ type: 'configure', settings: { turnSeconds: 30 } });
    await ann.act({ type: 'resign', seat: 0 });
    expect([ann.match.deadline, rooms.clock.pending]).toEqual([undefined, 0]);
  });
});
