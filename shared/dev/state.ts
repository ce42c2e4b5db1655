// What `parlour dev` tells its page, over a Socket.IO namespace of its own.
import type { PluginInfo } from '../games/plugin.ts';
import type { Membership } from '../protocol/routes.ts';

export const DEV_NAMESPACE = '/dev';

export interface Roll {
  sides: number;
  value: number;
}

/** One device in the room. */
export interface Device {
  membership: Membership;
  name: string;
  tv: boolean;
  seat: number | null;
}

export interface Fault {
  /** `load`: the files as saved cannot be used, so the last ones that could are still running. */
  kind: 'load' | 'rules' | 'screen';
  message: string;
  /** `file` is from the working folder, `path` is whole, and `source` is the lines round it, from `firstLine`. */
  place?: { file: string; path: string; line: number; column: number; firstLine: number; source: string[] };
}

/** What became of the match after a reload or a replay. */
export type News =
  | { type: 'reloaded' | 'kept' | 'restarted' | 'stuck' | 'replayed' | 'rebuilt' }
  | { type: 'cut'; kept: number }
  | { type: 'no-example'; move: string };

export interface StepSummary {
  /** `start`, or the type of the engine's action. */
  type: string;
  seat?: number;
  move?: { type: string };
  rolls: Roll[];
}

export interface Snapshot {
  state: unknown;
  watcherView: unknown;
  /** By seat. Empty in an open game, where all see what a watcher does. */
  views: unknown[];
}

/** The step that the devices show. */
export interface ShownStep extends Snapshot {
  index: number;
  before?: Snapshot;
  /** What was sent for this step, and what it told. */
  move?: object;
  events: object[];
  waiting: { seat: number; moves: object[] }[];
  winners?: number[];
  timeLimit?: number;
}

export interface Controls {
  /** Empty for fresh luck. */
  seed: string;
  /** What the next calls of the dice give. */
  forcedRolls: number[];
  /** The members whose seats play by themselves. */
  atRandom: string[];
  runsTimers: boolean;
}

export interface DevState extends Controls {
  /** As it was given to the command. */
  path: string;
  game?: PluginInfo;
  /** Differs whenever the devices have to load their page again. */
  pageVersion: string;
  fault?: Fault;
  /** `at` is by the calendar. */
  news?: News & { at: number };
  devices: Device[];
  /** By seat. */
  names: string[];
  options: Record<string, unknown>;
  /** How many steps came before the first that is listed, and have been forgotten. */
  forgotten: number;
  steps: StepSummary[];
  shown?: ShownStep;
}
