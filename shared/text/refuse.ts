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

/** Zod hands back only an issue's sentence, so that is what leads to its key. */
const issued = new Map<string, Reason>();

/** The `error` of a zod check. */
export const issue =
  (...cause: Cause) =>
  (): string => {
    const reason = because(...cause);
    issued.set(reason.message, reason);
    return reason.message;
  };

/** A sentence from zod, with its key if `issue` gave it one. */
export const reasonFor = (message: string): Reason => issued.get(message) ?? { message };

export const reasonIn = ({ issues, message }: ZodError) => reasonFor(issues[0]?.message ?? message);
