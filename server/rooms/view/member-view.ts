// All that a socket is sent of a room, apart from its chat. A game's secrets are kept or leaked here.
import type { MemberView } from '../../../shared/protocol/messages.ts';
import type { Member, Player } from '../../../shared/protocol/room.ts';
import { viewMatch } from '../../engine/match/view.ts';
import { areAttachmentsPrivate } from '../history/access.ts';
import type { HistoryState } from '../model/history.ts';
import { findMember } from '../model/members.ts';
import { findById, memoise } from '../model/memoise.ts';
import { askers, claimantOf, describeSeat, seatsHeld, watcherAt } from '../model/seats.ts';
import type { MemberState, RoomState, SeatState } from '../model/state.ts';
import { tableAt, tableNumberOf } from '../model/tables.ts';
import { allowsTakebacks, viewTournament } from '../tournament/current.ts';
import { viewWall } from './tournament.ts';

/** All about a member that bears on what they see. Members with the same standpoint share one view. */
export interface Standpoint {
  table: number;
  /** The seat whose secrets they are shown. */
  seat: number | null;
  /** Set if the game has something for watchers, and they are one. */
  watcher?: string;
  /** Set if a seat is kept for them, and for someone else since. */
  claimant?: string;
  /** The match ended before they came, and its attachments are not for them. */
  isLate: boolean;
  /** They are shown every table of a tournament. */
  wall: boolean;
}

/** Whole messages would repeat every board with each move, so the wall comes only as patches. */
const seesWall = (room: RoomState, member: string, patches = false) =>
  patches && room.tournament !== null && findMember(room, member)?.tv === true;

export function standpointOf(room: RoomState, member: string, patches = false): Standpoint {
  const number = tableNumberOf(room, member);
  const table = tableAt(room, number);
  const seat = room.game.open ? null : (seatsHeld(room, table, member)[0] ?? null);
  const hasEarlierClaim = table.seats.some(
    (each) => each.keptFor && claimantOf(room, each, member) !== claimantOf(room, each),
  );
  const hasAudience = table.match?.facts.audienceMoves ?? table.match?.facts.audienceChoices;
  return {
    table: number,
    seat,
    watcher: hasAudience && watcherAt(room, table, member),
    claimant: hasEarlierClaim ? member : undefined,
    isLate: areAttachmentsPrivate(room, member, table.match),
    wall: seesWall(room, member, patches),
  };
}

/** A name alone suggests "That's me" only while its player is offline, which may be some time after the join. */
function viewClaim(claim: Member['claim'], players: Player[], online: ReadonlySet<string>): Member['claim'] {
  const player = claim && findById(players, claim.player);
  if (!claim || !player || player.left) return claim;
  return claim.asked || !online.has(player.member ?? '') ? { ...claim, name: undefined } : undefined;
}

const viewMembers = memoise((members: MemberState[], players: Player[], online: ReadonlySet<string>): Member[] =>
  members.map(({ table, claim, ...member }) => ({
    ...member,
    claim: viewClaim(claim, players, online),
    online: online.has(member.id),
  })),
);

const viewSeats = memoise((seats: SeatState[], players: Player[], claimant: string | undefined) =>
  seats.map((seat) => describeSeat({ players }, seat, claimant)),
);

const viewPhrases = memoise((phrases: RoomState['phrases']) => {
  const counts = Object.entries(phrases).flatMap(([game, own]) =>
    own ? [[game, { count: own.list.length, only: own.only }] as const] : [],
  );
  return counts.length > 0 ? Object.fromEntries(counts) : undefined;
});

const viewHistory = memoise(({ revision, full, shown }: HistoryState) => ({ revision, full, shown }));

/** A field is the same object as in the last view if what it is made from is, which spares the patch comparing it. */
export function viewRoom(room: RoomState, standpoint: Standpoint, online: ReadonlySet<string>): MemberView {
  const { code, seq, game, options, settings, host, owner, players, queue, scoreboard, tournament } = room;
  const table = tableAt(room, standpoint.table);
  const { seats, match } = table;
  const shown =
    match &&
    viewMatch(
      match,
      game,
      standpoint.seat,
      allowsTakebacks(room, table) ? askers(room, seats) : [],
      standpoint.watcher,
    );
  return {
    code,
    seq,
    game: game.id,
    options,
    phrases: viewPhrases(room.phrases),
    settings,
    host,
    owner: owner === host ? undefined : owner,
    lasting: room.lasting,
    members: viewMembers(room.members, players, online),
    players,
    queue,
    seats: viewSeats(seats, players, standpoint.claimant),
    match: shown && standpoint.isLate ? { ...shown, attachmentsPrivate: true } : shown,
    history: viewHistory(room.history),
    scoreboard,
    tournament: tournament && viewTournament(tournament, game.id),
    wall: standpoint.wall ? viewWall(room.tables, game) : undefined,
  };
}
