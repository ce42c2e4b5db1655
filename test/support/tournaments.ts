import type { GameId } from '../../shared/games/catalogue.ts';
import type { IntentOf } from '../../shared/protocol/intents.ts';
import { drop, openRooms, RED_WINS, type Guest } from './rooms.ts';

export const DRAWN = '547125662261271266215743771576315353334444';

type Plan = Omit<IntentOf<'start-tournament'>, 'id' | 'type'>;

/** A lobby of `size` people, of whom the first is the host. */
export async function openParty(size: number, game: GameId = 'connect-four') {
  const rooms = openRooms();
  const guests = await rooms.lobby(game, ...Array.from({ length: size }, (_, place) => `P${place + 1}`));
  const [host] = guests;
  const guestOf = (player: string) =>
    guests.find(({ member }) => member === host.room.players.find(({ id }) => id === player)?.member)!;
  /** The devices of a game's players, by seat. */
  const at = (game: number) => host.tournament.games[game].players.map(guestOf);
  const open = () => host.tournament.games.flatMap(({ winners }, index) => (winners ? [] : [index]));

  async function play(game: number, columns = RED_WINS): Promise<void> {
    const players = at(game);
    for (const column of columns) await players[players[0].match.waiting[0].seat].move(drop(Number(column)));
  }

  return {
    rooms,
    guests,
    host,
    at,
    open,
    play,
    start: (plan: Plan) => host.act({ type: 'start-tournament', ...plan }),
    /** Red wins every game that is open. */
    async playRound() {
      for (const game of open()) await play(game);
    },
    rowOf: ({ member }: Guest) => host.tournament.standings.find(({ player }) => player === member),
    scores: () => host.all('scoreboard').at(-1)!,
  };
}

export async function openTournament(size: number, plan: Plan) {
  const party = await openParty(size);
  await party.start(plan);
  return party;
}
