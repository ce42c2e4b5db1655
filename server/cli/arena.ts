import { randomInt } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { causeOf, checkReplaceable, writeOutput } from '../../client/terminal/files.ts';
import { manifest } from '../../shared/games/connect-four/manifest.ts';
import { complain } from '../../shared/protocol/errors.ts';
import { limits } from '../games/connect-four/arena/limits.ts';
import { distinctName } from '../../shared/text/names.ts';
import { requirePython, type Agent } from '../games/connect-four/arena/agent.ts';
import { progressBar } from '../games/connect-four/arena/progress-bar.ts';
import { faultLines, reportLines } from '../games/connect-four/arena/report.ts';
import { playAll, schedule, type Result, type Rules } from '../games/connect-four/arena/round-robin.ts';
import { standingsOf, type Standing } from '../games/connect-four/arena/standings.ts';
import { startThreads } from '../games/connect-four/arena/threads.ts';
import { makeSaveFile } from '../engine/saves/save-file.ts';
import { saveFormat } from '../games/connect-four/save.ts';
import { exitOnSignals, printLines, readAgent } from './agents.ts';
import type { Misuse } from './usage.ts';

export type ArenaFlags = Pick<Rules, 'games' | 'openings'> & {
  seed?: number;
  moveMs?: number;
  json?: boolean;
  save?: string;
};

function readAgents(given: string[], misuse: Misuse): Agent[] {
  if (given.length < 2 || given.length > limits.arenaAgents) misuse(`Give 2 to ${limits.arenaAgents} agents.`);
  const agents: Agent[] = [];
  for (const agent of given.map((text) => readAgent(text, misuse))) {
    const taken = agents.map(({ name }) => name);
    agents.push({ ...agent, name: distinctName(agent.name, taken) });
  }
  return agents;
}

const gamePath = (folder: string, total: number, number: number) =>
  join(folder, `game-${String(number).padStart(String(total).length, '0')}.txt`);

/** A file that is in the way is found before the first game, so that no run is cut short by it. */
function prepareFolder(folder: string, total: number): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    complain('unavailable', `Cannot make the folder ${folder}: ${causeOf(error)}.`);
  }
  for (let number = 1; number <= total; number++) checkReplaceable(gamePath(folder, total, number), 'a save file');
}

/** A forfeit is written as a resignation. */
function saveGame(folder: string, total: number, { number, agents, moves, fault }: Result): void {
  const state = { moves, undone: '', ...(fault && { resigned: moves.length % 2 }) };
  const text = makeSaveFile({ game: manifest, players: agents.map(({ name }) => ({ name })) }, saveFormat.write(state));
  const note = fault ? `# Forfeited: ${fault.reason}.\n` : '';
  writeOutput(gamePath(folder, total, number), text + note, 'a save file');
}

function makeJson(results: Result[], standings: Standing[]): string {
  return JSON.stringify({
    games: results.map(({ agents, moves, winner, reason }) => {
      return { players: agents.map(({ given }) => given), moves, winner, reason };
    }),
    standings: standings.map(({ agent, points }) => ({ name: agent.given, points })),
  });
}

/** Where `parlour serve` would be in this environment. */
function site(): string {
  const { PARLOUR_PUBLIC_URL, PORT } = process.env;
  return PARLOUR_PUBLIC_URL?.replace(/\/+$/, '') || `http://localhost:${PORT || 3000}`;
}

export async function arena(given: string[], flags: ArenaFlags, misuse: Misuse): Promise<void> {
  const { json, save } = flags;
  const agents = readAgents(given, misuse);
  const total = (flags.games * agents.length * (agents.length - 1)) / 2;
  if (total > limits.arenaGames) misuse(`That makes ${total} games, and a run can have ${limits.arenaGames}.`);
  requirePython(agents);
  if (save !== undefined) prepareFolder(save, total);
  exitOnSignals();

  const rules: Rules = {
    ...flags,
    seed: flags.seed ?? randomInt(1_000_000),
    moveMs: flags.moveMs ?? limits.kaggleMoveMs,
    bankMs: flags.moveMs === undefined ? limits.kaggleBankMs : 0,
  };
  if (!json) printLines([`Playing with --seed ${rules.seed}.`]);
  const advance = json ? undefined : progressBar(process.stderr, total);
  const threads = startThreads(availableParallelism());
  const results = await playAll(schedule(agents, rules), rules, {
    threads,
    judges: !json,
    onResult(result) {
      if (save !== undefined) saveGame(save, total, result);
      advance?.();
    },
  });

  const standings = standingsOf(agents, results);
  if (json) {
    printLines(faultLines(standings).slice(1), process.stderr);
    process.stdout.write(`${makeJson(results, standings)}\n`);
  } else printLines(['', ...(await reportLines(standings, results, threads, site()))]);
  await threads.close();
}
