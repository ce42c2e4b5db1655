import { complain } from '../../../shared/protocol/errors.ts';
import {
  decodePhraseList,
  makePhraseList,
  mayHaveHeading,
  MOST_LIST_BYTES,
  parsePhraseList,
} from '../../../shared/text/phrase-list.ts';
import { checkUnused, useFile, writeWhole } from '../files.ts';
import { isolate, sanitise } from '../sanitise.ts';
import type { Session } from '../session.ts';
import { count, plainAnswer } from '../wording.ts';
import { isHost, type Command } from './command.ts';
import { confirm } from './confirming.ts';
import { firstWord, pathAfter } from './naming.ts';

/** Enough for a title, a heading and a phrase. */
const ROWS_SHOWN = 3;

const quoted = (phrase: string) => `"${isolate(sanitise(phrase))}"`;

function describeList({ room }: Session): string {
  const kept = room.phrases?.[room.game];
  if (!kept) return 'The room has no phrases of its own for this game.';
  return `Phrases of the room's own: ${kept.count}, ${kept.only ? 'used alone' : "mixed with Parlour's"}.`;
}

const fetchList = async ({ backend, room }: Session) => (await backend.phrases?.(room.game)) ?? [];

const setPhrases = (session: Session, fields: { phrases: string[]; add?: true; only?: boolean }) =>
  session.send({ type: 'set-phrases', game: session.room.game, ...fields });

/** It replaces no file, since an earlier copy may hold what has been deleted since. */
async function save(session: Session, file: string): Promise<void> {
  const path = pathAfter('phrases save', file || complain('invalid', 'Type it like this: phrases save FILE'));
  checkUnused(path);
  const phrases = await fetchList(session);
  if (phrases.length === 0) return;
  writeWhole(path, makePhraseList(phrases));
  session.note([`Saved to ${sanitise(path)}.`]);
}

/** `typed` is a file, which `from N` may follow. */
async function addFile(session: Session, typed: string): Promise<void> {
  const [, file = typed, from] = /^(.*\S)\s+from\s+([1-9]\d*)$/i.exec(typed) ?? [];
  const path = pathAfter('phrases', file);
  async function add(bytes: Uint8Array) {
    const phrases = parsePhraseList(decodePhraseList(bytes)).slice(Number(from ?? 1) - 1);
    const first = phrases[0] ?? complain('invalid', 'There are no phrases to add.');
    if (!from && mayHaveHeading(path)) {
      const rows = phrases.slice(0, ROWS_SHOWN).map((phrase, at) => `${at + 1}. ${quoted(phrase)}`);
      const choice = `Say where the phrases start, as in: phrases ${file} from 2`;
      complain('invalid', `It may have a heading, since it begins ${rows.join(', ')}. ${choice}`);
    }
    await setPhrases(session, { phrases, add: true });
    session.note([`Read ${count(phrases.length, 'phrase')}, starting with ${quoted(first)}.`]);
  }
  await useFile(path, () => MOST_LIST_BYTES, add);
}

async function obey(session: Session, what: string): Promise<void> {
  const answer = plainAnswer(what);
  const [word, rest] = firstWord(what);
  if (answer === 'show')
    return session.note(sanitise(await fetchList(session)).map((phrase) => `  ${isolate(phrase)}`));
  if (word === 'save') return save(session, rest);
  if (answer === 'only' || answer === 'mixed')
    return setPhrases(session, { phrases: [], add: true, only: answer === 'only' });
  if (answer !== 'none') return addFile(session, what);
  await confirm(session, ["The room's own phrases for this game will be gone for good."]);
  return setPhrases(session, { phrases: [] });
}

export const phrasesCommand: Command = {
  usage: 'phrases [WHAT]',
  about: "the room's own phrases; WHAT is a FILE to add, show, save FILE, only, mixed or none",
  listed: (session) => isHost(session) && session.manifest.phrases !== undefined,
  async run(session, what) {
    if (what) await obey(session, what);
    session.note([describeList(session)]);
  },
};
