import type { Manifest } from '../../../shared/games/catalogue.ts';
import type { SavedPlayer } from '../../../shared/protocol/routes.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { checkSaveTextSize } from '../../../shared/text/save-size.ts';
import { GameFault, type Games, type InstalledGame } from '../game.ts';
import type { Described } from '../step.ts';
import type { SaveLine } from '../definition.ts';
import { lineWithKey, quote, refuseLine } from './save-format.ts';
import { isClockLine, readClocks, writeClocks, type SavedClocks } from './clocks.ts';
import { linesIn } from './lines.ts';
import { isPlayerLine, readPlayers, writePlayers } from './players.ts';

const VERSION = 1;
const HEADING = /^parlour save file\b.{0,3}?version\b:? ?(.*)$/i;

export interface SaveFile {
  game: InstalledGame;
  /** The game's own lines. */
  body: SaveLine[];
  seats: number;
  /** By seat; null where the file names none, as in a bare list of moves. */
  players: SavedPlayer[] | null;
  timing?: SavedClocks;
}

type Heading = Pick<SaveFile, 'players' | 'timing'> & { game: Manifest };

/** `body` is what the game writes of its position. */
export function makeSaveFile({ game, players, timing }: Heading, body: string[]): string {
  return [
    `Parlour save file, version ${VERSION}`,
    // A plug-in's title may be another game's too.
    `Game: ${game.plugin ? game.id : game.title}`,
    ...writePlayers(players ?? []),
    ...(timing ? writeClocks(timing) : []),
    '',
    ...body,
    '',
  ].join('\n');
}

/** Refuses a file that is past the limits of reading, as a game's own notation can be. */
export function requireLoadable(text: string): string {
  try {
    checkSaveTextSize(text);
    Array.from(linesIn(text));
    return text;
  } catch {
    return refuse('illegal', 'save-too-large');
  }
}

/** The version that a line states, if it states one. */
function versionIn({ key, value }: SaveLine): string | undefined {
  return key === 'version' ? value : HEADING.exec(key ? `${key}: ${value}` : value)?.[1];
}

/** Done as each line is read, since a newer file may differ in any way, its length included. */
function checkVersion(line: SaveLine): SaveLine {
  const stated = versionIn(line);
  if (stated === undefined) return line;
  const version = Number(/^(\d+(?:\.\d+)?)[ .,;]*$/.exec(stated)?.[1]);
  if (version > VERSION) {
    refuseLine(line, 'file-too-new', { version, known: VERSION });
  }
  if (version !== VERSION) refuseLine(line, 'file-bad-version', { text: quote(stated) });
  return line;
}

/** Whatever stands above the heading is a title. */
function belowHeading(lines: SaveLine[]): SaveLine[] {
  const versions = lines.filter((line) => versionIn(line) !== undefined);
  const [heading, second] = versions.filter(({ key }) => key !== 'version');
  if (second) refuseLine(second, 'file-twice');
  return lines.filter((line) => line.number > (heading?.number ?? 0) && line.key !== 'version');
}

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function namedGame(line: SaveLine, games: Games): InstalledGame {
  const all = [...games.values()];
  return (
    games.get(line.value) ??
    all.find(({ id, title }) => [id, title].map(letters).includes(letters(line.value))) ??
    refuseLine(line, 'file-unknown-game', { text: quote(line.value), titles: all.map(({ title }) => title).join(', ') })
  );
}

function converted(text: string, games: Games): string {
  return [...games.values()].reduce((each, { builtIn }) => builtIn?.save?.convert?.(each) ?? each, text);
}

/** What every game's file has, or an `invalid` refusal with the line and the reason. */
export function parseSaveFile(text: string, games: Games): SaveFile {
  checkSaveTextSize(text);
  const everything = Array.from(linesIn(converted(text, games)), checkVersion);
  const first = everything[0] ?? refuseLine({ number: 1 }, 'file-empty');
  const lines = belowHeading(everything);
  const gameLine = lineWithKey(lines, 'game');
  const body = lines.filter((line) => line !== gameLine && !isPlayerLine(line) && !isClockLine(line));
  const game =
    (gameLine
      ? namedGame(gameLine, games)
      : [...games.values()].find(({ builtIn }) => builtIn?.save?.recognises?.(body))) ??
    refuseLine(first, 'file-not-a-save');

  const { min: minSeats, max: maxSeats } = game.seats;
  const players = readPlayers(lines.filter(isPlayerLine), game);
  if (players.length === 0 && minSeats < maxSeats) {
    refuseLine(gameLine ?? first, 'players-missing');
  }
  if (body.length === 0) refuseLine(everything.at(-1) ?? first, 'file-cut-short');
  const seats = players.length || minSeats;
  const clockLine = lines.find(isClockLine);
  if (clockLine && !game.clock) refuseLine(clockLine, 'file-has-clock', { game });
  const timing = readClocks(lines, seats);
  return {
    game,
    body,
    seats,
    players: players.length > 0 ? players : null,
    timing,
  };
}

/** A whole file, with a position that play could have reached. */
export async function readSaveFile(text: string, games: Games): Promise<SaveFile & Described> {
  const file = parseSaveFile(text, games);
  try {
    return { ...file, ...(await file.game.runner.readSave(file.body, file.seats)) };
  } catch (error) {
    // The state has made a plug-in loop or run out of memory.
    if (error instanceof GameFault) refuseLine(file.body[0] ?? { number: 1 }, 'state-hangs');
    throw error;
  }
}
