import { complain } from '../../../shared/protocol/errors.ts';
import type { OpenedEntry } from '../../../shared/protocol/history.ts';
import { pastRoom } from '../../connection/past-room.ts';
import { checkUnused, writeWhole } from '../files.ts';
import { terminalGameOf } from '../games/index.ts';
import { describeEntry, historyTable, wordEvening } from '../history-news.ts';
import { introduce } from '../match-news.ts';
import { sanitise } from '../sanitise.ts';
import { sceneOf } from '../scene.ts';
import type { Session } from '../session.ts';
import { describePairing, ownPlayers, standingsTable } from '../tournament-tables.ts';
import { plainAnswer } from '../wording.ts';
import { offerDownload, saveTo, type Command } from './command.ts';
import { firstWord, pathAfter } from './naming.ts';

/** About a screenful. */
const LISTED = 15;
const USAGE = 'history, or history and then before ENTRY, open ENTRY, save ENTRY FILE or zip FILE';

const historyOf = ({ backend }: Session) => backend.history ?? complain('illegal', 'Only a server keeps a history.');
const required = (text: string) => text || complain('invalid', `Type it like this: ${USAGE}`);

async function list(session: Session, before?: string): Promise<void> {
  const { entries, more } = sanitise(await historyOf(session).page(before));
  const shown = entries.slice(0, LISTED);
  const last = shown.at(-1);
  if (!last) return session.note([before ? 'Nothing is older.' : 'No match has been finished yet.']);
  const older = more || entries.length > LISTED ? [`Type history before ${last.id} for older ones.`] : [];
  session.note([...historyTable(shown, session.catalogue), 'Type history open and a number to see one.', ...older]);
}

function retell(session: Session, entry: OpenedEntry): string[] {
  const { tournament, game, record } = entry;
  const { room, backend, terminal } = session;
  if (tournament) {
    const games = tournament.games.map(
      (each) => `  ${each.entry ? `${each.entry}. ` : ''}${describePairing(tournament, each, room)}`,
    );
    return [...standingsTable(tournament, ownPlayers(room, backend.member)), 'Games:', ...games];
  }
  const manifest = session.catalogue.get(game);
  const review = record ? [`Review: ${session.linkTo(`review/${game}/${record}`)}`] : [];
  if (!manifest) return ['This server no longer has this game, so only the result can be shown.'];
  const past = sceneOf(pastRoom(room, entry), manifest, backend, terminal);
  if (!past?.match.outcome) return record ? review : ['Only the result of this match was kept.'];
  const scene = { ...past, mine: [] };
  const played = terminalGameOf(manifest);
  return [
    ...introduce(scene),
    ...(played.story?.(scene) ?? []),
    ...played.draw(scene, true),
    ...played.verdict(past.match.outcome, scene),
    ...review,
  ];
}

async function open(session: Session, id: string): Promise<void> {
  const entry = sanitise(await historyOf(session).entry(id));
  session.note([
    `${wordEvening(entry.endedAt)}. ${describeEntry(entry, session.catalogue)}.`,
    ...retell(session, entry),
  ]);
}

async function save(session: Session, text: string): Promise<void> {
  const [id, file] = firstWord(text);
  const path = pathAfter('history save ENTRY', required(file));
  const history = historyOf(session);
  if ((await history.entry(id)).kind === 'match')
    saveTo(session, path, await history.saveFile(id).catch(offerDownload));
  else saveTo(session, path, await history.results(id), 'a table of results');
}

/** It replaces no file, since an earlier download may hold what has been deleted since. */
async function download(session: Session, file: string): Promise<void> {
  const path = pathAfter('history zip', file);
  checkUnused(path);
  const zip = await historyOf(session).zip();
  writeWhole(path, new Uint8Array(await zip.arrayBuffer()));
  session.note([`Saved to ${sanitise(path)}.`]);
}

export const historyCommand: Command = {
  usage: 'history [WHAT]',
  about: 'list what was played; WHAT is before ENTRY, open ENTRY, save ENTRY FILE or zip FILE',
  run(session, text) {
    const [word, rest] = firstWord(text);
    if (word === '') return list(session);
    if (word === 'before') return list(session, plainAnswer(required(rest)));
    if (word === 'open') return open(session, plainAnswer(required(rest)));
    if (word === 'save') return save(session, rest);
    if (word === 'zip') return download(session, required(rest));
    return complain('invalid', `Type it like this: ${USAGE}`);
  },
};
