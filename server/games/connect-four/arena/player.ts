import { fileURLToPath } from 'node:url';
import { limits } from './limits.ts';
import { builtFile } from '../../../assets.ts';
import { COLUMNS, ROWS } from '../board.ts';
import { makeBoard } from '../notation-board.ts';
import { quote } from '../../../engine/saves/save-format.ts';
import { AgentProcess, type Launch } from './agent-process.ts';
import type { Agent } from './agent.ts';
import { Fault } from './fault.ts';
import type { Threads } from './threads.ts';

/** An agent for the length of one game. */
export interface Player {
  /** Settles once it has loaded. A failure to load is reported by `choose`. */
  ready: Promise<unknown>;
  /** A column that has room, from 1. Rejects with a `Fault`. */
  choose(moves: string, withinMs: number): Promise<number>;
  stop(): void;
}

const hostFile = (name: string) => fileURLToPath(builtFile(`server/games/connect-four/arena/hosts/${name}`));

export function launchOf(agent: Exclude<Agent, { kind: 'built-in' }>, seed: number): Launch {
  const env = { PARLOUR_SEED: String(seed) };
  if (agent.kind === 'command') return { shell: agent.command, env };
  const args = [agent.path, String(seed)];
  if (agent.kind === 'module') return { program: process.execPath, args: [hostFile('module.js'), ...args], env };
  // Unbuffered, with no __pycache__ left behind, and with sets in the same order on every run.
  const python = { ...env, PYTHONHASHSEED: '0', PYTHONUTF8: '1' };
  return { program: 'python3', args: ['-u', '-B', hostFile('python.py'), ...args], env: python };
}

const CONFIGURATION = {
  columns: COLUMNS,
  rows: ROWS,
  inarow: 4,
  agentTimeout: 60,
  episodeSteps: 1000,
  runTimeout: 1200,
};

/** The two arguments that Kaggle passes. */
export function connectXQuestion(moves: string, withinMs: number, bankMs = 0, seed = 0): string {
  const seconds = withinMs / 1000;
  return JSON.stringify([
    { board: makeBoard(moves), mark: 1 + (moves.length % 2), step: moves.length, remainingOverageTime: bankMs / 1000 },
    { ...CONFIGURATION, actTimeout: seconds, timeout: seconds, seed },
  ]);
}

/** `first` is what the agent calls the leftmost column. */
function columnIn(answer: string, first: number, moves: string): number {
  const column = /^\d$/.test(answer) ? Number(answer) - first + 1 : 0;
  if (column < 1 || column > COLUMNS) {
    throw new Fault('illegal', `answered ${quote(answer)}, but its columns are ${first} to ${first + COLUMNS - 1}`);
  }
  if (moves.split(String(column)).length > ROWS) throw new Fault('illegal', `answered ${answer}, a full column`);
  return column;
}

function commandPlayer(child: AgentProcess): Player {
  // A command does not say when it has started.
  let graceMs: number = limits.commandStartMs;
  return {
    ready: Promise.resolve(),
    async choose(moves, withinMs) {
      const answer = await child.ask(moves, withinMs + graceMs);
      graceMs = 0;
      return columnIn(answer, 1, moves);
    },
    stop: () => child.stop(),
  };
}

function hostedPlayer(child: AgentProcess, seed: number, moveMs: number, bankMs: number): Player {
  let leftMs = bankMs;
  /** Time beyond `freeMs` comes out of the bank. */
  async function ask(question: string | undefined, freeMs: number): Promise<string> {
    const start = performance.now();
    const answer = await child.ask(question, freeMs + leftMs);
    const overMs = Math.max(0, Math.round(performance.now() - start - freeMs));
    leftMs = Math.max(0, leftMs - overMs);
    return answer;
  }
  return {
    ready: ask(undefined, limits.agentLoadMs + moveMs).catch(() => undefined),
    choose: async (moves, withinMs) =>
      columnIn(await ask(connectXQuestion(moves, withinMs, leftMs, seed), withinMs), 0, moves),
    stop: () => child.stop(),
  };
}

/** Built-in agents are not timed out, so that their games do not depend on the machine. */
export function startPlayer(agent: Agent, seed: number, moveMs: number, threads: Threads, bankMs = 0): Player {
  if (agent.kind === 'built-in') {
    const bot = agent.bot(seed);
    return { ready: Promise.resolve(), choose: (moves) => threads.choose({ moves, bot, seed }), stop: () => undefined };
  }
  const child = new AgentProcess(launchOf(agent, seed));
  return agent.kind === 'command' ? commandPlayer(child) : hostedPlayer(child, seed, moveMs, bankMs);
}
