// Refusals by key. Not for the browser, which has neither these tables nor a compiler for them.
import type { ZodError } from 'zod';
import { english } from './english.ts';
import { Refusal, type ErrorCode, type Reason } from '../protocol/errors.ts';
import { titleOf } from '../games/catalog.ts';
import { wordReason } from './reason.ts';
import client from './refusals/client.messages.ts';
import connectFour from './refusals/connect-four.messages.ts';
import input from './refusals/input.messages.ts';
import matches from './refusals/matches.messages.ts';
import quest from './refusals/quest.messages.ts';
import rooms from './refusals/rooms.messages.ts';
import saves from './refusals/saves.messages.ts';
import server from './refusals/server.messages.ts';
import teaParty from './refusals/tea-party.messages.ts';
import tournaments from './refusals/tournaments.messages.ts';

const messages = {
  ...client,
  ...connectFour,
  ...input,
  ...matches,
  ...quest,
  ...rooms,
  ...saves,
  ...server,
  ...teaParty,
  ...tournaments,
};

type RefusalKey = keyof typeof messages;

/** A placeholder is one word after a brace, where a branch of a plural or select has several. */
type Word<Text> = Text extends `${string}${' ' | '#' | '{'}${string}` ? never : Text;
type NameAt<Text> = Text extends `${infer Inside}}${string}`
  ? Word<Inside extends `${infer Name},${string}` ? Name : Inside>
  : never;
type NamesIn<Message> = Message extends `${string}{${infer Rest}` ? NameAt<Rest> | NamesIn<Rest> : never;
type Placeholder<Key extends RefusalKey> = NamesIn<(typeof messages)[Key]>;
type Value = NonNullable<Reason['values']>[string];

/** A key, and a value for each placeholder of its message. */
type Keyed = {
  [Key in RefusalKey]: [Placeholder<Key>] extends [never] ? [key: Key] : [key: Key, Record<Placeholder<Key>, Value>];
}[RefusalKey];

/** A key with its values, or a reason that is in words already, such as a plug-in's. */
export type Cause = Keyed | [Reason];

const inEnglish = {
  format: (key: string, values: Record<string, string | number>) => english(messages[key as RefusalKey], values),
  title: titleOf,
  text: (text: string) => text,
  alternatives: (list: string[]) => list.join(' or '),
};

export function because(...[key, values]: Cause): Reason {
  return typeof key === 'string'
    ? { message: wordReason(key, values ?? {}, inEnglish), key, ...(values && { values }) }
    : key;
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
