import { expect, test } from 'vitest';
import { seededDice } from '../../../server/chance.ts';
import { enter, sitOut, standingsOf, whyClosed, withdraw } from '../../../server/tournaments/entrants.ts';
import { isOver, nextRound } from '../../../server/tournaments/rounds.ts';
import { isBye, type TournamentState } from '../../../server/tournaments/state.ts';
import { mostSwissRounds } from '../../../shared/protocol/tournament-formats.ts';
import { latestRound, playOut, playRound, range, start } from './events.ts';

/** What the rules say of a round, worked out afresh from the games before it. */
function judge(before: TournamentState) {
  const standings = standingsOf(before).filter(({ status, sitsOutNext }) => status !== 'left' && !sitsOutNext);
  const field = standings.map(({ player }) => player);
  const count = (test: (players: string[]) => boolean) => before.games.filter(({ players }) => test(players)).length;
  const points = (player: string) => standings[field.indexOf(player)]!.points;
  const balance = (player: string) => count(([a, b]) => a === player && !!b) - count(([, b]) => b === player);

  /** Worst first: repeats, an earlier bye, a bye for someone higher, the gaps in points. */
  function faults(round: string[][]): number[] {
    const total = [0, 0, 0, 0];
    for (const [a = '', b] of round) {
      if (b) total[0]! += count((players) => players.includes(a) && players.includes(b));
      if (b) total[3]! += (points(a) - points(b)) ** 2;
      if (!b) total[1] = count((players) => players.join() === a);
      if (!b) total[2] = field.length - field.indexOf(a);
    }
    return total;
  }
  return { field, balance, faults };
}

function everyRound([first, ...rest]: string[]): string[][][] {
  if (!first) return [[]];
  const withBye = rest.length % 2 === 0 ? everyRound(rest).map((round) => [[first], ...round]) : [];
  return withBye.concat(
    rest.flatMap((other) =>
      everyRound(rest.filter((each) => each !== other)).map((round) => [[first, other], ...round]),
    ),
  );
}

const worse = (a: number[], b: number[]) => a.map((each, at) => each - b[at]!).find((gap) => gap !== 0) ?? 0;

/** Plays to the end, with arrivals, departures and rounds sat out, and gives each round with the state before it. */
function* eventful(count: number, rounds: number | undefined, seed: number) {
  const dice = seededDice(`${count} ${seed}`);
  let tournament = start('swiss', count, rounds, dice);
  const anyone = () => tournament.entrants.filter(({ left }) => !left).at(-1 - dice(2))!.player;
  for (;;) {
    if (dice(3) === 0 && !whyClosed(tournament)) tournament = enter(tournament, `late${tournament.round}`, 'Late');
    if (dice(3) === 0 && tournament.round < tournament.rounds) tournament = sitOut(tournament, anyone(), true);
    if (dice(2) === 0 && !isOver(tournament)) tournament = withdraw(tournament, anyone(), dice);
    const before = playRound(tournament, dice);
    if (isOver(before)) return;
    tournament = nextRound(before);
    yield { ...judge(before), round: latestRound(tournament).map(({ players }) => players) };
  }
}

test('a Swiss has the base-2 logarithm of its players for rounds, rounded up', () => {
  expect([2, 3, 4, 5, 24, 64].map((count) => start('swiss', count).rounds)).toEqual([1, 2, 2, 3, 5, 6]);
});

test('nobody meets twice or has two byes, even in the most rounds allowed', () => {
  for (const count of [...range(2, 20), 33, 64]) {
    const rounds = mostSwissRounds(count);
    const { games } = playOut(start('swiss', count, rounds), seededDice(count));
    expect(games).toHaveLength(rounds * Math.ceil(count / 2));
    expect(new Set(games.map(({ players }) => players.toSorted().join())).size).toBe(games.length);
    expect(games.filter(isBye).every(({ points }) => points?.[0] === 1)).toBe(true);
  }
});

test('with 2 to 64 who come and go, each round pairs all who are there, and whoever has started less starts', () => {
  for (const count of range(2, 64)) {
    for (const { field, balance, faults, round } of eventful(count, undefined, 0)) {
      expect(round.flat().sort()).toEqual(field.toSorted());
      expect(round.filter((players) => players.length === 1)).toHaveLength(field.length % 2);
      expect(round.every(([a = '', b]) => !b || balance(a) <= balance(b))).toBe(true);
      if (field.length > 12) expect(faults(round).slice(0, 2)).toEqual([0, 0]);
    }
  }
});

test('no other pairing has fewer repeats, a lower player on the bye or nearer points', () => {
  for (const count of range(3, 8)) {
    for (const seed of range(1, 12)) {
      for (const { field, faults, round } of eventful(count, mostSwissRounds(count), seed)) {
        expect(faults(round)).toEqual(everyRound(field).map(faults).sort(worse)[0]);
      }
    }
  }
});

test('two who are left alone meet again', () => {
  const dice = seededDice(1);
  const first = playRound(start('swiss', 4), dice);
  const alone = first.games[1]!.players.reduce((each, player) => withdraw(each, player, dice), first);
  expect(latestRound(nextRound(alone))).toMatchObject([{ players: first.games[0]!.players.toReversed() }]);
});
