// Kaggle's replay of a game of ConnectX, as in episode.json: a list of steps, each with the state of both agents.
import { z } from 'zod';
import { refuse } from '../../../shared/text/refuse.ts';
import { JSON_START } from '../../../shared/text/save-size.ts';
import { quote } from '../../engine/saves/save-format.ts';
import { COLUMNS, findImpossibleMove, ROWS } from './board.ts';
import { makeBoard } from './notation-board.ts';

export interface Replay {
  moves: string;
  /** By seat, as Kaggle has them, which may be no fit names for a room. */
  names?: [string, string];
  /** The seat that lost by an error, an illegal move or running out of time. */
  forfeited?: number;
}

const IN_A_ROW = 4;
const FORFEITS = ['ERROR', 'INVALID', 'TIMEOUT'];

const rulesSchema = z.object({
  name: z.string().default('connectx'),
  configuration: z
    .object({ columns: z.int().default(COLUMNS), rows: z.int().default(ROWS), inarow: z.int().default(IN_A_ROW) })
    .prefault({}),
});
const agentSchema = z.object({
  action: z.unknown().optional(),
  status: z.enum(['ACTIVE', 'INACTIVE', 'DONE', ...FORFEITS]),
  observation: z.object({ board: z.array(z.number()).optional() }).optional(),
});
const stepsSchema = z.object({ steps: z.array(z.tuple([agentSchema, agentSchema])).min(1) });
const named = z.object({ Name: z.string() }).transform(({ Name }) => Name);
const namesSchema = z.object({
  info: z.union([
    z.object({ TeamNames: z.tuple([z.string(), z.string()]) }).transform(({ TeamNames }) => TeamNames),
    z.object({ Agents: z.tuple([named, named]) }).transform(({ Agents }) => Agents),
  ]),
});

function jsonIn(text: string): string {
  const start = text.search(JSON_START);
  return start < 0 ? '' : text.slice(start).trimStart();
}

/**
 * Whether the text is meant as a replay, or as its steps alone. A damaged one must not pass for its first board.
 * Parlour's own files have `steps` too, as a number.
 */
export const isReplay = (text: string) =>
  /^\[\s*\[\s*\{|["'](steps|specification)\\?["']\s*:(?!\s*\d)/.test(jsonIn(text));

function valueIn(text: string): unknown {
  const json = jsonIn(text);
  const isList = json.startsWith('[');
  try {
    const value: unknown = JSON.parse(json.slice(0, json.lastIndexOf(isList ? ']' : '}') + 1));
    return isList ? { steps: value } : value;
  } catch {
    return refuse('invalid', 'replay-damaged');
  }
}

function checkRules(value: unknown): void {
  const { name, configuration } = rulesSchema.safeParse(value).data ?? refuse('invalid', 'replay-damaged');
  if (name !== 'connectx') refuse('invalid', 'replay-of-other-game', { text: quote(name) });
  const { columns, rows, inarow } = configuration;
  if (columns !== COLUMNS || rows !== ROWS || inarow !== IN_A_ROW) {
    refuse('invalid', 'replay-of-other-board', { columns, rows, inarow });
  }
}

/** The first step is the empty board. Each later one has the mover's action, from column 0, and the board after it. */
export function parseReplay(text: string): Replay {
  const value = valueIn(text);
  checkRules(value);
  const { steps } = stepsSchema.safeParse(value).data ?? refuse('invalid', 'replay-damaged');
  const names = namesSchema.safeParse(value).data?.info;
  let moves = '';
  for (const [step, agents] of steps.entries()) {
    const mover = moves.length % 2;
    const forfeited = [mover, 1 - mover].find((seat) => FORFEITS.includes(agents[seat]?.status ?? ''));
    if (forfeited !== undefined) return { moves, names, forfeited };
    if (step > 0) {
      const { data: action } = z.int().min(0).lt(COLUMNS).safeParse(agents[mover]?.action);
      moves += (action ?? refuse('invalid', 'replay-step', { step })) + 1;
    }
    const board = agents[0].observation?.board;
    if (findImpossibleMove(moves) || (board && String(board) !== String(makeBoard(moves)))) {
      refuse('invalid', 'replay-step', { step });
    }
  }
  return { moves, names };
}
