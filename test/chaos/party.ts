import { createApi } from '../../client/connection/api.ts';
import { connect } from '../../client/connection/connection.ts';
import type { Dice } from '../../server/engine/definition.ts';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Bot } from '../../shared/games/index.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Room } from '../../shared/protocol/room.ts';

export interface Lineup {
  game: GameId;
  people: number;
  bot?: Bot;
}

/** What all parties share. The run changes it as it goes. */
export interface Evening {
  dice: Dice;
  /** The longest that a player thinks. */
  thinkMs: number;
  rematches: boolean;
  acknowledged: number;
}

export type Party = Awaited<ReturnType<typeof seatParty>>;

/** One room whose members play random moves through the real client, and note what they were told. */
export async function seatParty(url: string, { game, people, bot }: Lineup, evening: Evening) {
  const api = createApi(url);
  const host = await api.createRoom('Host', game);
  const memberships = [host];
  while (memberships.length < people) memberships.push(await api.joinRoom(host.code, { name: 'Guest' }));
  const acknowledged: { member: string; type: string; seq: number }[] = [];
  const faults: string[] = [];
  let unanswered = 0;

  function seat(membership: Membership) {
    const player = { room: undefined as Room | undefined, answered: -1, chat: new Set<number>(), link: '' };
    const connection = connect(url, membership, {
      room(room) {
        player.room = room;
        act(room);
      },
      chat: ({ n }) => player.chat.add(n),
      link: (state) => (player.link = state),
      ended: ({ message }) => faults.push(`${membership.member} was sent away: ${message}`),
    });

    async function send(intent: IntentBody) {
      unanswered++;
      await new Promise((resolve) => setTimeout(resolve, evening.dice(evening.thinkMs + 1)));
      const answer = await connection.send(intent);
      unanswered--;
      if (!answer.ok) {
        // A vote closes without someone who is away for long.
        if (answer.error.code !== 'stale' || game !== 'quest') faults.push(`${intent.type}: ${answer.error.message}`);
      } else {
        acknowledged.push({ member: membership.member, type: intent.type, seq: answer.seq });
        if (intent.type === 'move') evening.acknowledged++;
      }
    }

    function act({ match, seats, host: hostId }: Room) {
      if (!match || match.decision <= player.answered) return;
      const own = match.waiting.find((waiting) => (seats[waiting.seat] as Membership).member === membership.member);
      if (own) {
        player.answered = match.decision;
        const move = own.moves[evening.dice(own.moves.length)];
        void send({ type: 'move', decision: match.decision, seat: own.seat, move });
        if (evening.dice(20) === 0) void send({ type: 'chat', text: 'Good luck!' });
      } else if (match.outcome && evening.rematches && hostId === membership.member) {
        player.answered = match.decision;
        void send({ type: 'rematch' });
      }
    }

    return { player, connection, send };
  }

  const seated = memberships.map(seat);
  if (bot) await seated[0].send({ type: 'add-bot', bot });

  return {
    code: host.code,
    start: () => seated[0].send({ type: 'start' }),
    acknowledged,
    faults,
    players: seated.map(({ player }) => player),
    /** Over, with every intent answered and everyone seeing everyone. */
    isOver: () =>
      unanswered === 0 &&
      seated.every(
        ({ player: { room } }) =>
          room?.match?.outcome && room.seq === seated[0].player.room?.seq && room.members.every(({ online }) => online),
      ),
    /** What each player sees, to tell why a party never finished. */
    describe: () => ({
      code: host.code,
      game,
      unanswered,
      players: seated.map(({ player: { room, answered, link } }) => ({
        link,
        seq: room?.seq,
        answered,
        decision: room?.match?.decision,
        waiting: room?.match?.waiting.map(({ seat }) => room.seats[seat]),
        offline: room?.members.filter(({ online }) => !online).map(({ id }) => id),
      })),
    }),
    close: () => seated.forEach(({ connection }) => connection.close()),
  };
}
