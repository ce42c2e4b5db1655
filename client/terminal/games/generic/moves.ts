import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { formOf, mistakeIn, valueIn, type FormField } from '../../../../shared/games/form.ts';
import { cellName, rowsIn } from '../../../../shared/games/grid.ts';
import type { Move } from '../../../../shared/games/index.ts';
import { labelsOf, type Names } from '../../../../shared/games/labels.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { sortOffers } from '../../../../shared/games/taps.ts';
import type { Reading } from '../../questions.ts';
import { sanitise } from '../../sanitise.ts';
import { listOf, plainAnswer, wrap } from '../../wording.ts';
import type { Scene } from '../terminal-game.ts';

type Offer = Move<PluginId>;

export const namesIn = ({ name, room, manifest }: Scene): Names => ({
  name,
  seats: room.seats.length,
  grid: manifest.plugin?.gridLayout,
  say: (text) => text,
});

const formFor = (info: PluginInfo, offer: Offer) => formOf(info.moveSchemas[offer.type], offer);

function blankOf({ title, kind, choices }: FormField): string {
  if (kind === 'choice') return choices.map((choice) => choice.title).join('|');
  return kind === 'switch' ? `${title.toUpperCase()}:yes|no` : title.toUpperCase();
}

const usageOf = (number: number, form: FormField[]) => `${number} ${form.map(blankOf).join(', ')}`;

/** The offers that are played on the board, each with its number in the list and the cells to type for it. */
export function movesOnBoard(info: PluginInfo, offers: Offer[], { match }: Scene) {
  const { gridLayout: grid } = info;
  const rows = grid && rowsIn(match.view, grid.field);
  const listed = offers
    .map((move, place) => ({ move, number: place + 1 }))
    .filter(({ move }) => !formFor(info, move)[0]);
  return sortOffers(listed, { grid, rows, hand: [], seats: 0, seat: null }).onBoard.map(({ from, to, offer }) => {
    const cells = [...(from ? [from] : []), to].map((cell) => cellName(cell, rows?.length ?? 0, grid?.rowsUp));
    return { ...offer, from, to, cells: cells.join('-') };
  });
}

/** `command` is what has to be typed before a number. Moves on the board are given by their cells alone. */
export function listMoves(info: PluginInfo, offers: Offer[], scene: Scene, command = ''): string[] {
  // A column's letter may be a command too, so such moves keep their numbers.
  const onCells = movesOnBoard(info, offers, scene).filter(({ to }) => to.row !== undefined);
  const cells = [...new Set(onCells.map(({ cells }) => cells))].join(', ');
  const labels = labelsOf(offers, info.moveLabels, namesIn(scene));
  const numbered = offers.flatMap((offer, place) => {
    if (onCells.some(({ move }) => move === offer)) return [];
    const form = formFor(info, offer);
    const how = form.length > 0 ? ` (type ${command}${usageOf(place + 1, form)})` : '';
    const number = String(place + 1).padStart(String(offers.length).length);
    return sanitise(`  ${command}${number}. ${labels[place]}${how}`);
  });
  return [...(cells ? wrap(command + cells, scene.width - 2).map((line) => `  ${line}`) : []), ...numbered];
}

/** The last field takes the rest of the line, commas and all. */
function fillIn(offer: Offer, form: FormField[], typed: string, number: number): Reading<Offer> {
  const parts = typed.split(',');
  const texts = [...parts.slice(0, form.length - 1), parts.slice(form.length - 1).join(',')];
  if (form.some((field, at) => mistakeIn(field, texts[at] ?? '')?.kind === 'missing')) {
    return { complaint: `Type ${usageOf(number, form)}.` };
  }
  const fields = form.map((field, at) => [field.name, valueIn(field, texts[at] ?? '')] as const);
  return { value: { ...Object.fromEntries(fields), ...offer } };
}

/** A move by its cells, as in `d3`, `e2 e4` or `e2-e4`. */
function readCells(info: PluginInfo, offers: Offer[], line: string, scene: Scene): Reading<Offer> | undefined {
  const onBoard = movesOnBoard(info, offers, scene);
  const bare = (text: string) => plainAnswer(text).replace(/[\s,-]/g, '');
  const [first, ...others] = onBoard.filter(({ cells }) => bare(cells) === bare(line));
  if (first && others.length === 0) return { value: first.move };
  if (first) {
    const labels = labelsOf(offers, info.moveLabels, namesIn(scene));
    const which = [first, ...others].map(({ number }) => `${number} (${labels[number - 1]})`);
    return { complaint: `Which move? Type ${listOf(which, 'or')}.` };
  }
  const example = onBoard.find(({ to }) => to.row !== undefined)?.cells;
  return example ? { complaint: `Type one of the moves that are listed, such as ${example}.` } : undefined;
}

/** A move by its number, its label or its cells. */
export function readMove(info: PluginInfo, offers: Offer[], line: string, scene: Scene): Reading<Offer> {
  const [, number = '', rest = ''] = /^(\d+)\.?(?:\s+(.*))?$/.exec(line.trim()) ?? [];
  const bare = (text: string) => plainAnswer(text).replaceAll(':', '');
  const labels = labelsOf(offers, info.moveLabels, namesIn(scene)).map(bare);
  const place = number ? Number(number) - 1 : labels.indexOf(bare(line));
  const offer = offers[place];
  const form = offer ? formFor(info, offer) : [];
  if (offer && form.length > 0) return fillIn(offer, form, rest, place + 1);
  if (offer && !rest) return { value: offer };
  const numbers = offers.length > 1 ? `Type a number from 1 to ${offers.length}.` : 'Type 1.';
  return readCells(info, offers, line, scene) ?? { complaint: offer ? 'Type the number alone.' : numbers };
}

/** What this keyboard may play though nobody waits for it: its first seat's extra moves, a watcher's, and the host's. */
export function optionalMoves({ match, mine, isHost }: Scene): Offer[] {
  const extra = match.extraMoves?.find(({ seat }) => seat === mine[0]);
  return [...(extra?.moves ?? []), ...(match.audienceMoves ?? []), ...((isHost && match.hostMoves) || [])];
}
