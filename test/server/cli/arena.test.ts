import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { findProgram } from '../../../scripts/programs.js';
import { limits } from '../../../server/games/connect-four/arena/limits.ts';
import { parseAgent } from '../../../server/games/connect-four/arena/agent.ts';
import { playGame } from '../../../server/games/connect-four/arena/game.ts';
import { startPlayer, type Player } from '../../../server/games/connect-four/arena/player.ts';
import { startThreads } from '../../../server/games/connect-four/arena/threads.ts';
import { balancedOpenings } from '../../../server/games/connect-four/arena/openings.ts';
import { scoreInterval } from '../../../server/games/connect-four/arena/standings.ts';
import { assets } from '../../../server/assets.ts';
import { scorePosition } from '../../../server/games/connect-four/strategy/index.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { eventually } from '../../support/eventually.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { loadSave } from '../../support/games.ts';
import { gather } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';
import { soon } from '../../support/soon.ts';
import { useStoppedClock } from '../../support/stopped-clock.ts';

const envWith = (python: string) => ({ PATH: `${dirname(findProgram(python))}:${process.env.PATH}` });
const env = envWith('python3');
const PATIENT = ['--move-ms', '600000'];
const LEFTMOST = 'export default ({ board }) => board.indexOf(0) % 7;';
const ALWAYS = (column: number) => `cmd:while read moves; do echo ${column}; done`;

