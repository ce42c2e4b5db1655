// What the arena adds to a move: games through it, beside the same lines written to the same program by hand.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Duplex, Readable, Writable } from 'node:stream';
import { parseAgent, type Agent } from '../../server/games/connect-four/arena/agent.ts';
import { playGame } from '../../server/games/connect-four/arena/game.ts';
import { connectXQuestion, launchOf, startPlayer } from '../../server/games/connect-four/arena/player.ts';
import { startThreads } from '../../server/games/connect-four/arena/threads.ts';
import { printMachine, printTable, printTarget, spread } from './report.ts';
import { median } from './statistics.ts';

type Program = Exclude<Agent, { kind: 'built-in' }>;

const GAMES = Number(process.argv[2] ?? 40);
const MOVE_MS = 10_000;
/** Both sides play this game by rote, so they take no time to think. */
const DRAW = '434157334222772726256664673645411371351155';
/** Each side's first move includes its start, so the clock starts after them. */
const UNTIMED = 2;

const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
function agentFile(name: string, source: string): string {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

const programs = [
  agentFile('rote.py', `def agent(observation):\n  return int("${DRAW}"[observation.step]) - 1`),
  agentFile('rote.mjs', `export default ({ step }) => '${DRAW}'[step] - 1;`),
  `cmd:python3 -u ${agentFile('lines.py', `import sys\nfor line in sys.stdin: sys.stdout.write("${DRAW}"[len(line) - 1] + "\\n")`)}`,
].map((given) => parseAgent(given) as Program);

const microsecondsSince = (start: number) => (1000 * (performance.now() - start)) / (DRAW.length - UNTIMED);

async function startBare(agent: Program): Promise<{ input: Writable; output: Readable; stop(): void }> {
  const launch = launchOf(agent, 0);
  if ('shell' in launch) {
    const child = spawn(launch.shell, { shell: true });
    return { input: child.stdin, output: child.stdout, stop: () => child.stdin.end() };
  }
  const child = spawn(launch.program, launch.args, { stdio: ['ignore', 'ignore', 'inherit', 'pipe'] });
  const channel = child.stdio[3] as Duplex;
  await once(channel, 'data');
  return { input: channel, output: channel, stop: () => child.kill('SIGKILL') };
}

async function bare(agent: Program): Promise<number> {
  const positions = Array.from(DRAW, (_, ply) => DRAW.slice(0, ply));
  const lines = positions.map((moves) => `${agent.kind === 'command' ? moves : connectXQuestion(moves, MOVE_MS)}\n`);
  const sides = await Promise.all([startBare(agent), startBare(agent)]);
  let answered = () => {};
  for (const { output } of sides) output.on('data', () => answered());
  let start = 0;
  for (const [ply, line] of lines.entries()) {
    if (ply === UNTIMED) start = performance.now();
    await new Promise<void>((resolve) => {
      answered = resolve;
      sides[ply % 2].input.write(line);
    });
  }
  const microseconds = microsecondsSince(start);
  for (const side of sides) side.stop();
  return microseconds;
}

const threads = startThreads(1);

async function throughArena(agent: Program): Promise<number> {
  let start = 0;
  let microseconds = 0;
  const timedPlayer = () => {
    const player = startPlayer(agent, 0, MOVE_MS, threads);
    return {
      ...player,
      choose(moves: string, withinMs: number) {
        if (moves.length === UNTIMED) start = performance.now();
        return player.choose(moves, withinMs);
      },
      stop() {
        microseconds ||= microsecondsSince(start);
        player.stop();
      },
    };
  };
  const { moves, fault } = await playGame([timedPlayer(), timedPlayer()], '', MOVE_MS);
  if (moves !== DRAW) throw new Error(`The game went ${moves}: ${fault?.message} ${fault?.output}`);
  return microseconds;
}

printMachine();
const results = [];
for (const agent of programs) {
  const times = { kind: agent.kind, bare: [] as number[], arena: [] as number[] };
  for (let game = 0; game < GAMES; game++) {
    times.bare.push(await bare(agent));
    times.arena.push(await throughArena(agent));
  }
  results.push(times);
}
await threads.close();
printTable(
  'Microseconds a move',
  ['Agent', 'Bare round trip', 'Arena, round trip included'],
  results.map(({ kind, bare, arena }) => [kind, spread(bare), spread(arena)]),
);
for (const { kind, bare, arena } of results) printTarget(kind, median(arena), median(bare), 2);
