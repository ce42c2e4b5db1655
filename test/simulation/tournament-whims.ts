import type { Bot } from '../../shared/games/index.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { formats } from '../../shared/protocol/tournament-formats.ts';
import type { Tournament, tournamentIntents } from '../../shared/protocol/tournament.ts';
import type { World } from './world.ts';

/** The fields of each tournament intent, such as often make sense. */
export function tournamentFields(world: World, room: Room, tournament: Tournament | null, bot: Bot) {
  const coin = () => world.dice(2) === 0;
  const games = tournament?.games ?? [];
  const game = Math.max(games.length - 1 - world.dice(3), 0);
  const players = games[game]?.players ?? [room.host];
  const someone = coin() ? {} : { player: world.pick(room.players)?.id };
  const settings = { auto: coin(), takebacks: coin(), pauseSeconds: 2, forfeitSeconds: 8 };
  return {
    'start-tournament': { format: world.wantedFormat ?? world.pick(formats), bots: coin() ? [bot] : [], ...settings },
    'configure-tournament': { settings },
    'next-round': { after: tournament?.round },
    watch: { table: world.dice(3) },
    'show-table': { table: coin() ? null : world.dice(3) },
    'sit-out': { ...someone, out: coin() },
    'leave-tournament': someone,
    'join-tournament': someone,
    forfeit: { game, players: coin() ? players : [world.pick(players)] },
    replay: { game },
    correct: { game, winners: coin() ? [] : [world.pick(players)] },
    'end-tournament': {},
    'close-tournament': {},
  } satisfies Record<keyof typeof tournamentIntents, object>;
}

/** What a host has to do for a tournament to go on. */
export function nextRound(tournament: Tournament | null): IntentBody | undefined {
  const isDue = tournament && !tournament.over && !tournament.auto && tournament.games.every(({ winners }) => winners);
  return isDue ? { type: 'next-round', after: tournament.round } : undefined;
}
