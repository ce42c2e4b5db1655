import { isDeepStrictEqual } from 'node:util';
import { highestEvent } from '../../server/engine/match/events.ts';
import { tagOf } from '../../server/engine/tag.ts';
import { findReceipt } from '../../server/rooms/model/receipts.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import { countSoFar, tableNumberOf } from '../../server/rooms/model/tables.ts';
import { standpointOf, viewRoom } from '../../server/rooms/view/member-view.ts';
import type { Intent } from '../../shared/protocol/intents.ts';
import type { Answer } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { isGuest } from '../../shared/protocol/seats.ts';
import { checkSilence } from './chat-checks.ts';
import type { Cluster } from './cluster.ts';
import { checkClocks, checkTournament } from './tournament-checks.ts';
import { checkDevices } from './device-checks.ts';
import { checkSecrets, checkTwins } from './secrets.ts';
import type { World } from './world.ts';

export interface Sent {
  member: string;
  intent: Intent;
  /** Every answer that a node gave, the lost ones too. */
  answers: Answer[];
}

/** What a client is shown has been stored, and never goes back within one connection. */
export function checkShown(world: World, { history }: Cluster, member: string, shown: Room, before?: Room): void {
  checkSecrets(world, member, shown);
  const stored = history.get(shown.code)?.[shown.seq - 1];
  const online = new Set(shown.members.filter((each) => each.online).map(({ id }) => id));
  const view = stored && viewRoom(stored, standpointOf(stored, member), online);
  const expected = JSON.stringify({ ...view, scoreboard: undefined, tournament: undefined });
  const json = JSON.stringify(shown);
  // Comparing texts is far quicker, but a patch can leave fields in another order.
  const isStored = json === expected || isDeepStrictEqual(shown, JSON.parse(expected));
  world.require(isStored, () => `Shown but not stored: ${json}`);
  world.require(shown.seq >= (before?.seq ?? 0), () => `${shown.code} went back to seq ${shown.seq}`);
}

/** Whether a member has been shown all that concerns them, which another table's moves do not. */
export function isUpToDate({ history }: Cluster, member: string, shown: Room): boolean {
  const states = history.get(shown.code)!;
  const [then, now] = [states[shown.seq - 1], states.at(-1)!].map((room) => ({
    ...viewRoom(room, standpointOf(room, member), new Set()),
    seq: 0,
  }));
  return isDeepStrictEqual(then, now);
}

/** No intent is applied twice, and an acknowledged one is there, where its answer says and on its own question. */
export function checkSent(world: World, states: RoomState[], { member, intent, answers }: Sent): void {
  const tag = tagOf(intent.id);
  const applied = states.filter((state) => findReceipt(state, member, tag) === state.seq).map(({ seq }) => seq);
  const describe = () =>
    `${JSON.stringify(intent)} was applied at [${applied}] and answered ${JSON.stringify(answers)}`;
  world.require(applied.length <= 1, describe);
  for (const answer of answers.filter((each) => each.ok)) {
    const [before, after] = states.slice(answer.seq - 2, answer.seq);
    const hasLeft = !after.members.some(({ id }) => id === member);
    const [was, is] = [before, after].map(({ tables }) => tables[tableNumberOf(before, member)]?.match);
    world.require(hasLeft || applied[0] === answer.seq, describe);
    if ('decision' in intent) world.require(was?.decision === intent.decision, describe);
    // A draw in a knockout is replayed at once.
    // In a game with secrets a move may be told to nobody.
    if (intent.type === 'move' && before.game.open)
      world.require(!is || is.number > was!.number || highestEvent(is) > highestEvent(was!), describe);
  }
}

function checkPeople(room: RoomState, require: (holds: boolean, rule: string) => void): void {
  const members = room.members.map(({ id }) => id);
  const seats = room.tables.flatMap((table) => table.seats);
  const seated = seats.map(({ player }) => player);
  const people = room.players.filter(({ bot, left }) => !bot && !left);
  const isDistinct = (list: unknown[]) => new Set(list).size === list.length;
  require(members.length === 0 || [room.host, room.owner].every((id) => members.includes(id)), 'the host is a member');
  require(isDistinct(room.players.map(({ id }) => id)), 'players have ids of their own');
  require(people.every(({ member }) => members.includes(member!)), 'people are at the devices of members');
  require(isDistinct(people.filter((each) => !isGuest(each)).map(({ member }) => member)), 'a member has one self');
  require(isDistinct(seated), 'a player has at most one seat');
  require(seated.every((player) => room.players.some(({ id }) => id === player)), 'only players have seats');
  require(people.every(({ id }) => seated.includes(id) !== room.queue.includes(id)), 'people sit or queue');
  require(seats.every(({ keptFor = [] }) =>
    keptFor.every((id) => room.queue.includes(id)),
  ), 'seats are kept for the queue');
  require(room.scoreboard.standings.every(({ played, wins }) => wins >= 0 && wins <= played), 'standings add up');
}

export function checkHistory(world: World, states: RoomState[]): void {
  const decisions = new Set<number>();
  for (const [index, room] of states.entries()) {
    const require = (holds: boolean, rule: string) =>
      world.require(holds, () => `${room.code} at seq ${room.seq}: ${rule}`);
    const before = states[index - 1];
    require(room.seq === index + 1, 'seq rises by one');
    require(!before || countSoFar(room).events >= countSoFar(before).events, 'events are numbered in order');
    checkPeople(room, require);
    checkDevices(room, before, require);
    checkTournament(room, before, require);
    checkClocks(room, before, require);
    checkTwins(room, before, require);
    checkSilence(room, before, require);
    for (const [number, { seats, match }] of room.tables.entries()) {
      require(seats.length <= room.game.seats.max, 'the seats fit the game');
      const { audienceChoices = {}, audienceMoves = [] } = match?.facts ?? {};
      const isOffered = (move: unknown) => audienceMoves.some((offer) => isDeepStrictEqual(offer, move));
      const staysOnOffer = room.game.id === 'quest' || room.game.id === 'pass-the-picture';
      require(!staysOnOffer ||
        Object.values(audienceChoices).every(isOffered), 'no watcher’s vote outlasts its question');
      if (!match || match.decision === before?.tables[number]?.match?.decision) continue;
      require(!decisions.has(match.decision), 'no decision is used twice');
      decisions.add(match.decision);
    }
  }
}
