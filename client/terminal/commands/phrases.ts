import { decodePhraseList, MOST_LIST_BYTES, parsePhraseList } from '../../../shared/text/phrase-list.ts';
import { useFile } from '../files.ts';
import type { Session } from '../session.ts';
import { plainAnswer } from '../wording.ts';
import { isHost, type Command } from './command.ts';
import { confirm } from './confirming.ts';
import { pathAfter } from './naming.ts';

function describeList({ room }: Session): string {
  const kept = room.phrases?.[room.game];
  if (!kept) return 'The room has no phrases of its own for this game.';
  return `Phrases of the room's own: ${kept.count}, ${kept.only ? 'used alone' : "mixed with Parlour's"}.`;
}

async function change(session: Session, what: string): Promise<void> {
  const intent = { type: 'set-phrases', game: session.room.game } as const;
  const word = plainAnswer(what);
  if (word === 'only' || word === 'mixed')
    return session.send({ ...intent, phrases: [], add: true, only: word === 'only' });
  if (word === 'none') {
    await confirm(session, ["The room's own phrases for this game will be gone for good."]);
    return session.send({ ...intent, phrases: [] });
  }
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  await useFile(
    pathAfter('phrases', what),
    () => MOST_LIST_BYTES,
    (bytes) => session.send({ ...intent, phrases: parsePhraseList(decodePhraseList(bytes, locale)), add: true }),
  );
}

export const phrasesCommand: Command = {
  usage: 'phrases [WHAT]',
  about: "add a FILE to the room's own phrases; use them only or mixed; or have none",
  listed: (session) => isHost(session) && session.manifest.phrases !== undefined,
  async run(session, what) {
    if (what) await change(session, what);
    session.note([describeList(session)]);
  },
};
