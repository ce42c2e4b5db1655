import { expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { drop, openRooms, seated } from '../../support/rooms.ts';
import { openParty, openTournament } from '../../support/tournaments.ts';

it('pairs a late-comer to a Swiss at the next round, and lets someone sit one out', async () => {
  const { rooms, host, guests, playRound, rowOf, open, at } = await openTournament(6, { format: 'swiss' });
  const late = await rooms.join(host.code, { name: 'Late' });
  guests.push(late);
  expect(rowOf(late)).toMatchObject({ status: 'joining', points: 0 });
  await guests[1].act({ type: 'sit-out' });
  await playRound();
  await host.act({ type: 'next-round' });
  const playing = () => open().flatMap(at);
  expect([playing().includes(late), playing().includes(guests[1])]).toEqual([true, false]);
  await playRound();
  await host.act({ type: 'next-round' });
  expect(rowOf(guests[1])?.status).not.toBe('sitting-out');
});

it.each(['leave', 'remove-member', 'leave-tournament'] as const)(
  'after %s has a player forfeit, and pairs them no more',
  async (type) => {
    const { rooms, host, guests, playRound, rowOf, open } = await openTournament(4, { format: 'swiss' });
    const { member } = guests[1];
    const game = host.tournament.games.findIndex(({ players }) => players.includes(member));
    await (type === 'remove-member' ? host.act({ type, member }) : guests[1].act({ type }));
    const { players, winners, ending } = host.tournament.games[game];
    expect([winners, ending]).toEqual([players.filter((player) => player !== member), 'forfeit']);
    expect(await rooms.service.savedGame(host.code, host.token, game)).toContain(': P2\n');
    await playRound();
    await host.act({ type: 'next-round' });
    expect(rowOf(guests[1])).toMatchObject({ name: 'P2', status: 'left' });
    expect(open().flatMap((index) => host.tournament.games[index].players)).not.toContain(member);
  },
);

it('lets the host forfeit a game, have it replayed and correct it, and the scoreboard follows', async () => {
  const { rooms, host, at, play, scores } = await openTournament(4, { format: 'swiss' });
  const [red, black] = at(0);
  const winners = () => scores().standings.flatMap(({ player, wins }) => (wins > 0 ? player : []));
  await play(0, '44');
  await host.act({ type: 'forfeit', game: 0, players: [red.member] });
  expect([black.match.outcome, winners()]).toEqual([{ winners: [1] }, [black.member]]);
  expect(host.tournament.games[0].record).toBe('44');

  await host.act({ type: 'replay', game: 0 });
  expect([red.match.view, winners()]).toMatchObject([{ moves: '' }, []]);
  await play(0);
  expect(winners()).toEqual([red.member]);
  expect(await rooms.service.savedGame(host.code, host.token, 0)).toContain('Moves: 1 2 1 2 1 2 1');

  await play(1);
  await host.act({ type: 'next-round' });
  expect(await host.attempt({ type: 'replay', game: 0 })).toBe('illegal');
  await host.act({ type: 'correct', game: 0, winners: [] });
  expect(host.tournament.games[0]).toMatchObject({ points: [0.5, 0.5], ending: 'corrected', record: '1212121' });
  expect(winners()).toEqual([at(1)[0].member]);
});

it('has nobody resign when the host sets the result of a game in play', async () => {
  const { rooms, host, at, play, scores } = await openTournament(4, { format: 'swiss' });
  const [red, black] = at(0);
  await play(0, '44');
  await host.act({ type: 'correct', game: 0, winners: [black.member] });
  expect([red.room.match, black.room.match]).toEqual([null, null]);
  expect(host.tournament.games[0]).toMatchObject({ winners: [black.member], ending: 'corrected', record: '44' });
  expect(JSON.stringify([host.tournament, scores()])).not.toContain('"resigned":[');
  expect(await rooms.service.savedGame(host.code, host.token, 0)).toContain('Moves: 4 4');
});

it('never has a knockout game replayed with someone who has left', async () => {
  const during = await openTournament(2, { format: 'knockout' });
  await during.guests[1].act({ type: 'leave' });
  expect(await during.host.attempt({ type: 'correct', game: 0, winners: [] })).toBe('illegal');

  const { host, guests, play } = await openTournament(2, { format: 'knockout' });
  await play(0);
  await guests[1].act({ type: 'leave' });
  await host.act({ type: 'correct', game: 0, winners: [] });
  expect(host.tournament.games[1]).toMatchObject({ winners: [host.member], ending: 'forfeit' });
});

it('with automatic rounds, forfeits whoever stays offline and goes on without the host', async () => {
  const { rooms, host, guests, at, play } = await openTournament(4, { format: 'swiss', auto: true });
  const game = host.tournament.games.findIndex(({ players }) => players.includes(host.member));
  const { forfeitSeconds, pauseSeconds } = host.tournament;
  const witness = guests[1];
  await play(1 - game);
  const opponent = at(game).find((guest) => guest !== host)!;
  host.detach();
  await rooms.clock.pass(forfeitSeconds * 1000 - 1);
  expect(witness.tournament.games[game].winners).toBeNull();
  await rooms.clock.pass(1);
  expect(witness.tournament.games[game]).toMatchObject({ winners: [opponent.member], ending: 'forfeit' });
  expect(witness.tournament.nextRoundAt).toBe(rooms.clock.now() + pauseSeconds * 1000);
  await rooms.clock.pass(pauseSeconds * 1000);
  expect(witness.tournament.round).toBe(2);
});

it('forfeits nobody for the time that the server was away', async () => {
  const { rooms, host, guests } = await openTournament(4, { format: 'swiss', auto: true });
  await rooms.restart();
  await rooms.clock.pass(10 * host.tournament.forfeitSeconds * 1000);
  const first = await rooms.connect(guests[1]);
  await rooms.clock.pass(5000);
  expect(first.tournament.games.map(({ winners }) => winners)).toEqual([null, null]);
});

it('lets a stand-in start the round while the host is away', async () => {
  const { rooms, host, guests, playRound } = await openTournament(4, { format: 'swiss' });
  await playRound();
  host.detach();
  await rooms.clock.pass(limits.hostGraceMs);
  await guests[1].act({ type: 'next-round' });
  expect((await rooms.connect(host)).match).toMatchObject({ outcome: null, view: { moves: '' } });
});

it('has the second table of one device wait, with no clock running', async () => {
  const { rooms, host, start, play, playRound, open } = await openParty(3);
  await host.act({ type: 'add-player', name: 'Kid' });
  await host.act({ type: 'configure', settings: { clock: { seconds: 60, increment: 0 } } });
  await start({ format: 'round-robin' });
  while (!open().some((game) => host.tournament.games[game].waitsFor)) {
    await playRound();
    await host.act({ type: 'next-round' });
  }
  const [first, second] = open();
  expect(host.tournament.games[second].waitsFor).toHaveLength(1);
  await rooms.clock.pass(50_000);
  await play(first);
  expect(host.room.seats.map(({ player }) => player)).toEqual(host.tournament.games[second].players);
  expect(host.match).toMatchObject({ clocks: [60_000, 60_000], deadline: rooms.clock.now() + 60_000 });
});

it('has hints and takebacks off unless the host allows them, and never undoes a finished game', async () => {
  const { host, at, play } = await openTournament(2, { format: 'round-robin' });
  const [red, black] = at(0);
  await play(0, '12');
  expect([await red.attempt({ type: 'hint' }), await red.attempt({ type: 'undo' })]).toEqual(['illegal', 'illegal']);
  expect(red.match.undo).toBeUndefined();
  await host.act({ type: 'configure', settings: { hints: true } });
  await host.act({ type: 'configure-tournament', settings: { takebacks: true } });
  await red.act({ type: 'hint' });
  await red.act({ type: 'undo' });
  await black.act({ type: 'answer', accept: true });
  await play(0);
  expect(await black.attempt({ type: 'undo' })).toBe('illegal');
});

it('ends early with the standings so far', async () => {
  const { host, at, play, scores } = await openTournament(4, { format: 'swiss' });
  const [mover] = at(1);
  await play(0);
  await host.act({ type: 'end-tournament' });
  expect(host.tournament.over).toBe(true);
  expect(host.tournament.standings.map(({ points }) => points)).toEqual([1, 0, 0, 0]);
  expect(scores().results).toHaveLength(1);
  expect(await mover.attempt({ type: 'move', seat: 0, move: drop(4) })).toBe('stale');
});

it.each([
  [1, { format: 'knockout' }, 'needs at least 2 players'],
  [4, { format: 'swiss', rounds: 3 }, 'the most for a Swiss of 4 is 2'],
  [17, { format: 'round-robin' }, 'at most 16 players, and there are 17'],
  [2, { format: 'swiss', players: ['nobody'] }, 'not in the room'],
  [2, { format: 'ladder' }, 'must be one of'],
])('refuses %i players with %j, and changes nothing', async (size, plan, reason) => {
  const { rooms, host } = await openParty(size);
  const before = await rooms.store.load(host.code);
  const answer = await host.send({ type: 'start-tournament', ...plan });
  expect(answer).toMatchObject({ error: { message: expect.stringContaining(reason) } });
  expect(await rooms.store.load(host.code)).toBe(before);
});

it('seats each player once when the game is changed straight after a tournament', async () => {
  const [ann] = await openRooms().lobby('connect-four', 'Ann', 'Bob', 'Cy', 'Di');
  await ann.act({ type: 'start-tournament', format: 'round-robin', players: ann.room.queue });
  await ann.act({ type: 'end-tournament' });
  await ann.act({ type: 'set-game', game: 'tea-party' });
  expect(seated(ann)).toEqual(['Ann', 'Bob', 'Cy', 'Di']);
});
