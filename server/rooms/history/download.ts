// All of a history that a member may open, as files. They are made one at a time, however many there are.
import { refuse } from '../../../shared/text/refuse.ts';
import type { Games } from '../../engine/game.ts';
import { asText, makeSheet } from '../../tournaments/csv.ts';
import type { AttachmentReader } from '../model/state.ts';
import { openableBy } from './access.ts';
import type { Draft } from './entries.ts';
import { shownOf, type Reader } from './reading.ts';
import { readContents, rowsOf, type Contents } from './stored.ts';

export interface HistoryFile {
  /** Made of ids, numbers and dates, so that every system takes it. */
  path: string;
  data: string | Buffer;
  date?: number;
}

type Heading = Draft['heading'] & { id?: string; endedAt?: number };

const IMAGE = /^data:image\/(png|jpeg|gif|webp);base64,/;
const COLUMNS = ['Entry', 'Ended (UTC)', 'Kind', 'Game', 'Players', 'Winners', 'Ending', 'Folder'];

const timeOf = (date: number | undefined) =>
  date === undefined ? '' : new Date(date).toISOString().slice(0, 16).replace('T', ' ');

function folderOf({ id, endedAt, kind, game, number }: Heading): string {
  const start = id === undefined ? `not-kept-${number}` : id.padStart(4, '0');
  return [start, timeOf(endedAt).slice(0, 10), game, kind === 'tournament' && kind].filter(Boolean).join('-');
}

function lineOf(heading: Heading, games: Games): string[] {
  const { id = '', endedAt, kind, game, players, winners, ending = '' } = heading;
  const names = (some: typeof players) => asText(some.map(({ name }) => name).join(', '));
  const won = players.filter(({ player }) => winners.includes(player));
  return [
    id,
    timeOf(endedAt),
    kind,
    games.get(game)?.title ?? game,
    names(players),
    names(won),
    ending,
    folderOf(heading),
  ];
}

/** A game may know how to draw its attachments. Otherwise an image is one already, and the rest is JSON. */
async function* attachedFiles(
  { game, players }: Heading,
  { view, attachmentIds = [] }: Contents,
  from: AttachmentReader,
  games: Games,
): AsyncGenerator<[name: string, data: string | Buffer]> {
  const read = async (id: string) => JSON.parse((await from.read(id)) ?? refuse('stale', 'attachment-gone')) as unknown;
  const definition = games.get(game)?.builtIn;
  if (view && definition?.historyFiles) {
    const names = players.map(({ name }) => name);
    for (const file of definition.historyFiles(view, names, attachmentIds)) {
      yield [file.name, file.text(file.attachment === undefined ? undefined : await read(file.attachment))];
    }
    return;
  }
  for (const id of attachmentIds) {
    const value = await read(id);
    const image = typeof value === 'string' ? IMAGE.exec(value) : null;
    if (image) yield [`${id}.${image[1]}`, Buffer.from(image.input.slice(image[0].length), 'base64')];
    else yield [`${id}.json`, JSON.stringify(value)];
  }
}

async function* filesOfEntry(heading: Heading, contents: Contents, from: AttachmentReader, games: Games) {
  const file = (name: string, data: HistoryFile['data']): HistoryFile => ({
    path: `${folderOf(heading)}/${name}`,
    data,
    date: heading.endedAt,
  });
  const { save, results, unfinished = {} } = contents;
  yield file('entry.json', JSON.stringify({ ...heading, ...shownOf(contents) }));
  if (save !== undefined) yield file('save.txt', save);
  if (results !== undefined) yield file('results.csv', results);
  for (const [index, text] of Object.entries(unfinished)) yield file(`unfinished-game-${index}.txt`, text);
  for await (const [name, data] of attachedFiles(heading, contents, from, games)) yield file(name, data);
}

/** `unkept` is what has finished and is still in the room, though the history had no space for it. */
export async function* filesOf(reader: Reader, unkept: Draft[], games: Games): AsyncGenerator<HistoryFile> {
  const mayOpen = openableBy(reader.room, reader.member);
  const lines: string[][] = [];
  for (const { heading, contents, attachments = {} } of unkept) {
    lines.push(lineOf(heading, games));
    yield* filesOfEntry(heading, { ...contents, attachmentIds: Object.keys(attachments) }, reader, games);
  }
  for await (const row of rowsOf(reader.room.history, reader)) {
    if (!mayOpen(row)) continue;
    const { present, version, bytes, ...heading } = row;
    lines.push(lineOf(heading, games));
    yield* filesOfEntry(heading, await readContents(row, reader), reader, games);
  }
  yield { path: 'history.csv', data: makeSheet([COLUMNS, ...lines.reverse()]) };
}
