export const difficulties = ['easy', 'medium', 'hard', 'very-hard'] as const;
export type Difficulty = (typeof difficulties)[number];

export interface Puzzle {
  moves: string;
  difficulty: Difficulty;
  /** To win as quickly as can be, or to find the only move that does not lose. */
  goal: 'win' | 'hold';
  /** The moves that the win takes, or that the slowest loss takes after a wrong move. */
  depth: number;
}

/** A line for each puzzle, as in `4455 easy win 2`. Lines that begin with # are notes. */
export function parsePuzzles(text: string): Puzzle[] {
  return (text.match(/^[^#\s].*/gm) ?? []).map((line) => {
    const [, moves, level, goal, depth] = /^([1-7]+) (\S+) (win|hold) (\d+)$/.exec(line) ?? [];
    const difficulty = difficulties.find((each) => each === level);
    if (!moves || !difficulty) throw new RangeError(`"${line}" is not a puzzle, such as "4455 easy win 2".`);
    return { moves, difficulty, goal: goal === 'win' ? 'win' : 'hold', depth: Number(depth) };
  });
}

export const makePuzzleLine = ({ moves, difficulty, goal, depth }: Puzzle) => `${moves} ${difficulty} ${goal} ${depth}`;
