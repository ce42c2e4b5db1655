import { limits } from '../../shared/limits.ts';
import type { Result, Standing } from '../../shared/messages.ts';
import { seatName } from '../../shared/seats.ts';
import { gameOf } from '../games/index.ts';
import { outcomeOf, type RoomState } from './state.ts';

/** Adds a result to the standings, or with a weight of -1 takes it out again. */
function tally(before: Standing[], { players, winners }: Result, weight: 1 | -1): Standing[] {
  const standings = new Map(before.map((standing) => [standing.player, standing]));
  for (const [seat, { player, name }] of players.entries()) {
    const { played, wins } = standings.get(player) ?? { played: 0, wins: 0 };
    standings.set(player, {
      player,
      name,
      played: played + weight,
      wins: winners.includes(seat) ? wins + weight : wins,
    });
  }
  return [...standings.values()]
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.wins - a.wins || a.played - b.played)
    .slice(0, limits.scoreboardRows);
}

function playersOf(room: RoomState): Result['players'] {
  return room.seats.map((seat, number) => {
    const name = seatName(room, number);
    return { player: `${'member' in seat ? seat.member : 'bot'}/${name}`, name };
  });
}

/** Records a match that has just finished, and withdraws one whose finish has been undone. */
export function updateScoreboard(before: RoomState, after: RoomState): RoomState {
  const { match, game, scoreboard } = after;
  if (!match || match.number !== before.match?.number || match.state === before.match.state) return after;
  const outcome = outcomeOf(after);
  const latest = scoreboard.results.at(-1);
  const withdrawn = latest?.number === match.number;
  if (!outcome && !withdrawn) return after;

  let { standings, results } = scoreboard;
  if (withdrawn) [standings, results] = [tally(standings, latest, -1), results.slice(0, -1)];
  if (outcome) {
    const record = gameOf(game).record?.(match.state);
    const result = { number: match.number, game, players: playersOf(after), winners: outcome.winners, record };
    [standings, results] = [tally(standings, result, 1), [...results, result].slice(-limits.rememberedMatches)];
  }
  return { ...after, scoreboard: { standings, results } };
}
