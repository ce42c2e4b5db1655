// A second opinion that shares no code or idea with the solver: arrays of pieces, and every game played to its end.

type Stacks = number[][];

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function stacksAfter(moves: string): Stacks {
  const stacks: Stacks = COLUMNS.map(() => []);
  [...moves].forEach((column, ply) => stacks[Number(column) - 1].push(ply % 2));
  return stacks;
}

function wouldWin(stacks: Stacks, x: number, side: number): boolean {
  const run = (across: number, up: number) => {
    let length = 0;
    while (stacks[x + (length + 1) * across]?.[stacks[x].length + (length + 1) * up] === side) length++;
    return length;
  };
  return DIRECTIONS.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

function columnScores(stacks: Stacks, ply: number, seen: Map<string, number>): (number | null)[] {
  return stacks.map((stack, x) => {
    if (stack.length === 6) return null;
    if (wouldWin(stacks, x, ply % 2)) return 22 - (Math.floor(ply / 2) + 1);
    if (ply === 41) return 0;
    stack.push(ply % 2);
    const key = stacks.join('|');
    const reply = seen.get(key) ?? bestOf(columnScores(stacks, ply + 1, seen));
    seen.set(key, reply);
    stack.pop();
    return 0 - reply;
  });
}

export const bestOf = (scores: (number | null)[]) => Math.max(...scores.filter((score) => score !== null));

export const exhaustiveScores = (moves: string) => columnScores(stacksAfter(moves), moves.length, new Map());

export const mirrored = (moves: string) => moves.replace(/\d/g, (column) => String(8 - Number(column)));

/**
 * The moves of a game of `plies` in which neither side ever leaves the other a win at once, so that there is something
 * to search. It is shorter only if `seed` finds no such game.
 */
export function quietGame(seed: number, plies: number): string {
  let random = seed >>> 0;
  let longest = '';
  for (let attempt = 0; attempt < 200 && longest.length < plies; attempt++) {
    let moves = '';
    while (moves.length < plies) {
      const quiet = COLUMNS.filter((column) => isQuiet(moves + column));
      if (quiet.length === 0) break;
      random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
      moves += quiet[Math.floor((random / 2 ** 32) * quiet.length)];
    }
    if (moves.length > longest.length) longest = moves;
  }
  return longest;
}

function isQuiet(moves: string): boolean {
  const stacks = stacksAfter(moves);
  if (stacks.some((stack) => stack.length > 6)) return false;
  return stacks.every((stack, x) => stack.length === 6 || !wouldWin(stacks, x, moves.length % 2));
}
