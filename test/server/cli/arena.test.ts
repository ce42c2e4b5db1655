import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { findProgram } from '../../../scripts/programs.js';
import { limits } from '../../../server/games/connect-four/arena/limits.ts';
import { balancedOpenings } from '../../../server/games/connect-four/arena/openings.ts';
import { scoreInterval } from '../../../server/games/connect-four/arena/standings.ts';
import { assets } from '../../../server/assets.ts';
import { scorePosition } from '../../../server/games/connect-four/strategy/index.ts';
import { parseSaveFile } from '../../../server/engine/saves/save-file.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { gather } from '../../support/player.ts';
import { startServer, type TestServer } from '../../support/server.ts';

const env = { PATH: `${dirname(findProgram('python3'))}:${process.env.PATH}` };
const PATIENT = ['--move-ms', '20000'];
const LEFTMOST = 'export default ({ board }) => board.indexOf(0) % 7;';
const ALWAYS = (column: number) => `cmd:while read moves; do echo ${column}; done`;

function folderWith(files: Record<string, string>): string {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

async function play(args: string[], files: Record<string, string> = {}) {
  const { code, stdout, stderr } = await runCommand(['arena', '--json', ...PATIENT, ...args], '', {
    folder: folderWith(files),
    env,
  });
  expect(code, stderr).toBe(0);
  return { ...(JSON.parse(stdout) as { games: { moves: string }[]; standings: unknown[] }), stderr };
}

it('plays a ConnectX file unchanged, in one process for each game', async () => {
  const source = `
import copy
from neighbour import COLUMN
calls = 0
def first(): pass
def agent(obs, config):
    global calls
    print("thinking")
    assert obs.board == copy.deepcopy(obs)["board"] and (config.columns, config["rows"], config.inarow) == (7, 6, 4)
    assert obs.board.count(obs.mark) == calls and (calls == 0 or obs.board[35 + COLUMN] == obs.mark)
    calls += 1
    return COLUMN
if __name__ == "__main__": raise SystemExit(1)
`;
  const { games, standings } = await play(['a.py', ALWAYS(7), '--games', '2'], {
    'a.py': source,
    'neighbour.py': 'COLUMN = 2',
  });
  expect(games).toEqual([
    { players: ['a.py', ALWAYS(7)], moves: '3737373', winner: 0, reason: 'line' },
    { players: [ALWAYS(7), 'a.py'], moves: '7373737', winner: 0, reason: 'line' },
  ]);
  expect(standings).toEqual([
    { name: 'a.py', points: 1 },
    { name: ALWAYS(7), points: 1 },
  ]);
});

it('repeats a run for its seed, also where the agents draw numbers', async () => {
  const files = {
    'a.py': 'import random\nagent = lambda obs: random.choice([c for c in range(7) if not obs.board[c]])',
    'b.mjs':
      'export default async ({ board }) => { for (;;) { const c = Math.floor(Math.random() * 7); if (!board[c]) return c; } };',
  };
  const run = async (seed: string) =>
    (await play(['a.py', 'b.mjs', 'perfect', '--games', '2', '--seed', seed], files)).games;
  const games = await run('1');
  expect(games).toMatchObject(Array(6).fill({ reason: 'line' }));
  expect(await run('1')).toEqual(games);
  expect(await run('2')).not.toEqual(games);
});

it('starts each pair of games from another opening', async () => {
  const { games } = await play(['minimax:2', 'minimax:3', '--games', '6', '--openings']);
  const starts = games.map(({ moves }) => moves.slice(0, 4));
  expect(starts).toEqual([...new Set(starts)].flatMap((start) => [start, start]));
});

it('has a different drawn opening for the most games that a pair can play', () => {
  const openings = balancedOpenings(limits.arenaGamesPerPair / 2, 1);
  expect(new Set(openings).size).toBe(limits.arenaGamesPerPair / 2);
  expect(new Set(openings.map((moves) => scorePosition(moves, assets)))).toEqual(new Set([0]));
});

it.each([
  ['a.py', 'def agent(obs):\n  return 1 / 0', 'error', 'ZeroDivisionError'],
  ['a.py', 'def agent(:', 'error', 'SyntaxError'],
  ['a.py', 'x = 1', 'error', 'defines no function'],
  ['a.py', 'def agent(obs):\n  while True: print("x" * 999)', 'error', 'flooded its output'],
  ['a.py', 'def agent(obs): return 7', 'illegal', 'answered "7", but its columns are 0 to 6'],
  ['a.py', 'def agent(obs): return "3"', 'illegal', `answered "'3'"`],
  ['a.mjs', 'export default () => { throw new Error("oops\\x1b[2J"); };', 'error', 'oops\uFFFD[2J'],
  ['a.mjs', 'export default () => process.exit(3);', 'error', 'exited with status 3'],
  ['a.mjs', 'export default () => {};', 'illegal', 'answered "undefined"'],
  ['cmd:yes 4', '', 'error', 'flooded its output'],
  ['cmd:no-such-agent', '', 'error', 'not found'],
  [ALWAYS(1), '', 'illegal', 'answered 1, a full column'],
])('has %s lose for %j, and plays on', async (agent, source, reason, shown) => {
  const { games, stderr } = await play([agent, 'b.mjs', '--games', '2'], {
    'a.py': source,
    'a.mjs': source,
    'b.mjs': LEFTMOST,
  });
  expect(games).toMatchObject([{ winner: 1, reason }, { winner: 0 }]);
  expect(stderr).toContain(shown);
});

it('gives each move its own time, however long the opponent takes', async () => {
  const slow = 'cmd:while read moves; do sleep 0.6; echo 1; done';
  const tiring = 'cmd:for column in 3 3 3; do read moves; echo $column; done; sleep 600';
  expect((await play([tiring, slow, '--games', '1', '--move-ms', '1500'])).games).toMatchObject([
    { moves: '313131', winner: 1, reason: 'timeout' },
  ]);
});

describe('an agent that hangs, with a child of its own', () => {
  const source = `
import os, subprocess
def agent(obs):
    child = subprocess.Popen(["sleep", "600"])
    open("new", "w").write(f"{os.getpid()} {child.pid}")
    os.rename("new", "pids")
    while True: child.wait()
`;
  /** A process that nobody has reaped yet is a zombie, which has ended too. */
  function isRunning(pid: string): boolean {
    try {
      process.kill(Number(pid), 0);
      return !existsSync(`/proc/${pid}`) || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  }

  it.each(['its time is up', 'SIGINT', 'SIGTERM'] as const)('leaves no process after %s', async (end) => {
    const folder = folderWith({ 'a.py': source });
    const arena = startCommand(
      `arena a.py random --games 1 --json --move-ms ${end.startsWith('SIG') ? 60_000 : 1500}`,
      { folder, env },
    );
    await expect.poll(() => existsSync(join(folder, 'pids')), { timeout: 20_000 }).toBe(true);
    if (end !== 'its time is up') arena.child.kill(end);
    const { code, stdout } = await arena.ended;
    expect(code).toBe({ 'its time is up': 0, SIGINT: 130, SIGTERM: 143 }[end]);
    expect(stdout.includes('"winner":1,"reason":"timeout"')).toBe(code === 0);
    const pids = readFileSync(join(folder, 'pids'), 'utf8').split(' ');
    await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });
});

it('reports scores, perfect moves and mistakes, and writes the games', async () => {
  const folder = folderWith({ 'left.mjs': LEFTMOST });
  const { stdout, stderr } = await runCommand(
    ['arena', 'left.mjs', 'perfect', '--games', '2', '--seed', '1', '--save', 'games', ...PATIENT],
    '',
    { folder },
  );
  expect(stderr).toContain('] 2 of 2 games');
  expect(stdout).toMatch(/^1\. perfect +- +2-0-0\n2\. left\.mjs +0-0-2 +-$/m);
  expect(stdout).toMatch(/^1\. perfect +2 +100% +34% to 100% .* ms +100%$/m);
  expect(stdout).toContain('Column 1 turned a win into a loss. Best was 4.\n    http://localhost:3000/analysis?pos=\n');
  expect(stdout).not.toContain('mistakes of perfect');
  expect(readdirSync(join(folder, 'games'))).toEqual(['game-1.txt', 'game-2.txt']);
  const { players } = parseSaveFile(readFileSync(join(folder, 'games/game-2.txt'), 'utf8'));
  expect(players).toEqual([{ name: 'perfect' }, { name: 'left.mjs' }]);
});

it("gives Wilson's interval", () => {
  expect(scoreInterval(60, 100)).toEqual([expect.closeTo(0.502, 3), expect.closeTo(0.691, 3)]);
});

it.each([
  ['arena owl', 2, 'Give 2 to 64 agents.'],
  ['arena owl eagle', 2, '"eagle" is no agent.'],
  ['arena owl minimax:13', 2, 'minimax:1 to minimax:12'],
  ['arena owl missing.py', 2, 'There is no file missing.py.'],
  ['arena owl fox --games 0', 2, 'from 1 to 10000'],
  ['arena owl a.py', 1, 'a.py needs Python, but there is no python3 on the PATH.'],
])('refuses "%s" before any game', async (args, code, message) => {
  const folder = folderWith({ 'a.py': '' });
  expect(await runCommand(args, '', { folder, env: { PATH: folder } })).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('an agent in a room', () => {
  let server: TestServer;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.stop());

  async function seat(source: string) {
    const [ann] = await gather(server.url, 'connect-four', ['Ann']);
    onTestFinished(ann.close);
    const folder = folderWith({ 'a.mjs': source });
    const start = () => startCommand(['join', `${server.url}/r/${ann.code}`, '--agent', 'a.mjs'], { folder });
    const agent = start();
    await agent.sees('a.mjs is in room');
    await ann.until(({ members }) => members.length === 2);
    return { ann, agent, start };
  }

  it('plays, grants a takeback, stays for the rematch, and returns to its seat when run again', async () => {
    const { ann, agent, start } = await seat(LEFTMOST);
    const drop = (column: number) => ann.move({ type: 'drop', column });
    const reaches = (moves: string) =>
      ann.until(({ match }) => match && 'moves' in match.view && match.view.moves === moves);
    await ann.act({ type: 'start' });
    await drop(5);
    await reaches('51');
    await ann.act({ type: 'undo', decision: ann.room.match?.decision ?? 0 });
    await reaches('');
    for (const moves of ['41', '4141', '414141', '4141414']) await drop(4).then(() => reaches(moves));
    await agent.sees('Lost.');
    await ann.act({ type: 'rematch' });
    await reaches('1');

    agent.child.kill('SIGINT');
    await agent.ended;
    await drop(7);
    start();
    await reaches('171');
    expect(ann.room.members).toHaveLength(2);
  });

  it('plays every round of a tournament, at whichever table it is given', async () => {
    const { ann, agent } = await seat(LEFTMOST);
    const players = ann.room.players.filter(({ name }) => name === 'a.mjs').map(({ id }) => id);
    const bots = [2, 3, 4].map((depth) => ({ kind: 'minimax' as const, depth }));
    await ann.act({ type: 'start-tournament', format: 'round-robin', players, bots, auto: true, pauseSeconds: 1 });
    for (let round = 0; round < bots.length; round++)
      expect(await agent.sees('Waiting for the next game.')).toMatch(/Playing \w+\.\n(Won|Lost)\./);
  });

  it('resigns when it throws', async () => {
    const { ann, agent } = await seat('export default () => { throw new Error("oops"); };');
    await ann.act({ type: 'start' });
    await ann.move();
    await agent.sees('Error: oops');
    expect(await ann.until(({ match }) => match?.outcome)).toEqual({ winners: [0] });
  });

  it("stops waiting at the room's deadline", async () => {
    const { ann, agent } = await seat('export default () => { for (;;); };');
    await ann.act({ type: 'configure', settings: { turnSeconds: 2 } });
    await ann.act({ type: 'start' });
    await ann.move();
    expect(await agent.sees(', so it resigns.')).toMatch(/did not answer within 1?\d{3} ms/);
  });
});
