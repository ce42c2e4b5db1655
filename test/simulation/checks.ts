import { findReceipt, tagOf } from '../../server/rooms/receipts.ts';
import type { RoomState } from '../../server/rooms/state.ts';
import { RoomMessages } from '../../server/rooms/room-message.ts';
import { catalog } from '../../shared/games/catalog.ts';
import type { Intent } from '../../shared/intents.ts';
import type { Answer } from '../../shared/messages.ts';
import type { Room } from '../../shared/room.ts';
import { holderOf } from '../../shared/seats.ts';
import type { Cluster } from './cluster.ts';
import type { World } from './world.ts';

export interface Sent {
  member: string;
  intent: Intent;
  /** Every answer that a node gave, the lost ones too. */
  answers: Answer[];
}

/** What a client is shown has been stored, and never goes back within one connection. */
export function checkShown(world: World, { history }: Cluster, shown: Room, before: Room | undefined): void {
  const stored = history.get(shown.code)?.[shown.seq - 1];
  const isOnline = (member: string) => shown.members.some(({ id, online }) => id === member && online);
  const isStored = stored !== undefined && new RoomMessages(isOnline).of(stored) === JSON.stringify(['room', shown]);
  world.require(isStored, () => `Shown but not stored: ${JSON.stringify(shown)}`);
  world.require(shown.seq >= (before?.seq ?? 0), () => `${shown.code} went back to seq ${shown.seq}`);
}

/** No intent is applied twice, and an acknowledged one is there, where its answer says and on its own question. */
export function checkSent(world: World, states: RoomState[], { member, intent, answers }: Sent): void {
  const applied = states
    .filter((state) => findReceipt(state, member, tagOf(intent.id)) === state.seq)
    .map(({ seq }) => seq);
  const describe = () =>
    `${JSON.stringify(intent)} was applied at [${applied}] and answered ${JSON.stringify(answers)}`;
  world.require(applied.length <= 1, describe);
  for (const answer of answers.filter((each) => each.ok)) {
    const [before, after] = states.slice(answer.seq - 2);
    const hasLeft = !after.members.some(({ id }) => id === member);
    world.require(hasLeft || applied[0] === answer.seq, describe);
    if ('decision' in intent) world.require(before.match?.decision === intent.decision, describe);
    if (intent.type === 'move') world.require(after.match!.lastEvent > before.match!.lastEvent, describe);
  }
}

export function checkHistory(world: World, states: RoomState[]): void {
  const latest = { decision: 0, event: 0 };
  for (const [index, { code, seq, game, host, members, seats, match }] of states.entries()) {
    const require = (holds: boolean, rule: string) => world.require(holds, () => `${code} at seq ${seq}: ${rule}`);
    const ids = members.map(({ id }) => id);
    require(seq === index + 1, 'seq rises by one');
    require(ids.length === 0 || ids.includes(host), 'the host is a member');
    require(seats.length <= catalog[game].maxSeats, 'the seats fit the game');
    require(seats.every((seat) => [undefined, ...ids].includes(holderOf(seat))), 'only members hold seats');
    if (!match) continue;
    const isSameQuestion = match.decision === states[index - 1]?.match?.decision;
    require(isSameQuestion || match.decision > latest.decision, 'no decision is used twice');
    require(match.lastEvent >= latest.event, 'events are numbered in order');
    Object.assign(latest, { decision: match.decision, event: match.lastEvent });
  }
}
