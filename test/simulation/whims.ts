import type { Bot } from '../../shared/games/index.ts';
import type { Intent, IntentBody } from '../../shared/protocol/intents.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { holderOf, isGuest } from '../../shared/protocol/seats.ts';
import { tournamentIntents, type Tournament } from '../../shared/protocol/tournament.ts';
import { gameOf, games } from '../support/games.ts';
import { tournamentFields } from './tournament-whims.ts';
import { filledIn } from '../support/moves.ts';
import type { World } from './world.ts';

/** A move for this member, if one is wanted of them. */
export function nextMove(world: World, { game, match, seats }: Room, member: string): IntentBody | undefined {
  const turn = match?.waiting.find(({ seat }) => holderOf(seats[seat]) === member);
  return match && turn
    ? { type: 'move', decision: match.decision, seat: turn.seat, move: filledIn(game, world.pick(turn.moves)) }
    : undefined;
}

export interface Situation {
  room: Room;
  tournament: Tournament | null;
  me: string;
  saveFile: string;
  /** This room is here to play tournaments. */
  competes: boolean;
}

const playerAway = ({ players, members }: Room) =>
  players.find(({ member }) => members.some(({ id, online }) => id === member && !online));
const claimantIn = ({ members }: Room) => members.find(({ claim }) => claim?.asked);
const movedFrom = ({ players }: Room, member: string) =>
  players.find(({ formerMembers }) => formerMembers?.includes(member));

/** The intents that have a better chance now than at most times. */
export function aptIntents({ room, tournament, me, competes }: Situation): Intent['type'][] {
  return [
    ...(room.match?.request ? (['answer', 'withdraw'] as const) : []),
    ...(tournament ? (Object.keys(tournamentIntents) as Intent['type'][]) : []),
    ...(competes && !tournament ? (['start-tournament', 'end-match'] as const) : []),
    ...(room.match?.hostMoves ? (['host-move', 'move', 'chat'] as const) : []),
    ...(room.match?.audienceMoves ? (['audience-move'] as const) : []),
    ...(room.match?.channels?.includes('out') ? (['chat', 'react'] as const) : []),
    ...(playerAway(room) ? (['claim-player'] as const) : []),
    ...(room.players.some(isGuest) ? [] : (['add-player', 'add-seat'] as const)),
    ...(claimantIn(room) ? (['answer-claim'] as const) : []),
    ...(movedFrom(room, me) ? (['reclaim-player'] as const) : []),
    ...(room.match?.entry && room.owner === me ? (['show-history', 'delete-history'] as const) : []),
    ...(room.match?.undo && room.match.outcome ? (['undo'] as const) : []),
    ...(room.match?.redo ? (['redo'] as const) : []),
    ...(room.seats.some(({ keptFor }) => keptFor === me) ? (['reclaim-seat'] as const) : []),
    ...(room.match?.closable && room.host === me ? (['close-vote'] as const) : []),
    ...(room.match && !room.match.outcome && room.settings.hints && gameOf(room.game).hints ? (['hint'] as const) : []),
    ...(!room.match && room.host === me && !competes ? (['add-bot', 'take-seat', 'shuffle-seats'] as const) : []),
  ];
}

/** For a rare intent, the one that has to come first. */
const preparations: Partial<Record<Intent['type'], Intent['type']>> = {
  redo: 'undo',
  answer: 'undo',
  withdraw: 'undo',
  hint: 'configure',
  'reclaim-seat': 'give-seat',
};