function folderWith(files: Record<string, string>): string {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

async function play(args: string[], files: Record<string, string> = {}, { time = PATIENT, python = 'python3' } = {}) {
  const { code, stdout, stderr } = await runCommand(['arena', '--json', ...time, ...args], '', {
    folder: folderWith(files),
    env: envWith(python),
  });
  expect(code, stderr).toBe(0);
  return { ...(JSON.parse(stdout) as { games: { moves: string }[]; standings: unknown[] }), stderr };
}

/** An agent of this process's own, whose time passes only when the test says so. */
function startOnFakeTime(agent: string, moveMs: number, bankMs?: number): Player {
  if (!vi.isFakeTimers()) fakeTimers('setTimeout', 'clearTimeout', 'performance');
  const player = startPlayer(parseAgent(agent), 1, moveMs, startThreads(1), bankMs);
  onTestFinished(() => player.stop());
  return player;
}

/** Has each of its moves take so long, which passes before any answer can be read. */
const taking = (player: Player, msFor: (moves: string) => number): Player => ({
  ...player,
  choose(moves, withinMs) {
    const choice = player.choose(moves, withinMs);
    vi.advanceTimersByTime(msFor(moves));
    return choice;
  },
});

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

it("gives Kaggle's configuration, and Kaggle's bank of time", async () => {
  const source = `
def agent(obs, config):
    assert (config.actTimeout, config.timeout, config.agentTimeout, config.episodeSteps, config.runTimeout) == (2, 2, 60, 1000, 1200)
    assert config["__raw_path__"].endswith("a.py") and config.seed >= 0
    assert 0 < obs.remainingOverageTime <= 60
    return 0
`;
  const { games, stderr } = await play(
    ['a.py', 'b.mjs', '--games', '1'],
    { 'a.py': source, 'b.mjs': 'export default () => 6;' },
    { time: [] },
  );
  expect(games, stderr).toMatchObject([{ moves: '1717171', reason: 'line' }]);
});

it('has no bank where the time for a move is given', async () => {
  const source = 'def agent(obs, config): return 0 if (obs.remainingOverageTime, config.actTimeout) == (0, 600) else 9';
  expect((await play(['a.py', ALWAYS(7), '--games', '1'], { 'a.py': source })).games).toMatchObject([
    { reason: 'line' },
  ]);
});

it("takes a slow move's extra time from the bank, and ends the game when that is used up", async () => {
  const source = 'export default ({ remainingOverageTime: left }) => (left > 1 ? left : new Promise(() => {}));';
  const agent = startOnFakeTime(join(folderWith({ 'a.mjs': source }), 'a.mjs'), 2000, 3000);
  await agent.ready;
  // The agent plays the column of the seconds that it has left, counting from 0.
  const choose = (ms: number) => taking(agent, () => ms).choose('', 2000);
  expect([await choose(2000), await choose(3000), await choose(3000)]).toEqual([4, 4, 3]);
  await expect(choose(3000)).rejects.toMatchObject({ reason: 'timeout', message: 'did not answer within 3000 ms' });
});

it.each([
  ['inside a function', 'def agent(obs):\n  import numpy\n  return numpy.random.choice(free(obs))'],
  [
    'by a neighbour that draws as it loads',
    'from b import ORDER\nagent = lambda obs: max(free(obs), key=ORDER[obs.step].item)',
  ],
  ['for a generator', 'from numpy.random import default_rng\nagent = lambda obs: default_rng().choice(free(obs))'],
])('seeds a numpy that is imported %s', async (_how, source) => {
  const files = {
    'a.py': `free = lambda obs: [c for c in range(7) if not obs.board[c]]\n${source}`,
    'b.py': 'import numpy\nORDER = numpy.random.rand(42, 7)',
  };
  const run = async (seed: string) =>
    (await play(['a.py', 'a.py', '--games', '1', '--seed', seed], files, { python: 'python-numpy' })).games;
  const games = await run('1');
  expect(games).toMatchObject([{ reason: 'line' }]);
  expect(await run('1')).toEqual(games);
  expect(await run('2')).not.toEqual(games);
});

it.each([
  ['class Node:\n  def __init__(self, parent): pass', 'the class Node'],
  ['class Node:\n  def __init__(self, board, parent): pass', 'the class Node'],
  ['def score(board): pass\nfrom collections import deque', 'the class deque'],
  ['def score(grid, mark): return grid[0]', 'score'],
])("explains Kaggle's rule when the agent is followed by %j", async (ending, last) => {
  const source = `def drop(grid): pass\ndef my_bot(obs, config): return 0\n${ending}`;
  const { stderr } = await play(['a.py', 'duckling', '--games', '1'], { 'a.py': source });
  expect(stderr).toContain(
    `By Kaggle's rule the agent is the file's last callable, which is ${last}. If you meant the function my_bot, move it to the end.`,
  );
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
  const opponent = 'cmd:for column in 1 1 1 2; do read moves; echo $column; done; read moves';
  const { games, stderr } = await play([agent, opponent, '--games', '2'], { 'a.py': source, 'a.mjs': source });
  expect(games).toMatchObject([{ winner: 1, reason }, { winner: 0 }]);
  expect(stderr).toContain(shown);
  expect(stderr).not.toContain("Kaggle's rule");
});

it('gives each move its own time, however long the opponent takes', async () => {
  const tiring = 'cmd:for column in 3 3 3; do read moves; echo $column; done; sleep 600';
  const [red, black] = [tiring, ALWAYS(1)].map((agent) =>
    taking(startOnFakeTime(agent, 1500), (moves) => (moves.length < 6 ? 1499 : 1500)),
  );
  expect(await playGame([red, black], '', 1500)).toMatchObject({ moves: '313131', winner: 1, reason: 'timeout' });
});

it('has an agent that never answers lose on time', async () => {
  const { games } = await play(['cmd:sleep 600', 'random', '--games', '1'], {}, { time: ['--move-ms', '10'] });
  expect(games).toMatchObject([{ moves: '', winner: 1, reason: 'timeout' }]);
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
  const sleeping = 'read moves; sleep 600 & echo $$ $! > new; mv new pids; wait';
  /** A process that nobody has reaped yet is a zombie, which has ended too. */
  function isRunning(pid: string): boolean {
    try {
      process.kill(Number(pid), 0);
      return !existsSync(`/proc/${pid}`) || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  }

  /** Waits until the agent has written down its processes. */
  async function pidsIn(folder: string): Promise<string[]> {
    await eventually(() => existsSync(join(folder, 'pids')));
    return readFileSync(join(folder, 'pids'), 'utf8').trim().split(' ');
  }

  it('leaves no process after its time is up', async () => {
    const folder = temporaryFolder();
    const agent = startOnFakeTime(`cmd:cd "${folder}"; ${sleeping}`, 1500);
    const choice = agent.choose('', 1500);
    const pids = await pidsIn(folder);
    vi.advanceTimersByTime(1500 + limits.commandStartMs);
    await expect(choice).rejects.toMatchObject({ reason: 'timeout' });
    await soon(() => expect(pids.filter(isRunning)).toEqual([]));
  });

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('leaves no process after %s', async (signal, code) => {
    const folder = folderWith({ 'a.py': source });
    const arena = startCommand(['arena', 'a.py', 'random', '--games', '1', '--json', ...PATIENT], { folder, env });
    const pids = await pidsIn(folder);
    arena.child.kill(signal);
    expect(await arena.ended).toMatchObject({ code, stdout: expect.not.stringContaining('timeout') });
    await soon(() => expect(pids.filter(isRunning)).toEqual([]));
  });

  it.each(['a.py', 'b.mjs', `cmd:${sleeping}`])('leaves no process of %s after SIGKILL', async (agent) => {
    const spinning = `import fs from 'node:fs';
export default () => { fs.writeFileSync('new', String(process.pid)); fs.renameSync('new', 'pids'); for (;;); };`;
    const folder = folderWith({ 'a.py': source, 'b.mjs': spinning });
    const arena = startCommand(['arena', agent, 'random', '--games', '1', ...PATIENT], { folder, env });
    const pids = await pidsIn(folder);
    expect(pids.filter(isRunning)).toEqual(pids);
    arena.child.kill('SIGKILL');
    await soon(() => expect(pids.filter(isRunning)).toEqual([]));
  });
});

it("saves over its own games, and plays none if another program's file is in the way", async () => {
  const folder = temporaryFolder();
  const run = () => runCommand('arena random duckling --games 2 --json --save .', '', { folder });
  expect([(await run()).code, (await run()).code]).toEqual([0, 0]);
  const before = readFileSync(join(folder, 'game-1.txt'), 'utf8');
  writeFileSync(join(folder, 'game-2.txt'), '1. e4 e5');
  expect(await run()).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Cannot save game-2.txt: that file holds something other than a save file'),
  });
  expect(['game-1.txt', 'game-2.txt'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    before,
    '1. e4 e5',
  ]);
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
  const { players } = loadSave(readFileSync(join(folder, 'games/game-2.txt'), 'utf8'));
  expect(players).toEqual([{ name: 'perfect' }, { name: 'left.mjs' }]);
});

it('does not narrow an interval for games that repeat another', async () => {
  const { stdout } = await runCommand('arena minimax:1 minimax:4 --games 10');
  expect(stdout).toMatch(/^1\. minimax:4 +10 +100% +34% to 100% /m);
  expect(stdout).toContain('8 of the games repeat another');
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
  const clock = useStoppedClock();
  const server = useServer(clock.env);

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
    await ann.act({ type: 'start-tournament', format: 'round-robin', players, bots });
    for (let round = 0; round < bots.length; round++) {
      if (round > 0) await eventually(async () => (await ann.send({ type: 'next-round' })).ok);
      expect(await agent.sees('Waiting for the next game.')).toMatch(/Playing \w+\.\n(Won|Lost)\./);
    }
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
    await ann.act({ type: 'configure', settings: { turnSeconds: 1 } });
    await ann.act({ type: 'start' });
    await ann.move();
    // What is left of the turn's second, where its own limit is a minute.
    expect(await agent.sees(', so it resigns.')).toMatch(/did not answer within [2-8]\d\d ms/);
  });
});
