import type { Room } from '../../../../shared/protocol/room.ts';
import type { Pairing, Tournament, TournamentStanding } from '../../../../shared/protocol/tournament.ts';
import { isOnline } from '../people.ts';

/** A pairing, with the index that intents name it by. */
export interface Game extends Pairing {
  index: number;
}

export const gamesOf = ({ games }: Tournament, round?: number): Game[] =>
  games.map((game, index) => ({ ...game, index })).filter((game) => round === undefined || game.round === round);

export const openGames = (tournament: Tournament) => gamesOf(tournament).filter(({ winners }) => !winners);

export const isBye = ({ players, table }: Pairing) => players.length === 1 && table === undefined;

/** The game at each table. A draw in a knockout is followed by another at the same one. */
export function tablesOf(tournament: Tournament): Game[] {
  const tables: Game[] = [];
  for (const game of gamesOf(tournament, tournament.round)) if (game.table !== undefined) tables[game.table] = game;
  return tables;
}

export const isReplay = (tournament: Tournament, { round, slot, index }: Game) =>
  slot !== undefined && gamesOf(tournament, round).some((other) => other.slot === slot && other.index < index);

export const standingOf = ({ standings }: Tournament, player: string): TournamentStanding | undefined =>
  standings.find((standing) => standing.player === player);

export const isStillIn = ({ status }: TournamentStanding) => status !== 'left' && status !== 'out';

export const nameOf = (tournament: Tournament, player: string) => standingOf(tournament, player)?.name ?? '';

export function isOffline(room: Room, player: string): boolean {
  const member = room.players.find(({ id }) => id === player)?.member;
  return member !== undefined && !isOnline(room, member);
}

const hasRoundsLeft = ({ over, round, rounds }: Tournament) => !over && round < rounds;
export const canSitOut = (tournament: Tournament) => hasRoundsLeft(tournament) && tournament.format !== 'knockout';
export const canJoin = (tournament: Tournament) => hasRoundsLeft(tournament) && tournament.format === 'swiss';

/** One place in a knockout's bracket. A side is undefined until it is known. */
export interface Tie {
  sides: (string | undefined)[];
  game: Game | undefined;
  winner: string | undefined;
}

/** By round. Winners move on as soon as they have won, before the server pairs their round. */
export function bracketOf(tournament: Tournament): Tie[][] {
  const bracket: Tie[][] = [];
  const champion = tournament.over ? tournament.standings.find(({ place }) => place === 1)?.player : undefined;
  for (let round = 1; round <= tournament.rounds; round++) {
    const games = gamesOf(tournament, round).reverse();
    const before = bracket.at(-1);
    const ties = Array.from({ length: 2 ** (tournament.rounds - round) }, (_, slot) => {
      const game = games.find((each) => each.slot === slot);
      const risen = [0, 1].map((side) => before?.[2 * slot + side]?.winner);
      // Rounds are not paired for the last one in, who wins them unopposed.
      const winner = game ? game.winners?.[0] : risen.find((player) => player === champion);
      return { game, winner, sides: before ? risen : [game?.players[0], game?.players[1]] };
    });
    bracket.push(ties);
  }
  return bracket;
}
