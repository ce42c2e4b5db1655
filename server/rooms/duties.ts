import type { Bot, Move } from '../../shared/games/index.ts';
import { limits } from '../../shared/limits.ts';
import { holderOf } from '../../shared/seats.ts';
import { gameOf } from '../games/index.ts';
import { closeVote, playMove, timeOut } from '../match/match.ts';
import { heirs } from './membership.ts';
import { isPlaying, turnOf, withMatch, type RoomState, type World } from './state.ts';

/** Since when a member has been offline; Infinity while they are online. */
export type AwaySince = (member: string) => number;

/** A change that falls due by itself. It follows from the room and from who is online, so any node can make it. */
interface Duty {
  at: number;
  perform(world: World): RoomState;
}

function turnTimer(room: RoomState): Duty | undefined {
  const { match } = room;
  if (match?.deadline === undefined) return undefined;
  return { at: match.deadline, perform: (world) => withMatch(room, timeOut(match, turnOf(room, world))) };
}

function abandonedVote(room: RoomState, awaySince: AwaySince): Duty | undefined {
  const { match, seats } = room;
  const game = gameOf(room.game);
  if (!match || !game.votes?.hasBallot(match.state) || !isPlaying(room)) return undefined;
  const lastSeen = Math.max(...game.waiting(match.state).map(({ seat }) => awaySince(holderOf(seats[seat]) ?? '')));
  if (lastSeen === Infinity) return undefined;
  return {
    at: lastSeen + limits.voteGraceMs,
    perform: (world) => withMatch(room, closeVote(match, turnOf(room, world))),
  };
}

function hostChange(room: RoomState, awaySince: AwaySince): Duty | undefined {
  const { host, awayHost } = room;
  if (awayHost !== undefined && awaySince(awayHost) === Infinity) {
    return { at: 0, perform: () => ({ ...room, host: awayHost, awayHost: undefined }) };
  }
  if (awaySince(host) === Infinity) return undefined;
  const heir = heirs(room).find((member) => awaySince(member) === Infinity);
  if (heir === undefined) return undefined;
  return {
    at: awaySince(host) + limits.hostGraceMs,
    perform: () => ({ ...room, host: heir, awayHost: awayHost ?? host }),
  };
}

const sooner = (a: Duty | undefined, b: Duty | undefined) => (a && (!b || a.at <= b.at) ? a : b);

export function nextDuty(room: RoomState, awaySince: AwaySince): Duty | undefined {
  return sooner(hostChange(room, awaySince), sooner(turnTimer(room), abandonedVote(room, awaySince)));
}

export interface BotTurn {
  /** Differs whenever an answer to the one before would be out of date. */
  name: string;
  seat: number;
  bot: Bot;
}

export function botTurn({ game, match, seats }: RoomState): BotTurn | undefined {
  if (!match || !seats.some((seat) => 'bot' in seat)) return undefined;
  for (const { seat: number } of gameOf(game).waiting(match.state)) {
    const seat = seats[number];
    if (seat && 'bot' in seat)
      return { name: JSON.stringify([match.decision, number, seat.bot]), seat: number, bot: seat.bot };
  }
  return undefined;
}

/** An answer that comes after its turn has passed is dropped. */
export function playBotMove(room: RoomState, turn: BotTurn, move: Move, world: World): RoomState {
  if (!room.match || botTurn(room)?.name !== turn.name) return room;
  return withMatch(room, playMove(room.match, turn.seat, move, turnOf(room, world)));
}
