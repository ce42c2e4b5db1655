import type { Match, Room, Waiting } from '../../shared/room.ts';
import type { Game } from '../games/game.ts';
import { gameOf } from '../games/index.ts';
import { inOnePiece, withFields } from '../json.ts';
import type { MatchState } from '../match/match.ts';
import { viewMatch } from '../match/view.ts';
import { askers } from './playing.ts';
import { isSameTable, type RoomState, type World } from './state.ts';

/** What members see of a room, apart from what every move changes. */
function viewTable(room: RoomState, isOnline: World['isOnline']): Omit<Room, 'seq' | 'match'> {
  const { code, game, options, settings, host, seats } = room;
  const members = room.members.map(({ id, name, tv }) => ({ id, name, online: isOnline(id), tv }));
  return { code, game, options, settings, host, members, seats };
}

/**
 * Makes one room's `room` messages, as JSON, for as long as the same members are online. The table and the list of
 * legal moves are kept as text while they stay the same objects, so that a move does not serialise them again.
 */
export class RoomMessages {
  private latest: RoomState | undefined;
  private prepared: string | undefined;
  private table = '';
  private askers: number[] = [];
  private moves: Waiting['moves'] | undefined;
  private movesJson = '';
  private readonly isOnline: World['isOnline'];

  constructor(isOnline: World['isOnline']) {
    this.isOnline = isOnline;
  }

  /** Makes the message ahead of a commit, while the room is still in the processor's cache. */
  prepare(room: RoomState): void {
    this.prepared = inOnePiece(this.of(room));
  }

  of(room: RoomState): string {
    const { prepared } = this;
    this.prepared = undefined;
    if (prepared && room === this.latest) return prepared;
    if (!this.latest || !isSameTable(room, this.latest)) {
      this.table = inOnePiece(`["room",${JSON.stringify(viewTable(room, this.isOnline)).slice(0, -1)},"seq":`);
      this.askers = askers(room.seats);
    }
    this.latest = room;
    const match = room.match && this.matchJson(room.match, gameOf(room.game));
    return `${this.table}${room.seq},"match":${match}}]`;
  }

  private matchJson(match: MatchState, game: Game): string {
    const view: Partial<Match> = viewMatch(match, game, this.askers);
    let waiting = '';
    for (const { seat, moves } of view.waiting ?? []) {
      if (moves !== this.moves) [this.moves, this.movesJson] = [moves, inOnePiece(JSON.stringify(moves))];
      waiting += `${waiting && ','}{"seat":${seat},"moves":${this.movesJson}}`;
    }
    view.waiting = undefined;
    return withFields(view, `"waiting":[${waiting}],"events":[${match.events.join()}]`);
  }
}
