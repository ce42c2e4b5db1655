import { z } from 'zod';
import { manifest } from '../../../shared/games/wolves-at-the-door/manifest.ts';
import {
  chapter,
  night,
  pace,
  phase,
  role,
  seat,
  type Event,
  type Role,
} from '../../../shared/games/wolves-at-the-door/schemas.ts';
import type { Step as AnyStep } from '../../engine/definition.ts';

const bySeat = <Item extends z.ZodType>(item: Item) => z.array(item).min(manifest.seats.min).max(manifest.seats.max);

export const stateSchema = z.object({
  pace,
  phase,
  round: z.int().nonnegative(),
  roles: bySeat(role),
  alive: bySeat(z.boolean()),
  resigned: z.array(seat),
  /** By seat, in this phase. Null for one that has not answered, or is out. */
  answers: bySeat(z.union([seat, z.enum(['ready', 'abstain'])]).nullable()),
  /** What everyone has been told. Views hold it as it is, so no secret may go in. */
  story: z.array(chapter),
  nights: z.array(night),
  /** By seat, whom it has guessed to be wolves since it went out. */
  suspects: bySeat(z.array(seat)),
  /** Each watcher's one suspect, the latest last. */
  watchers: z.array(z.object({ watcher: z.string(), seat })),
});

export type State = z.output<typeof stateSchema>;
export type Step = AnyStep<State, Event>;

export const living = ({ alive }: State) => [...alive.keys()].filter((each) => alive[each]);

export const isWolf = ({ roles }: State, each: number) => roles[each] === 'wolf';

export const livingWolves = (state: State) => living(state).filter((each) => isWolf(state, each));

export const undecided = (state: State) => living(state).filter((each) => state.answers[each] === null);

export function roleOf({ roles }: State, each: number): Role {
  const found = roles[each];
  if (!found) throw new Error(`Seat ${each} has no role.`);
  return found;
}
