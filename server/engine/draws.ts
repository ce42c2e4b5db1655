/** Gives numbers from 0 up to but not including 1. */
export type Draw = () => number;

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** A pseudorandom sequence that depends on nothing but `seed` and `moves`. Saved games rely on it never changing. */
export function drawsFor(seed: number, moves: string): Draw {
  let state = 0;
  for (const byte of new TextEncoder().encode(`${seed}:${moves}`)) state = scramble(state + byte);
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

export function pick(columns: readonly number[], draw: Draw): number {
  const column = columns[Math.floor(draw() * columns.length)];
  if (column === undefined) throw new RangeError('There is no column to choose from');
  return column;
}

export function shuffled<Item>(items: readonly Item[], draw: Draw): Item[] {
  const result: Item[] = [];
  for (const item of items) {
    const place = Math.floor(draw() * (result.length + 1));
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}
