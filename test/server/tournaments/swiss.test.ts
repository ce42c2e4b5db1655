import { expect, test } from 'vitest';
import { seededDice } from '../../../server/chance.ts';
import { enter, sitOut, standingsOf, whyClosed, withdraw } from '../../../server/tournaments/entrants.ts';
import { finish, forfeitBy } from '../../../server/tournaments/results.ts';
import { isOver, nextRound } from '../../../server/tournaments/rounds.ts';
import { isBye, isOpen, type TournamentState } from '../../../server/tournaments/state.ts';
import { mostSwissRounds } from '../../../shared/protocol/tournament-formats.ts';
import type { Pairing } from '../../../shared/protocol/tournament.ts';
import { decide, entrants, latestRound, playOut, playRound, range, start } from './events.ts';

const coloursIn = (games: Pairing[], player: string) =>
  games.map(({ players }) => ['R', 'B'][players.indexOf(player)] ?? '').join('');
const surplus = (colours: string, colour = 'R') => 2 * (colours.split(colour).length - 1) - colours.length;
/** Of the last game. */
const isTooMany = (colours: string) => /RRR$|BBB$/.test(colours) || surplus(colours, colours.at(-1)) >= 3;

/** What the rules say of a round, worked out afresh from the games before it. */
function judge(before: TournamentState) {
  const standings = standingsOf(before).filter(({ status, sitsOutNext }) => status !== 'left' && !sitsOutNext);
  const field = standings.map(({ player }) => player);
  const count = (test: (players: string[]) => boolean) => before.games.filter(({ players }) => test(players)).length;
  const points = (player: string) => standings[field.indexOf(player)]!.points;
  const gamesOf = (player: string) => before.games.filter(({ players }) => players.includes(player));
  const wasPlayed = ({ players, ending }: Pairing) => players.length === 2 && ending !== 'forfeit';
  const colours = (player: string) => coloursIn(gamesOf(player).filter(wasPlayed), player);
  const free = (player: string) => gamesOf(player).filter((game) => !wasPlayed(game) && game.winners!.includes(player));
  const breaks = (player: string, colour: string) => Number(isTooMany(colours(player) + colour));

  /** Worst first: repeats, a bye after a free point or before a game, colours, a bye for someone higher, the gaps. */
  function faults(round: string[][]): number[] {
    const total = [0, 0, 0, 0, 0, 0];
    for (const [a = '', b] of round) {
      if (b) total[0]! += count((players) => players.includes(a) && players.includes(b));
      if (!b) total[1] = free(a).length;
      if (!b) total[2] = Number(colours(a) === '');
      if (b) total[3]! += breaks(a, 'R') + breaks(b, 'B');
      if (!b) total[4] = field.length - field.indexOf(a);
      if (b) total[5]! += (points(a) - points(b)) ** 2;
    }
    return total;
  }
  return { field, colours, faults };
}

function everyRound([first, ...rest]: string[]): string[][][] {
  if (!first) return [[]];
  const withBye = rest.length % 2 === 0 ? everyRound(rest).map((round) => [[first], ...round]) : [];
  return withBye.concat(
    rest.flatMap((other) =>
      everyRound(rest.filter((each) => each !== other)).flatMap((round) => [
        [[first, other], ...round],
        [[other, first], ...round],
      ]),
    ),
  );
}

const worse = (a: number[], b: number[]) => a.map((each, at) => each - b[at]!).find((gap) => gap !== 0) ?? 0;

/** Plays to the end, with arrivals, departures, forfeits and rounds sat out, and gives each round with the state before it. */
function* eventful(count: number, rounds: number | undefined, seed: number) {
  const dice = seededDice(`${count} ${seed}`);
  let tournament = start('swiss', count, rounds, dice);
  const anyone = () => tournament.entrants.filter(({ left }) => !left).at(-1 - dice(2))!.player;
  for (;;) {
    if (dice(3) === 0 && !whyClosed(tournament)) tournament = enter(tournament, `late${tournament.round}`, 'Late');
    if (dice(3) === 0 && tournament.round < tournament.rounds) tournament = sitOut(tournament, anyone(), true);
    if (dice(2) === 0 && !isOver(tournament)) tournament = withdraw(tournament, anyone(), dice);
    const open = tournament.games.findIndex(isOpen);
    const { players } = tournament.games[open] ?? {};
    if (players && dice(3) === 0)
      tournament = finish(tournament, open, forfeitBy(players.slice(dice(2)), players), dice);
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
    for (const { field, colours, faults, round } of eventful(count, undefined, 0)) {
      expect(round.flat().sort()).toEqual(field.toSorted());
      expect(round.filter((players) => players.length === 1)).toHaveLength(field.length % 2);
      const cannotSwap = (a: string, b: string) => isTooMany(`${colours(b)}R`) || isTooMany(`${colours(a)}B`);
      expect(round.every(([a = '', b]) => !b || cannotSwap(a, b) || surplus(colours(a)) <= surplus(colours(b)))).toBe(
        true,
      );
      if (field.length > 12) expect(faults(round).slice(0, 4)).toEqual([0, 0, 0, 0]);
    }
  }
});

test('no other pairing has fewer repeats, a better bye, fairer colours or nearer points', () => {
  for (const count of range(3, 8)) {
    for (const seed of range(1, 8)) {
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

test('nobody has one colour three times running, or three more of one, in 100 events of 24 or the longest of 64', () => {
  const events = range(1, 100).map((seed) => playOut(start('swiss', 24), seededDice(seed)));
  for (const event of [...events, playOut(start('swiss', 64, 32), seededDice(0))]) {
    const everyColours = entrants(event.entrants.length).map(({ player }) => coloursIn(event.games, player));
    const unfair = everyColours.filter((all) => range(1, all.length).some((games) => isTooMany(all.slice(0, games))));
    expect(unfair).toEqual([]);
  }
});

const byeIn = (tournament: TournamentState) => latestRound(tournament).find(isBye)?.players[0];

test('a late-comer gets a game, and the bye goes to someone who has lost one', () => {
  const first = playRound(start('swiss', 6), () => 0);
  const losers = first.games.map(({ players }) => players[1]);
  expect(losers).toContain(byeIn(nextRound(enter(first, 'late', 'Late'))));
});

test('a winner by forfeit gets no bye, while someone else can have it', () => {
  const first = start('swiss', 4);
  const [[lucky, gone], [winner, loser]] = first.games.map(({ players }) => players);
  const played = decide(withdraw(first, gone, seededDice(0)), 1, 0);
  expect(standingsOf(played).find(({ player }) => player === lucky)?.points).toBe(1);
  const second = nextRound(played);
  expect(byeIn(second)).toBe(loser);
  const longer = {
    ...decide(second, second.games.findIndex(isOpen), second.games.find(isOpen)!.players.indexOf(winner)),
    rounds: 3,
  };
  expect(byeIn(nextRound(longer))).toBe(winner);
});
