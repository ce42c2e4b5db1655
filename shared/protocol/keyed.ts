// A merge patch replaces an array whole and cannot set null, so patches apply to a form of the view that has neither
// problem. docs/patches.md describes it.

export type Fields = Record<string, unknown>;

export const MARK = '#';
/** So that a match's first events keep their keys as the list grows to its usual length. */
const FEWEST_EVENT_KEYS = 4;
const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Libraries treat these names specially, and a game's view may use any. */
const RESERVED = new Set([...Object.getOwnPropertyNames(Object.prototype), 'prototype']);
const isReserved = (name: string) => name[0] === MARK || RESERVED.has(name);

function risesBy(list: unknown[], field: string): list is Fields[] {
  let last = -1;
  return list.every((item) => {
    const number = isObject(item) ? item[field] : undefined;
    if (!Number.isSafeInteger(number) || Number(number) <= last) return false;
    last = Number(number);
    return true;
  });
}

/** What stays the same while an item moves about in its list: a person's id, or all of a move. */
function identityOf(item: unknown): unknown {
  if (!isObject(item)) return undefined;
  return (
    item.id ??
    item.player ??
    (item.type &&
      Object.values(item)
        .filter((value) => !isObject(value))
        .join(''))
  );
}

const isKey = (key: unknown): key is string => typeof key === 'string' && key.length <= 24 && !isReserved(key);

/** The items' keys, and what says their order. */
function keysOf(list: unknown[]): { keys: unknown[]; order: unknown } {
  // A new event takes the key of the one that it pushes out, so the fields that they share are not sent.
  if (risesBy(list, 'n') && Number(list[list.length - 1]?.n) - Number(list[0]?.n) < list.length) {
    return { keys: list.map(({ n }) => Number(n) % Math.max(list.length, FEWEST_EVENT_KEYS)), order: 'n' };
  }
  // Results, and moves such as one for each column, need no list of keys, which would be sent again at each change.
  const [first] = list;
  const fields = isObject(first) && 'type' in first ? Object.keys(first) : ['number'];
  const order = fields.find((field) => risesBy(list, field));
  if (order !== undefined) return { keys: (list as Fields[]).map((item) => item[order]), order };
  const identities = list.map(identityOf);
  const keys = identities.every(isKey) && new Set(identities).size === list.length ? identities : [...list.keys()];
  return { keys, order: keys };
}

function escapeNames(value: Fields): Fields {
  if (!Object.keys(value).some(isReserved)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [isReserved(name) ? MARK + name : name, field]),
  );
}

/** The top level of a value's keyed form, with plain values below it. Nothing for a value that stands for itself. */
export function keyedLevel(value: unknown): Fields | undefined {
  if (value === null) return { [MARK]: false };
  if (!isObject(value)) return undefined;
  if (!Array.isArray(value)) return escapeNames(value);
  if (!value.some(isObject)) return undefined;
  const { keys, order } = keysOf(value);
  const [first] = value as unknown[];
  // Whoever is to move is such a list, and is in almost every patch.
  if (
    Array.isArray(order) &&
    order.length === 1 &&
    String(order[0]) === '0' &&
    isObject(first) &&
    !Array.isArray(first)
  )
    return { [MARK]: true, ...escapeNames(first) };
  const level: Fields = { [MARK]: order };
  for (const [place, key] of keys.entries()) level[key as string | number] = value[place] ?? null;
  return level;
}

/** Whether a level's fields are the items of a list, as opposed to an object's own fields. */
export const holdsItems = (level: Fields) => level[MARK] !== undefined && level[MARK] !== true;

export function toKeyed(value: unknown): unknown {
  const level = keyedLevel(value);
  if (!level) return value;
  const keyed: Fields = {};
  for (const name in level) if (level[name] !== undefined) keyed[name] = toKeyed(level[name]);
  return keyed;
}

export function fromKeyed(keyed: unknown): unknown {
  if (!isObject(keyed) || Array.isArray(keyed)) return keyed;
  const { [MARK]: order, ...fields } = keyed;
  if (order === false) return null;
  if (order === true) return [fromKeyed(fields)];
  if (Array.isArray(order)) return order.map((key) => fromKeyed(fields[String(key)]));
  if (typeof order === 'string') {
    const items = Object.values(fields).map(fromKeyed) as Fields[];
    return items.sort((a, b) => Number(a[order]) - Number(b[order]));
  }
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name.replace(/^#/, ''), fromKeyed(value)]));
}
