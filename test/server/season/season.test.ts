import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { byEvening, utcOffsetAt } from '../../../client/connection/evenings.ts';
import { manifest } from '../../../shared/games/connect-four/manifest.ts';
import { limits } from '../../../shared/limits.ts';
import { seasonSchema, type SeasonQuery } from '../../../shared/protocol/season.ts';
import highCard from '../../../examples/high-card/game.mjs';
import { usePlugins } from '../../support/games.ts';
import { openRooms, playColumns, RED_WINS, type Guest } from '../../support/rooms.ts';
import { DRAWN, openParty } from '../../support/tournaments.ts';

type Rooms = ReturnType<typeof openRooms>;

const HOUR = 3_600_000;
const game = 'connect-four';

const seasonAt = async ({ service }: Rooms, { code, token }: Guest, query?: SeasonQuery) =>
  seasonSchema.parse(await service.season(code, token, query));
const rowsAt = async (rooms: Rooms, who: Guest, query?: SeasonQuery) =>
  (await seasonAt(rooms, who, query)).standings.map(({ name, wins, played }) => `${name} ${wins}/${played}`);

async function ratingsAt(rooms: Rooms, who: Guest, id = game) {
  const { standings } = await seasonAt(rooms, who, { game: id });
  return Object.fromEntries(standings.flatMap(({ name, rating, mark }) => (rating && !mark ? [[name, rating]] : [])));
}

/** From the lobby and back to it. */
async function beat(host: Guest, loser: Guest): Promise<void> {
  await host.act({ type: 'start' });
  await loser.act({ type: 'resign', seat: host.room.seats.findIndex(({ player }) => player === loser.member) });
  await host.act({ type: 'end-match' });
}

describe('the season', () => {
  it('has tonight and all time, by game, and an evening runs past midnight', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby(game, 'Ann', 'Bob');
    await beat(ann, bob);
    rooms.clock.dateAhead += 7 * 24 * HOUR - HOUR;
    expect((await seasonAt(rooms, ann)).evening?.ongoing).toBe(false);
    const since = rooms.clock.date();
    await beat(ann, ann);
    rooms.clock.dateAhead += 2 * HOUR;
    await ann.act({ type: 'set-game', game: 'tea-party' });
    await beat(ann, ann);
    await ann.act({ type: 'rename', name: 'Anna' });

    expect(await seasonAt(rooms, bob)).toMatchObject({ games: ['tea-party', game], evening: { since, ongoing: true } });
    expect(await rowsAt(rooms, bob)).toEqual(['Bob 2/3', 'Anna 1/3']);
    expect(await rowsAt(rooms, bob, { period: 'evening' })).toEqual(['Bob 2/2', 'Anna 0/2']);
    expect(await rowsAt(rooms, bob, { period: 'evening', game })).toEqual(['Bob 1/1', 'Anna 0/1']);
    expect(await rowsAt(rooms, bob, { game: 'no-such-game' })).toEqual([]);
    await expect(rooms.service.season(ann.code, 'f'.repeat(32))).rejects.toMatchObject({ code: 'unauthorized' });
  });

  it("cuts evenings where the history's list does: at five on the asker's clock, however long the breaks", async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby(game, 'Ann', 'Bob');
    // They end at 03:00, 07:00 and 20:00 UTC.
    for (const hours of [3, 4, 13]) {
      rooms.clock.dateAhead += hours * HOUR;
      await beat(ann, bob);
    }
    const tonight = async (utcOffset: number) => {
      const { standings, evening } = await seasonAt(rooms, ann, { period: 'evening', utcOffset });
      return [standings[0].played, evening?.ongoing];
    };
    expect(await tonight(0)).toEqual([2, true]);
    expect(await tonight(120)).toEqual([3, true]);
    expect(await tonight(-300)).toEqual([1, true]);
    const { entries } = await rooms.service.history(ann.code, ann.token);
    const [listed] = byEvening(entries, ({ endedAt }) => endedAt);
    expect(await tonight(utcOffsetAt(rooms.clock.date()))).toEqual([listed.length, true]);
    rooms.clock.dateAhead += 8 * HOUR;
    expect(await tonight(0)).toEqual([2, true]);
    expect(await tonight(120)).toEqual([3, false]);
  });

  it('keeps head-to-head records, which leave out a game that was played together', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby(game, 'Ann', 'Bob');
    for (const loser of [bob, bob, ann]) await beat(ann, loser);
    await ann.act({ type: 'start' });
    await playColumns([ann, bob], DRAWN);
    await ann.act({ type: 'set-game', game: 'quest' });
    await ann.act({ type: 'start' });
    for (const [seat, guest] of [ann, bob].entries()) await guest.act({ type: 'resign', seat });
    expect(await rowsAt(rooms, ann, { game: 'quest' })).toEqual(['Ann 0/1', 'Bob 0/1']);
    expect((await seasonAt(rooms, ann, { player: ann.member })).opponents).toEqual([
      { player: bob.member, name: 'Bob', wins: 2, draws: 1, losses: 1 },
    ]);
  });

  it('keeps every row when the scoreboard has no place for it, and a finish leaves those rows alone', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby(game, 'Ann');
    const guests = limits.scoreboardRows + 5;
    async function playGuest(name: string) {
      await ann.act({ type: 'add-seat', name });
      await beat(ann, ann);
      await ann.act({ type: 'remove-player', player: ann.room.seats[1].player });
    }
    for (let count = 0; count < guests; count++) await playGuest(`Guest ${count}`);
    await rooms.restart();
    const back = await rooms.connect(ann);
    const { standings, more } = back.all('scoreboard').at(-1)!;
    expect([standings.length, more]).toEqual([limits.scoreboardRows, 6]);
    const all = (await seasonAt(rooms, back)).standings;
    expect(all).toHaveLength(guests + 1);

    const { name } = all.find(({ player }) => !standings.some((row) => row.player === player))!;
    await back.act({ type: 'add-seat', name });
    await beat(back, back);
    expect(back.all('scoreboard').at(-1)!.standings[0]).toMatchObject({ name, wins: 2, played: 2 });

    const [commit, read] = [vi.spyOn(rooms.store, 'commit'), vi.spyOn(rooms.store, 'attachment')];
    await beat(back, back);
    expect(commit.mock.calls.flatMap(([, , { parts }]) => Object.keys(parts))).not.toContain('olderStandings');
    expect(read).not.toHaveBeenCalled();
  });
});

