// How both clients word a plug-in's values, moves and events.
import { cellNamesIn, isPlain, type Grid } from './grid.ts';
import { isSameJson } from './offers.ts';

export interface Names {
  name: (seat: number) => string;
  seats: number;
  grid?: Grid;
  /** Translates a label or a heading. */
  say: (text: string) => string;
}

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const inWords = (key: string) =>
  key
    .replace(/(.)(BySeat|Seats?)$/, '$1')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_]+/g, ' ')
    .toLowerCase();

/** `cardsLeft` and `cards-left` both give "Cards left". */
export const headingOf = (key: string) => inWords(key).replace(/^./, (first) => first.toUpperCase());

const namesSeats = (key: string) => /^(seat|winner)s?$|Seats?$/.test(key);

/** A value on one line. `key` is the field that holds it. */
export function textOf(value: unknown, key: string, names: Names): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return names.say(value ? 'Yes' : 'No');
  if (typeof value === 'number') {
    const isSeat = namesSeats(key) && key !== 'seats' && Number.isInteger(value) && value >= 0 && value < names.seats;
    return isSeat ? names.name(value) : String(value);
  }
  const parts = Array.isArray(value)
    ? value.map((item) => textOf(item, key, names))
    : Object.entries(value ?? {}).map(([field, item]) => `${names.say(inWords(field))} ${textOf(item, field, names)}`);
  return parts.join(', ') || '–';
}

/** A move or an event, by the game's label for its type, or else by its fields. */
export function labelOf(item: { type: string }, labels: Record<string, string>, names: Names): string {
  const { type, ...fields }: Fields & { type: string } = item;
  const label = labels[type];
  if (typeof label === 'string') {
    const cells = Object.entries(names.grid ? cellNamesIn(fields, names.grid) : {});
    // A field of that name which holds a word or a number is the game's own to show.
    const values = {
      ...fields,
      ...Object.fromEntries(cells.filter(([key]) => !(key in fields && isPlain(fields[key])))),
    };
    return names
      .say(label)
      .replace(/\{(\w+)\}/g, (_, key: string) => (key in values ? textOf(values[key], key, names) : '…'));
  }
  const [only, ...others] = Object.keys(fields);
  if (only === undefined) return names.say(headingOf(type));
  const isAlone = others.length === 0 && typeof fields[only] !== 'boolean';
  return `${names.say(headingOf(type))}: ${isAlone ? textOf(fields[only], only, names) : textOf(fields, '', names)}`;
}

/** The labels of moves that are chosen among. Where several would read alike, each adds the fields that tell it apart. */
export function labelsOf(moves: (Fields & { type: string })[], labels: Record<string, string>, names: Names): string[] {
  const worded = moves.map((move) => ({ move, label: labelOf(move, labels, names) }));
  const firsts = new Map<string, { first: Fields; differing: Set<string> }>();
  for (const { move, label } of worded) {
    const alike = firsts.get(label) ?? { first: move, differing: new Set() };
    firsts.set(label, alike);
    for (const field of Object.keys({ ...alike.first, ...move }))
      if (!isSameJson(alike.first[field], move[field])) alike.differing.add(field);
  }
  return worded.map(({ move, label }) => {
    const own = Object.entries(move).filter(([field]) => firsts.get(label)?.differing.has(field));
    return own.length > 0 ? `${label} (${textOf(Object.fromEntries(own), '', names)})` : label;
  });
}

export function eventLabelOf(event: { type: string }, labels: Record<string, string>, names: Names): string {
  const { n, to, ...told }: Fields & { type: string } = event;
  const { seat, ...deed } = told;
  if (typeof labels[told.type] === 'string' || typeof seat !== 'number') return labelOf(told, labels, names);
  return `${names.name(seat)} · ${labelOf(deed, {}, names)}`;
}
