// What a move costs the nodes and Redis at 1, 2 and 4 nodes: npm run bench:nodes [-- RUNS]
import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '../../server/chance.ts';
import { call, connectPlayer, createRoom, joinRoom, type Player } from '../support/player.ts';
import { freePort, startRedis, type TestRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';

/** The load grows with the nodes, as it would in use. At a fixed total, each node would only batch less. */
const ROOMS_PER_NODE = 100;
const MOVES_PER_NODE_SECOND = 250;
const WARM_UP_MS = 20_000;
const MEASURE_MS = 10_000;
const RUNS = Number(process.argv[2] ?? 3);
const dice = seededDice('nodes');

async function startNode(redis: TestRedis) {
  const port = await freePort();
  const server = await startServer({ REDIS_URL: redis.url, PARLOUR_METRICS_PORT: String(port) });
  async function cpuSeconds() {
    const { body } = await call(`http://127.0.0.1:${port}`, '/metrics');
    return Number(/^process_cpu_seconds_total (.*)$/m.exec(body)?.[1]);
  }
  return { url: server.url, stop: server.stop, cpuSeconds };
}

async function seatPair(first: string, second: string): Promise<Player[]> {
  const host = await createRoom(first, 'connect-four');
  const pair = [
    await connectPlayer(first, host),
    await connectPlayer(second, await joinRoom(second, host.code, 'Bob')),
  ];
  await pair[0].act({ type: 'start' });
  return pair;
}

/** Game after game, each move due at a random time around the pace. */
async function play(pair: Player[], tally: { moves: number; running: boolean }): Promise<void> {
  const meanMs = (1000 * ROOMS_PER_NODE) / MOVES_PER_NODE_SECOND;
  for (let due = performance.now(), seq = pair[0].room.seq; tally.running;) {
    await sleep(Math.max(0, (due += dice(2 * meanMs)) - performance.now()));
    await Promise.all(pair.map((player) => player.until((room) => room.seq >= seq)));
    for (const { heard } of pair)
      heard.splice(
        0,
        heard.findLastIndex(([name]) => name === 'room'),
      );
    const mover = pair.find((player) => player.turn());
    const moves = mover?.turn()?.moves ?? [];
    seq = await (mover ? mover.move(moves[dice(moves.length)]) : pair[0].act({ type: 'rematch' }));
    if (mover) tally.moves++;
  }
}

async function measure(count: number): Promise<Record<string, number>> {
  const redis = await startRedis();
  const nodes = await Promise.all(Array.from({ length: count }, () => startNode(redis)));
  const pairs: Player[][] = [];
  // With several nodes, the worst case: a room's two players are never on the same one.
  for (let room = 0; room < count * ROOMS_PER_NODE; room++) {
    pairs.push(await seatPair(nodes[room % count].url, nodes[(room + 1 + dice(Math.max(1, count - 1))) % count].url));
  }
  const tally = { moves: 0, running: true };
  const playing = Promise.all(pairs.map((pair) => play(pair, tally)));

  async function read() {
    const [info, ...cpu] = await Promise.all([redis.call('INFO'), ...nodes.map((node) => node.cpuSeconds())]);
    const field = (name: string) => Number(new RegExp(`^${name}:(.*?)\\r$`, 'm').exec(String(info))?.[1]);
    const totals = {
      'node µs': 1e6 * cpu.reduce((sum, seconds) => sum + seconds),
      'Redis µs': 1e6 * (field('used_cpu_user') + field('used_cpu_sys')),
      'Redis commands': field('total_commands_processed'),
      'bytes into Redis': field('total_net_input_bytes'),
      'bytes out': field('total_net_output_bytes'),
    };
    return { totals, moves: tally.moves };
  }

  await sleep(WARM_UP_MS);
  const before = await read();
  await sleep(MEASURE_MS);
  const after = await read();
  tally.running = false;
  await playing;
  const roomKeys = (await redis.call('KEYS', '*:{?????}')) as string[];
  let keptBytes = 0;
  for (const key of roomKeys) keptBytes += Number(await redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 0));
  for (const player of pairs.flat()) player.close();
  await Promise.all(nodes.map((node) => node.stop()));
  await redis.stop();

  const moves = after.moves - before.moves;
  const share = moves / ((count * MOVES_PER_NODE_SECOND * MEASURE_MS) / 1000);
  if (Math.abs(share - 1) > 0.15) {
    console.error(`This run made ${Math.round(100 * share)} % of its moves. The machine is too busy to measure on.`);
    process.exitCode = 1;
  }
  const perMove = Object.entries(after.totals).map(([name, total]) => [name, (total - before.totals[name]) / moves]);
  return {
    'moves a second': (1000 * moves) / MEASURE_MS,
    ...Object.fromEntries(perMove),
    'bytes kept a room': keptBytes / pairs.length,
  };
}

function summarise(runs: Record<string, number>[]) {
  const round = (value: number) => (value < 100 ? value.toFixed(1) : value.toFixed(0));
  return Object.fromEntries(
    Object.keys(runs[0]).map((name) => {
      const values = runs
        .map((run) => run[name])
        .sort((a, b) => a - b)
        .map(round);
      return [name, `${values[RUNS >> 1]} (${values[0]}–${values[RUNS - 1]})`];
    }),
  );
}

const results = new Map<number, Record<string, number>[]>([1, 2, 4].map((count) => [count, []]));
for (let run = 1; run <= RUNS; run++) {
  for (const [count, runs] of results) {
    console.error(`Run ${run} of ${RUNS}, nodes: ${count}`);
    runs.push(await measure(count));
  }
}
console.log('For each move, by number of nodes: median (least–most)');
console.table(Object.fromEntries([...results].map(([count, runs]) => [count, summarise(runs)])));
