import type { DevState, ShownStep, Snapshot, StepSummary } from '../../shared/dev/state.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { limits } from '../../shared/limits.ts';
import { findMember } from '../rooms/model/members.ts';
import { playerIn, seatsHeld } from '../rooms/model/seats.ts';
import type { RoomState } from '../rooms/model/state.ts';
import { firstTable } from '../rooms/model/tables.ts';
import type { RecordedStep } from './recorder.ts';
import type { Timeline } from './timeline.ts';

const requestOf = ({ cause }: RecordedStep) => (cause && 'request' in cause ? cause.request : undefined);

function summarise(step: RecordedStep): StepSummary {
  const request = requestOf(step);
  const rolls = step.rolls.slice(0, limits.devRolls);
  if (!request) return { type: 'start', rolls };
  const move = 'move' in request ? (request.sent ?? request.move) : undefined;
  return {
    type: request.type,
    seat: 'seat' in request ? request.seat : undefined,
    // The list is sent after every move, so it leaves out moves that carry drawings.
    move: move && Object.keys(step.attached ?? {}).length > 0 ? { type: move.type } : move,
    rolls,
  };
}

const snapshotOf = ({ position, facts }: RecordedStep): Snapshot => ({
  state: position.state,
  watcherView: facts.view,
  views: facts.seatViews ?? [],
});

function show(step: RecordedStep, index: number): ShownStep {
  const { facts, previous, events = [] } = step;
  return {
    ...snapshotOf(step),
    index,
    before: previous && snapshotOf(previous),
    move: summarise(step).move,
    events,
    waiting: facts.waiting,
    winners: facts.outcome?.winners,
    timeLimit: facts.timeLimit,
  };
}

/** The room with all its secrets. */
export function viewDevRoom(
  room: RoomState | undefined,
  memberships: Membership[],
  { steps, current, index, forgotten }: Timeline,
): Pick<DevState, 'devices' | 'names' | 'options' | 'steps' | 'forgotten' | 'shown'> {
  if (!room) return { devices: [], names: [], options: {}, steps: [], forgotten: 0 };
  const table = firstTable(room);
  return {
    devices: memberships.flatMap((membership) => {
      const member = findMember(room, membership.member);
      const [seat = null] = seatsHeld(room, table, membership.member);
      return member ? { membership, name: member.name, tv: !!member.tv, seat } : [];
    }),
    names: table.seats.map((seat) => playerIn(room, seat).name),
    options: room.options,
    steps: steps.map(summarise),
    forgotten,
    shown: current && show(current, index),
  };
}