/** The chosen intent, or any but the one that would end the evening, with fields that often make sense. */
export function whim(world: World, situation: Situation, chosen?: Intent['type']): IntentBody {
  const { room, tournament, me, saveFile, competes } = situation;
  const decision = room.match?.decision ?? 0;
  const seat = world.dice(room.seats.length || 1);
  const member = world.pick(room.members).id;
  const player = world.pick(room.players)?.id ?? member;
  const coin = () => world.dice(2) === 0;
  const rarely = () => world.dice(5) === 0;
  const weakBots: Bot[] = [
    { kind: 'random', seed: seat },
    { kind: 'minimax', depth: 2 },
    { kind: 'search', level: 1 },
  ];
  const kind = gameOf(room.game).plugin?.bots[0] ?? (gameOf(room.game).open ? 'perfect' : 'random');
  const bot: Bot = room.game === 'connect-four' ? world.pick(weakBots) : { kind };
  const entry = String(1 + world.dice(room.history.revision || 1));
  const extra = room.match?.extraMoves?.[0];
  const settings = {
    locked: rarely(),
    chat: !rarely(),
    hints: !rarely(),
    winnerStays: coin(),
    shareHistory: rarely(),
    ...(room.game === 'connect-four' && coin()
      ? { clock: { seconds: 20, increment: 1 } }
      : { turnSeconds: coin() ? 2 : null }),
  };
  const ofTournaments = tournamentFields(world, room, tournament, bot);
  const fields = {
    ...ofTournaments,
    'host-move': { decision, move: world.pick(room.match?.hostMoves ?? [{ type: 'spin' }]) },
    'audience-move': {
      decision,
      move: filledIn(room.game, world.pick(room.match?.audienceMoves ?? [{ type: 'spin' }])),
    },
    move: nextMove(world, room, me) ??
      (extra && { decision, seat: extra.seat, move: filledIn(room.game, world.pick(extra.moves)) }) ?? {
        decision,
        seat,
        move: room.match?.waiting[0]?.moves[0] ?? { type: 'spin' },
        replace: true,
      },
    undo: { decision },
    redo: { decision },
    answer: { decision, accept: !rarely() },
    withdraw: { decision },
    hint: { decision },
    resign: { decision, seat },
    'close-vote': { decision },
    start: { without: rarely() ? [player] : [] },
    rematch: { fill: coin() },
    load: { text: saveFile, bots: coin(), ...(rarely() && { order: room.seats.map((each) => each.player).reverse() }) },
    'end-match': {},
    'set-game': { game: world.pick([...games.keys()]) },
    'set-options': { options: coin() ? { hero: 'Hal' } : {} },
    'set-phrases': {
      game: world.pick(['last-laugh', 'pass-the-picture']),
      phrases: rarely() ? [] : ['A cat', 'A <b>dog</b>'],
      only: coin(),
      add: coin(),
    },
    'add-bot': { bot },
    'add-seat': { name: 'Kid' },
    'take-seat': coin() ? { member } : { player },
    'remove-seat': { seat },
    'arrange-seats': { order: [...room.seats.keys()].reverse() },
    'shuffle-seats': {},
    'give-seat': { seat, to: world.pick([{ member }, { player }, { bot }]), keep: coin() },
    'reclaim-seat': {
      seat: Math.max(
        room.seats.findIndex(({ keptFor }) => keptFor === me),
        0,
      ),
    },
    'add-player': { name: 'Tot' },
    'remove-player': { player },
    rename: { name: world.pick(['Ann', 'Kid', 'Zoë']), ...(coin() && { player }) },
    'claim-player': { player: playerAway(room)?.id ?? player, beside: rarely() },
    'answer-claim': { member: claimantIn(room)?.id ?? member, accept: !rarely() },
    'reclaim-player': { player: movedFrom(room, me)?.id ?? player },
    'show-history': { entry: rarely() ? null : entry, album: rarely() },
    'delete-history': { entry },
    chat: {
      text: 'Hello',
      channel: world.pick([undefined, ...(room.match?.channels ?? []), rarely() ? 'out' : undefined]),
    },
    react: { reaction: 'clap' },
    configure: { settings },
    'pass-host': { member },
    'remove-member': { member },
    leave: {},
    'offer-pass': { pass: world.secret() },
  } satisfies Record<Exclude<Intent['type'], 'delete-room'>, object>;

  const types = Object.keys(fields).filter((type) => competes || !(type in ofTournaments)) as Intent['type'][];
  const drastic: Intent['type'][] = [
    'leave',
    'remove-member',
    'end-match',
    'resign',
    'end-tournament',
    'leave-tournament',
  ];
  const apt = aptIntents(situation);
  const wanted = types
    .filter((type) => world.wantedIntents.has(type))
    .flatMap((type) => [type, preparations[type] ?? type]);
  let type = chosen ?? world.pick(world.pick([apt, wanted, types].filter((list) => list.length > 0)));
  if (drastic.includes(type) && !wanted.includes(type) && !rarely()) type = 'chat';
  return { ...fields[type], type } as IntentBody;
}
