// What passes between the server and a process that runs plug-ins. All of it is JSON.
import type { Roll } from '../../../shared/dev/state.ts';
import type { Problem } from '../../../shared/protocol/errors.ts';
import type { Runner } from '../../engine/runner.ts';
import type { RulesCode } from '../import-rules.ts';
import type { PluginDescription } from '../plugin.ts';

export interface Call {
  /** From 1. */
  id: number;
  game: string;
  name: keyof Runner;
  /** Without the dice or the assets, which the process supplies. */
  args: unknown[];
  /** The dice follow from this, so a call gives the same result if it has to be made again. */
  seed?: string;
  /** The first rolls. With this, the result lists every roll. */
  forced?: number[];
  room?: string;
}

/** The first message to a process. It never reads a game's own files, so an edit cannot reach a running server. */
export type Load = GameToLoad[];

export interface GameToLoad extends RulesCode {
  /** Known once the first process has run it. */
  id?: string;
}

/** `withdraw` takes back every call but the first, which the server still waits for whether or not it has begun. */
export type Order = Call | 'withdraw';

/** A mistake in a plug-in. `stack` has the frames that led to it, which are in its bundle. */
export interface Fault {
  method: string;
  message: string;
  stack?: string;
}

export type Result = { value: unknown; rolls?: Roll[] } | { problem: Problem } | { fault: Fault };

/** What came of running one game's rules. */
export type Loaded = { description: PluginDescription; builtOn: string[] } | { fault: Fault };

/** Calls are answered in the order that they were made. */
export type Report =
  | { type: 'loaded'; games: Loaded[] }
  | { type: 'answer'; result?: Result }
  | { type: 'late-fault'; fault: Fault; game?: string; room?: string };

/** What the watchdog finds when it is asked why a call is slow. */
export interface Sighting extends Omit<Fault, 'message'> {
  /** Of the call that is running; 0 if the code was started by one of the plug-in's own timers. */
  id: number;
  isOutOfMemory?: boolean;
}

/** The descriptor on which the server and the watchdog talk, a line at a time. */
export const WATCHDOG_PIPE = 4;
