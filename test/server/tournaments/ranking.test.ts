// The crosstables and answers are those of Mario Held, "Exercises in Tie-Breaking" (FIDE, rev. 2403220900), as
// transcribed in the tests of github.com/OttoMilvang/TieBreakServer: held_round_robin.trf and held_swiss_5.trf.
import { expect, test } from 'vitest';
import { makeCsv } from '../../../server/tournaments/csv.ts';
import { rank } from '../../../server/tournaments/ranking.ts';
import { endEarly } from '../../../server/tournaments/rounds.ts';
import type { TournamentState } from '../../../server/tournaments/state.ts';
import type { Format } from '../../../shared/protocol/tournament-formats.ts';
import { range, start } from './events.ts';

/** A line for each round. `1>2` is a win for the first, `1<2` a loss, `1=2` a draw, and `1>` or `1=` a bye. `!` marks a forfeit. */
function crosstable(format: Format, count: number, rounds: string[]): TournamentState {
  const games = rounds.flatMap((line, index) =>
    line.split(' ').map((game) => {
      const players = game.split(/\D/).filter(Boolean);
      const first = game.includes('=') ? 0.5 : Number(game.includes('>'));
      const points = [first, 1 - first].slice(0, players.length);
      const winners = players.filter((_, seat) => points[seat] === 1);
      return {
        round: index + 1,
        players,
        points,
        winners,
        ending: game.endsWith('!') ? ('forfeit' as const) : undefined,
      };
    }),
  );
  const entrants = range(1, count).map((n) => ({ player: `${n}`, name: `Player ${n}` }));
  return { format, round: rounds.length, rounds: rounds.length, entrants, games };
}

const places = (tournament: TournamentState) => rank(tournament).map(({ player, place }) => `${place}. ${player}`);

test('Sonneborn-Berger agrees with a published round robin', () => {
  const held = crosstable('round-robin', 6, [
    '1=5 2>6 3>4',
    '1>2 6<3 5>4',
    '3<1 2>5 4=6',
    '1<4 2=3 5<6',
    '6<1 4<2 3>5',
  ]);
  expect(rank(held).map(({ player, points, tieBreak, place }) => [player, points, tieBreak, place])).toEqual([
    ['1', 3.5, 9.25, 1],
    ['2', 3.5, 6.25, 2],
    ['3', 3.5, 6.25, 2],
    ['4', 1.5, 4.25, 4],
    ['5', 1.5, 3.25, 5],
    ['6', 1.5, 2.25, 6],
  ]);
});

test('Buchholz agrees with a published Swiss, and counts the player’s own points for an unplayed game', () => {
  const held = crosstable('swiss', 16, [
    '1>9 10<2 3=11 12<4 5<13 14>6 7>15 16=8',
    '2>7 13=1 6<3 4= 11<16 15>5 8>14 12> 9<10',
    '1=2 3>8 4>13 16>7 6> 5>11 12>14! 10<15 9=',
    '2>16 15<1 4=3 6>10 7=5 8>13 11>9!',
    '3=2 1=4 16>15 8<6 5>10 11>7 13<14 9>',
  ]);
  const published = { 1: 12.5, 2: 13, 3: 15.5, 5: 8.5, 7: 14.5, 8: 13.5, 10: 13, 13: 14, 15: 12, 16: 12.5 };
  const tieBreaks = Object.fromEntries(rank(held).map(({ player, tieBreak }) => [player, tieBreak]));
  expect(tieBreaks).toMatchObject(published);
  // By hand. Player 6 has 3 points and a bye, 11 has 2½ and a win by forfeit, and 9 has 1½, two byes and a forfeit.
  expect(tieBreaks).toMatchObject({ 6: 2 + 3.5 + 3 + 1 + 2.5, 11: 3.5 + 3.5 + 2.5 + 2.5 + 1.5, 9: 3.5 + 1 + 3 * 1.5 });
});

test('the game between two breaks their tie', () => {
  const tied = crosstable('round-robin', 4, ['2>1 3=4', '1>3 2=4', '1=4 2<3']);
  expect(places(tied)).toEqual(['1. 1', '1. 2', '1. 3', '1. 4']);
  expect(places(crosstable('swiss', 4, ['1<2 3<4', '1>3 2<4', '1>4 2>3']))).toEqual(['1. 1', '1. 2', '1. 4', '4. 3']);
  expect(places(crosstable('swiss', 4, ['1<2 3<4', '1>3 2<4', '1>4 2<3']))).toEqual(['1. 1', '2. 4', '3. 3', '4. 2']);
});

test('the CSV has the Buchholz of a bye, and no first place for a knockout without a champion', () => {
  expect(makeCsv(crosstable('swiss', 3, ['1>2 3>'])).split('\r\n')[1]).toBe('1,"Player 3",1,1,"",1');
  const stopped = makeCsv(endEarly(start('knockout', 3))).split('\r\n');
  expect(stopped.slice(1, -1).map((row) => row[0])).toEqual(['2', '2', '2']);
});

test('names stay text in the CSV', () => {
  const names = ['=1+1', 'Zoë "Z", Jr', '007', '@a;=b'];
  const tournament = crosstable('swiss', 4, ['1>2 3=4']);
  const entrants = tournament.entrants.map((entrant, at) => ({ ...entrant, name: names[at]! }));
  expect(makeCsv({ ...tournament, entrants }).split('\r\n')).toEqual([
    '\uFEFF"Place","Name","Points","Buchholz","Round 1 opponent","Round 1 points"',
    `1,"'=1+1",1,0,"Zoë ""Z"", Jr",1`,
    `2,"'007",0.5,0.5,"'@a;=b",0.5`,
    `2,"'@a;=b",0.5,0.5,"'007",0.5`,
    `4,"Zoë ""Z"", Jr",0,1,"'=1+1",0`,
    '',
  ]);
});