describe('ratings', () => {
  it('are as if a match had never been, once its finish is undone or its entry is deleted', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby(game, 'Ann', 'Bob');
    const others = openRooms();
    const twins = await others.lobby(game, 'Ann', 'Bob');
    await beat(ann, ann);
    for (let count = 0; count < 14; count++) {
      await beat(ann, count % 3 ? bob : ann);
      await beat(twins[0], twins[count % 3 ? 1 : 0]);
    }
    const expected = await rowsAt(others, twins[0]);
    const ratings = await ratingsAt(others, twins[0]);
    expect(ratings.Ann).toBeGreaterThan(ratings.Bob);
    expect(await ratingsAt(rooms, ann)).not.toEqual(ratings);

    await ann.act({ type: 'delete-history', entry: '1' });
    expect([await rowsAt(rooms, ann), await ratingsAt(rooms, ann)]).toEqual([expected, ratings]);

    await ann.act({ type: 'start' });
    await playColumns([ann, bob], RED_WINS);
    expect((await ratingsAt(rooms, ann)).Ann).toBeGreaterThan(ratings.Ann);
    await ann.act({ type: 'undo' });
    await bob.act({ type: 'answer', accept: true });
    expect([await rowsAt(rooms, ann), await ratingsAt(rooms, ann)]).toEqual([expected, ratings]);
  });

  it("follow a tournament's correction, and a forfeit moves none", async () => {
    const { rooms, host, at, start, play } = await openParty(4);
    await start({ format: 'round-robin' });
    const [red, yellow] = at(0).map(({ member }) => host.room.players.find(({ id }) => id === member)!);
    await play(0);
    await host.act({ type: 'forfeit', game: 1, players: [at(1)[0].member] });
    expect(await ratingsAt(rooms, host)).toEqual({ [red.name]: 1162, [yellow.name]: 838 });
    await host.act({ type: 'correct', game: 0, winners: [yellow.id] });
    expect(await ratingsAt(rooms, host)).toEqual({ [red.name]: 838, [yellow.name]: 1162 });
    expect(await rowsAt(rooms, host)).toEqual(expect.arrayContaining([`${yellow.name} 1/1`, `${red.name} 0/1`]));
  });

  it('seed a knockout, so that the best gets the bye', async () => {
    const { guests, host, start } = await openParty(3);
    await beat(host, host);
    await start({ format: 'knockout' });
    expect(host.tournament.games.find(({ players }) => players.length === 1)?.players).toEqual([guests[1].member]);
  });

  it('pass the bots, which never move, and leave out a match with hints', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby(game, 'Ann');
    await ann.act({ type: 'add-bot', bot: { kind: 'level', level: 2 } });
    await ann.act({ type: 'start' });
    await ann.act({ type: 'hint' });
    await ann.act({ type: 'resign', seat: 0 });
    expect(await ratingsAt(rooms, ann)).toEqual({});
    await ann.act({ type: 'end-match' });
    await beat(ann, ann);
    const { standings } = await seasonAt(rooms, ann, { game });
    expect(standings.map(({ name, rating, provisional }) => (provisional ? name : `${name} ${rating}`))).toEqual([
      'Perfect bot 2360',
      'Owl bot 1760',
      'Fox bot 1430',
      'Kitten bot 1110',
      'Ann',
      'Duckling bot 600',
    ]);
  });

  it('have marks that are as far apart as the levels were measured to be', () => {
    const sentence = /Against the level below,.*?\./.exec(readFileSync('docs/performance.md', 'utf8'))![0];
    const scores = sentence.match(/\d+/g)!.map((percent) => Number(percent) / 100);
    const steps = manifest.marks.slice(1).map(({ rating }, place) => rating - manifest.marks[place].rating);
    expect(scores).toHaveLength(steps.length);
    for (const [place, score] of scores.entries()) {
      expect(Math.abs(steps[place] - 400 * Math.log10(score / (1 - score)))).toBeLessThan(10);
    }
  });

  it.each([
    ['tea-party', undefined, []],
    [highCard.id, undefined, []],
    [highCard.id, true, ['Ann', 'Bob']],
  ])('in %s with skill: %s are of %j', async (id, skill, names) => {
    usePlugins({ ...highCard, skill });
    const rooms = openRooms();
    const guests = await rooms.match(id as 'tea-party', 'Ann', 'Bob');
    const [ann] = guests;
    for (const [seat, guest] of guests.entries()) if (!ann.match.outcome) await guest.act({ type: 'resign', seat });
    expect(await rowsAt(rooms, ann, { game: id })).toHaveLength(2);
    expect(Object.keys(await ratingsAt(rooms, ann, id))).toEqual(names);
  });
});
