import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../server/chance.ts';
import { enter, sitOut, standingsOf, withdraw } from '../../../server/tournaments/entrants.ts';
import { correct, finish, forfeitBy, replay, verdictOf } from '../../../server/tournaments/results.ts';
import { begin, endEarly, isOver, nextRound } from '../../../server/tournaments/rounds.ts';
import { isBye, isDraw, isOpen, type TournamentState } from '../../../server/tournaments/state.ts';
import { gamesEach, suggestedFormat } from '../../../shared/protocol/tournament-formats.ts';
import { decide, duel, entrants, latestRound, playOut, playRound, range, start } from './events.ts';

const dice = seededDice('formats');
const quest = { seats: { min: 1, max: 8 }, cooperative: true };

describe('a round robin', () => {
  test('of 2 to 16 has every pair meet once, one rest a round if odd, and even starts', () => {
    for (const count of range(2, 16)) {
      const { games, rounds } = playOut(start('round-robin', count), dice);
      expect(games).toHaveLength((count * (count - 1)) / 2);
      expect(new Set(games.map(({ players }) => players.toSorted().join())).size).toBe(games.length);
      for (const round of range(1, rounds)) {
        const playing = games.filter((game) => game.round === round).flatMap(({ players }) => players);
        expect([playing.length, new Set(playing).size]).toEqual([count - (count % 2), count - (count % 2)]);
      }
      for (const { player } of entrants(count)) {
        const [starts, follows] = [0, 1].map((seat) => games.filter(({ players }) => players[seat] === player).length);
        expect(Math.abs(starts! - follows!)).toBeLessThanOrEqual(1);
        expect(starts! + follows!).toBe(gamesEach('round-robin', count).most);
      }
    }
  });

  test('gives a point to everyone whom a leaver had still to meet', () => {
    for (const count of range(3, 16)) {
      const { games } = playOut(withdraw(start('round-robin', count), 'p1', dice), dice);
      expect(games.filter(({ round, players }) => round > 1 && players.includes('p1'))).toEqual([]);
      const unplayed = games.filter((game) => isBye(game) || game.ending === 'forfeit');
      expect(new Set(unplayed.flatMap(({ winners }) => winners)).size).toBe(count - 1);
    }
  });

  test('counts sitting out as a forfeit of that one game', () => {
    const { games } = playOut(sitOut(start('round-robin', 4), 'p1', true), dice);
    expect(games.filter(({ ending }) => ending)).toMatchObject([{ round: 2, ending: 'forfeit' }]);
    expect(games.find(({ ending }) => ending)!.winners).not.toContain('p1');
  });
});

