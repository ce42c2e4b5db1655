import { limits } from '../../shared/limits.ts';
import type { Result, Scoreboard, Standing } from '../../shared/messages.ts';
import { seatName } from '../../shared/seats.ts';
import { gameOf } from '../games/index.ts';
import { fromJson, toJson, withFields, type Json } from '../json.ts';
import { copyRoom, outcomeOf, type RoomState } from './state.ts';

/** Adds a result of the room's seats to the standings, or with a weight of -1 takes it out again. */
function tally(before: Standing[], { seats }: RoomState, { players, winners }: Result, weight: 1 | -1): Standing[] {
  const standings = new Map(before.map((standing) => [standing.player, standing]));
  for (const [number, seat] of seats.entries()) {
    const name = players[number] ?? '';
    const player = `${'member' in seat ? seat.member : 'bot'}/${name}`;
    const { played, wins } = standings.get(player) ?? { played: 0, wins: 0 };
    const won = winners.includes(number) ? weight : 0;
    standings.set(player, { player, name, played: played + weight, wins: wins + won });
  }
  return [...standings.values()]
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.wins - a.wins || a.played - b.played)
    .slice(0, limits.scoreboardRows);
}

/** Records a match that has just finished, and withdraws one whose finish has been undone. */
export function updateScoreboard(before: RoomState, after: RoomState): RoomState {
  const { match, game, scoreboard } = after;
  if (!match || match.number !== before.match?.number || match.state === before.match.state) return after;
  const outcome = outcomeOf(after);
  const withdrawn = scoreboard.latest === match.number ? scoreboard.results.at(-1) : undefined;
  if (!outcome && !withdrawn) return after;

  let { standings, results } = scoreboard;
  if (withdrawn) [standings, results] = [tally(standings, after, fromJson(withdrawn), -1), results.slice(0, -1)];
  if (outcome) {
    const record = gameOf(game).record?.(match.state);
    const players = after.seats.map((_, seat) => seatName(after, seat));
    const result = { number: match.number, game, players, winners: outcome.winners, record };
    standings = tally(standings, after, result, 1);
    results = [...results, toJson(result)].slice(-limits.rememberedMatches);
  }
  const room = copyRoom(after);
  room.scoreboard = { standings, results, latest: outcome ? match.number : undefined };
  return room;
}

export const encodeScoreboard = ({ standings, results }: RoomState['scoreboard']): Json<Scoreboard> =>
  withFields({ standings }, `"results":[${results.join()}]`);

export const decodeScoreboard = ({ standings, results }: Scoreboard): RoomState['scoreboard'] => ({
  standings,
  results: results.map(toJson),
  latest: results.at(-1)?.number,
});
