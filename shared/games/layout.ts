import { isPlain, isRows, rowsIn, type Grid } from './grid.ts';
import { headingOf, isFields, textOf, type Names } from './labels.ts';

/** A plug-in's view, arranged for reading. */
export type Layout =
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'grid'; rows: string[][] }
  | { kind: 'table'; columns: string[]; rows: string[][] }
  | { kind: 'fields'; fields: Field[] };

export interface Field {
  heading: string;
  layout: Layout;
}

/** By its name, since a hand of three cards looks just like the scores of three players. */
const isBySeat = (key: string, value: unknown, { seats }: Names): value is unknown[] =>
  /BySeat$|^(scores|points|wins|hands)$/.test(key) && Array.isArray(value) && value.length === seats;

function listLayout(items: unknown[], key: string, names: Names): Layout {
  const cell = (value: unknown, field = key) => (value === null ? '' : textOf(value, field, names));
  if (items.every(isPlain)) return { kind: 'list', items: items.map((item) => cell(item)) };
  if (isRows(items)) return { kind: 'grid', rows: items.map((row) => row.map((item) => cell(item))) };
  if (items.every(isFields)) {
    const keys = [...new Set(items.flatMap((item) => Object.keys(item)))];
    const rows = items.map((item) => keys.map((field) => textOf(item[field], field, names)));
    return {
      kind: 'table',
      columns: keys.map((field) => names.say(field === 'seat' ? 'Player' : headingOf(field))),
      rows,
    };
  }
  const fields = items.map((item, place) => ({ heading: String(place + 1), layout: layoutOf(item, key, names) }));
  return { kind: 'fields', fields };
}

function layoutOf(value: unknown, key: string, names: Names): Layout {
  if (isPlain(value) || Object.keys(value as object).length === 0) {
    return { kind: 'text', text: textOf(value, key, names) };
  }
  if (Array.isArray(value)) return listLayout(value, key, names);
  return { kind: 'fields', fields: Object.entries(value as object).map((entry) => fieldOf(entry, names)) };
}

const fieldOf = ([key, value]: [string, unknown], names: Names): Field => ({
  heading: names.say(headingOf(key)),
  layout: layoutOf(value, key, names),
});

const entriesOf = (view: unknown): [string, unknown][] =>
  isFields(view) ? Object.entries(view) : view === null ? [] : [['game', view]];

/** The board that moves are played on, or else one that is only shown. */
export function boardIn(view: unknown, grid: Grid | undefined) {
  for (const field of grid ? [grid.field] : ['board', 'grid']) {
    const rows = rowsIn(view, field);
    if (rows) return { field, rows };
  }
  return undefined;
}

/** The cards of the seat that is looking. In an open game they are its part of `hands`, which stays where it is. */
export function handIn(view: unknown, seat: number | null, names: Names) {
  const entries = entriesOf(view);
  const [field, own] = entries.find(([key]) => /^hand$|^(your|my)(Hand|Cards)$/.test(key)) ?? [];
  const [, all] = entries.find(([key]) => key === 'hands') ?? [];
  const cards: unknown = own ?? (seat !== null && isBySeat('hands', all, names) ? all[seat] : undefined);
  if (!Array.isArray(cards)) return undefined;
  const faces = cards.map((card) =>
    (isFields(card) ? Object.values(card) : [card]).map((part) => textOf(part, '', names)).join(' '),
  );
  return { field, heading: names.say(headingOf(field ?? 'hand')), cards: cards as unknown[], faces };
}

/** The seats that are out of the game, and the field that says so if it need not be shown as well. */
export function outIn(view: unknown, names: Names): { seats: number[]; field?: string } {
  const all = [...Array(names.seats).keys()];
  for (const [field, value] of entriesOf(view)) {
    const [, word, ending] = /^(out|eliminated|dead|alive)(Seats|BySeat)?$/.exec(field) ?? [];
    if (!word || !Array.isArray(value)) continue;
    const isFlags = value.length === names.seats && value.every((item) => typeof item === 'boolean');
    if (!isFlags && (ending === 'BySeat' || !value.every((item) => all.includes(item as number)))) continue;
    const seats = all.filter((seat) => (isFlags ? value[seat] : value.includes(seat)) !== (word === 'alive'));
    // Numbers that are merely `out` could be cards.
    return { seats, field: isFlags || field !== 'out' ? field : undefined };
  }
  return { seats: [] };
}

/** What belongs beside each player's name, and all the rest. The fields in `shownApart` are left out. */
export function layOutView(view: unknown, names: Names, shownApart: (string | undefined)[] = []) {
  const entries = entriesOf(view).filter(([key]) => !shownApart.includes(key));
  const bySeat = Array.from({ length: names.seats }, (_, seat) =>
    entries.flatMap(([key, value]) =>
      isBySeat(key, value, names)
        ? { heading: names.say(headingOf(key.replace(/^(score|hand)s$/, '$1'))), text: textOf(value[seat], '', names) }
        : [],
    ),
  );
  const fields = entries.filter(([key, value]) => !isBySeat(key, value, names)).map((entry) => fieldOf(entry, names));
  return { bySeat, fields };
}