describe('a knockout', () => {
  test('of 2 to 64 has its byes first, sends winners on, and ranks by exit', () => {
    for (const count of range(2, 64)) {
      const tournament = playOut(start('knockout', count), dice);
      const { games, rounds } = tournament;
      expect(games.filter(isBye).map(({ round }) => round)).toEqual(Array(2 ** rounds - count).fill(1));
      const inRound = (round: number) => games.filter((game) => game.round === round && !isDraw(game));
      for (const round of range(2, rounds)) {
        const winners = inRound(round - 1).flatMap(({ winners }) => winners);
        expect(
          inRound(round)
            .flatMap(({ players }) => players)
            .sort(),
        ).toEqual(winners.sort());
      }
      const [champion, ...others] = standingsOf(tournament);
      expect(inRound(rounds)).toMatchObject([{ winners: [champion!.player] }]);
      for (const { player, place, status } of others) {
        const exit = games.findLast(({ players }) => players.includes(player))!.round;
        expect([place, status]).toEqual([2 ** (rounds - exit) + 1, 'out']);
      }
    }
  });

  test('replays a draw with the seats swapped, and lets the dice decide the third', () => {
    const tournament = [0, 1, 2].reduce((each, index) => decide(each, index, 2, () => 1), start('knockout', 2));
    const [a, b] = tournament.games[0]!.players;
    expect(tournament.games).toMatchObject([
      { table: 0, players: [a, b], winners: [], points: [0.5, 0.5] },
      { table: 0, players: [b, a], winners: [], points: [0.5, 0.5] },
      { table: 0, players: [a, b], winners: [b], points: [0, 1], ending: 'dice' },
    ]);
    expect(isOver(tournament)).toBe(true);
  });

  test('ends with at most one player left, whoever leaves or forfeits', () => {
    for (const count of range(2, 64)) {
      let tournament = start('knockout', count);
      while (!isOver(tournament)) {
        const staying = tournament.entrants.filter(({ left }) => !left);
        const open = tournament.games.findIndex(isOpen);
        const players = tournament.games[open]?.players;
        const mishap = dice(6);
        if (mishap === 0) tournament = withdraw(tournament, staying[dice(staying.length)]!.player, dice);
        else if (players && mishap === 1) tournament = finish(tournament, open, forfeitBy(players, players), dice);
        else if (players) tournament = decide(tournament, open, dice(3));
        else {
          tournament = nextRound(tournament);
          const paired = latestRound(tournament).flatMap((game) => game.winners ?? game.players);
          expect(staying.map(({ player }) => player)).toEqual(expect.arrayContaining(paired));
        }
      }
      const standings = standingsOf(tournament);
      const survivors = standings.filter(({ status }) => !status);
      expect(survivors.length).toBeLessThanOrEqual(1);
      expect(standings.filter(({ place }) => place === 1)).toEqual(survivors);
    }
  });

  const places = (tournament: TournamentState) => standingsOf(tournament).map(({ place }) => place);
  const semiFinals = playRound(start('knockout', 4), () => 0);

  test('puts nobody ahead for a bye, and has no first place if it is ended early', () => {
    const first = start('knockout', 6);
    expect(places(first)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(places(endEarly(first))).toEqual([2, 2, 2, 2, 2, 2]);
    expect(places(endEarly(decide(first, first.games.findIndex(isOpen), 0)))).toEqual([2, 2, 2, 2, 2, 6]);
    expect(places(endEarly(nextRound(semiFinals)))).toEqual([2, 2, 3, 3]);
  });

  test('has no champion if both finalists forfeit, until the host corrects that', () => {
    const final = nextRound(semiFinals);
    const { players } = final.games[2]!;
    const forfeited = finish(final, 2, forfeitBy(players, players), dice);
    expect(places(forfeited)).toEqual([2, 2, 3, 3]);
    expect(places(correct(forfeited, 2, verdictOf(players, players.slice(1), duel), dice))).toEqual([1, 2, 3, 3]);
  });

  test('is won by the finalist whose opponent withdraws, before the final or in it', () => {
    const [champion, leaver] = semiFinals.games.map(({ players }) => players[0]!);
    for (const tournament of [semiFinals, nextRound(semiFinals)].map((each) => withdraw(each, leaver!, dice))) {
      expect(isOver(tournament)).toBe(true);
      expect(standingsOf(tournament).slice(0, 2)).toMatchObject([
        { player: champion, place: 1 },
        { player: leaver, place: 2 },
      ]);
    }
  });

  test('lists a withdrawal between rounds as a forfeit, not as a bye', () => {
    const first = playRound(start('knockout', 8), () => 0);
    const [leaver, opponent] = first.games.map(({ players }) => players[0]!);
    const [game] = latestRound(nextRound(withdraw(first, leaver!, dice)));
    expect(game).toEqual({
      round: 2,
      slot: 0,
      players: [leaver, opponent],
      winners: [opponent],
      points: [0, 1],
      ending: 'forfeit',
    });
  });
});

describe('a split', () => {
  test('spreads 2 to 64 evenly over the fewest tables', () => {
    for (const [min, max] of [
      [1, 1],
      [1, 8],
      [2, 2],
      [3, 4],
      [3, 12],
    ] as const) {
      for (const count of range(Math.max(2, min), 64)) {
        const { games, rounds } = begin(
          { format: 'split', entrants: entrants(count), game: { seats: { min, max } } },
          dice,
        );
        const sizes = games.filter(isOpen).map(({ players }) => players.length);
        expect(rounds).toBe(1);
        expect(games.flatMap(({ players }) => players).sort()).toEqual(
          entrants(count)
            .map(({ player }) => player)
            .sort(),
        );
        expect(sizes.every((size) => size >= min && size <= max && sizes[0]! - size <= 1)).toBe(true);
        const fits = Math.ceil(count / max) * min <= count;
        expect(sizes.length).toBe(fits ? Math.ceil(count / max) : Math.floor(count / max));
        expect(games.some(isBye)).toBe(!fits);
      }
    }
  });

  test('tells a lost quest from a draw', () => {
    expect(verdictOf(['a', 'b'], [], quest).points).toEqual([0, 0]);
    expect(verdictOf(['a', 'b'], ['a', 'b'], quest).points).toEqual([1, 1]);
    expect(verdictOf(['a', 'b'], [], duel).points).toEqual([0.5, 0.5]);
    expect(verdictOf(['a', 'b'], ['a', 'b'], duel)).toEqual({ winners: [], points: [0.5, 0.5] });
  });
});

describe('the host', () => {
  test('is told why a tournament cannot be run', () => {
    expect(() => start('swiss', 1)).toThrow('at least 2 players');
    expect(() => start('swiss', 65)).toThrow('at most 64 players');
    expect(() => start('swiss', 7, 5)).toThrow('a Swiss of 7 is 4');
    expect(() => start('round-robin', 17)).toThrow('at most 16 players');
    expect(() => begin({ format: 'swiss', entrants: entrants(4), game: quest }, dice)).toThrow('against each other');
    expect(() => nextRound(start('swiss', 4))).toThrow('still playing');
    expect(() => enter(start('knockout', 4), 'late', 'Late')).toThrow('Only a Swiss');
  });

  test('is offered a format that suits the party', () => {
    expect([suggestedFormat(5, duel), suggestedFormat(24, duel), suggestedFormat(24, quest)]).toEqual([
      'round-robin',
      'swiss',
      'split',
    ]);
  });

  test('can correct an earlier round, but not have it replayed, nor change what a knockout has built on', () => {
    const second = (format: 'swiss' | 'knockout') => nextRound(playRound(start(format, 4), () => 0));
    const swiss = second('swiss');
    const draw = verdictOf(swiss.games[0]!.players, [], duel);
    const corrected = correct(swiss, 0, draw, dice);
    expect(corrected.games).toEqual(swiss.games.with(0, { ...swiss.games[0]!, ...draw, ending: 'corrected' }));
    expect(() => replay(swiss, 0)).toThrow('finished round');
    expect(() => correct(second('knockout'), 0, draw, dice)).toThrow('has gone on');
    expect(replay(decide(swiss, 2, 0), 2)).toEqual(swiss);
  });

  test('can end it with the standings so far', () => {
    const ended = endEarly(decide(start('swiss', 4), 0, 1));
    expect(isOver(ended)).toBe(true);
    expect(standingsOf(ended).map(({ points }) => points)).toEqual([1, 0, 0, 0]);
    expect(ended.games[1]).toMatchObject({ winners: [], points: [0, 0], ending: 'unfinished' });
  });
});
