// Refusals by key. Not for the browser, which has neither these tables nor a compiler for them.
import type { ZodError } from 'zod';
import { loadEach } from '../games/built-in.ts';
import type { Manifest } from '../games/catalogue.ts';
import { english } from './english.ts';
import { Refusal, type ErrorCode, type Reason } from '../protocol/errors.ts';
import { wordReason } from './reason.ts';
import client from './refusals/client.messages.ts';
import history from './refusals/history.messages.ts';
import input from './refusals/input.messages.ts';
import matches from './refusals/matches.messages.ts';
import rooms from './refusals/rooms.messages.ts';
import saves from './refusals/saves.messages.ts';
import server from './refusals/server.messages.ts';
import tournaments from './refusals/tournaments.messages.ts';

const common = { ...client, ...history, ...input, ...matches, ...rooms, ...saves, ...server, ...tournaments };

/** Each built-in game adds its own, in its refusals.messages.ts. */
export interface RefusalTables {
  common: typeof common;
}

type Table = Record<string, string>;

const ofGames = await loadEach(
  async (id) => ((await import(`../games/${id}/refusals.messages.ts`)) as { default: Table }).default,
);
const messages = Object.assign({}, common, ...Object.values(ofGames)) as Table;

/** A placeholder is one word after a brace, where a branch of a plural or select has several. */
type Word<Text> = Text extends `${string}${' ' | '#' | '{'}${string}` ? never : Text;
type NameAt<Text> = Text extends `${infer Inside}}${string}`
  ? Word<Inside extends `${infer Name},${string}` ? Name : Inside>
  : never;
type NamesIn<Message> = Message extends `${string}{${infer Rest}` ? NameAt<Rest> | NamesIn<Rest> : never;
type Value = NonNullable<Reason['values']>[string];
/** A game is worded by its title, and sent as its id. */
type Game = Pick<Manifest, 'id' | 'title'>;
type ValuesFor<Name extends string> = { [Each in Name]: Each extends 'game' | 'fileGame' ? Game : Value };

/** A key, and a value for each placeholder of its message. */
type KeyedIn<Each> = Each extends unknown
  ? {
      [Key in keyof Each]: [NamesIn<Each[Key]>] extends [never]
        ? [key: Key]
        : [key: Key, ValuesFor<NamesIn<Each[Key]>>];
    }[keyof Each]
  : never;
type Keyed = KeyedIn<RefusalTables[keyof RefusalTables]>;

/** A key with its values, or a reason that is in words already, such as a plug-in's. */
export type Cause = Keyed | [Reason];

const inEnglish = {
  format: (key: string, values: Record<string, string | number>) => english(messages[key] ?? key, values),
  text: (text: string) => text,
  alternatives: (list: string[]) => list.join(' or '),
};

const isGame = (value: Value | Game): value is Game => typeof value === 'object' && !Array.isArray(value);

export function because(...[key, given]: Cause): Reason {
  if (typeof key !== 'string') return key;
  const entries = Object.entries<Value | Game>(given ?? {});
  const values = Object.fromEntries(entries.map(([name, value]) => [name, isGame(value) ? value.id : value]));
  const games = entries.flatMap(([, value]) => (isGame(value) ? value : []));
  const title = (id: string) => games.find((game) => game.id === id)?.title ?? id;
  return { message: wordReason(key, values, { ...inEnglish, title }), key, ...(given && { values }) };
}

export function refuse(code: ErrorCode, ...cause: Cause): never {
  throw new Refusal(code, because(...cause));
}

/** The `error` of a zod check. Zod carries only a string, so the whole reason goes through it as JSON. */
export const issue =
  (...cause: Cause) =>
  (): string =>
    JSON.stringify(because(...cause));

/** The reason in a zod issue's message. A check that does not use `issue` gives a plain sentence, with no key. */
export function readIssue(message: string): Reason {
  try {
    return JSON.parse(message) as Reason;
  } catch {
    return { message };
  }
}

export const reasonIn = ({ issues }: ZodError) => readIssue(issues[0]?.message ?? 'That is not right.');
