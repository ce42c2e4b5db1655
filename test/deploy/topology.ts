// docker-compose.yml's set-up as plain processes on Linux, with the files in deploy/: npm run check:topology
// It needs caddy and valkey-server on the PATH, and prints how long a killed node's players wait.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApi } from '../../client/connection/api.ts';
import { connect } from '../../client/connection/connection.ts';
import { findProgram } from '../../scripts/programs.js';
import { eventually } from '../support/eventually.ts';
import { statusOf } from '../support/nodes.ts';
import { connectPlayer } from '../support/player.ts';
import { freePort } from '../support/redis.ts';
import { startServer } from '../support/server.ts';

const PLAYERS = 20;
const KILLS = 10;
const folder = mkdtempSync(join(tmpdir(), 'parlour-topology-'));
const [sitePort, nodePort, valkeyPort] = [await freePort(), await freePort(), await freePort()];
const url = `http://127.0.0.1:${sitePort}`;
const addresses = ['127.0.0.2', '127.0.0.3'];

function run(program: string, args: string[], env = {}) {
  const child = spawn(findProgram(program), args, { cwd: folder, env: { HOME: folder, ...env }, stdio: 'ignore' });
  process.on('exit', () => child.kill('SIGKILL'));
}

/** Stands in for Docker's DNS. Unlike that, it goes on naming a dead node, which is the harder case. */
async function startDns(): Promise<number> {
  const socket = createSocket('udp4').on('message', (query, { port, address }) => {
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const header = [query[0], query[1], 0x85, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
    const records = addresses.flatMap((ip) => [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4, ...ip.split('.').map(Number)]);
    socket.send(Buffer.from([...header, ...question, ...records]), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return socket.address().port;
}

const deployed = (name: string) => readFileSync(new URL(`../../deploy/${name}`, import.meta.url), 'utf8');
writeFileSync(join(folder, 'valkey.conf'), `${deployed('valkey.conf')}bind 127.0.0.1\nport ${valkeyPort}\n`);
writeFileSync(
  join(folder, 'Caddyfile'),
  deployed('Caddyfile')
    .replace('admin off', '$&\ndefault_bind 127.0.0.1')
    .replace('parlour 3000 {', `parlour ${nodePort} {\nresolvers 127.0.0.1:${await startDns()}`),
);
run('valkey-server', ['valkey.conf']);
run('caddy', ['run'], { PARLOUR_SITE: `:${sitePort}` });
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

const env = { PORT: String(nodePort), REDIS_URL: `redis://127.0.0.1:${valkeyPort}`, PARLOUR_TRUST_PROXY: 'loopback' };
const nodes = await Promise.all(addresses.map((HOST) => startServer({ ...env, HOST })));
for (const each of [...nodes, { url }]) await eventually(async () => (await statusOf(`${each.url}/readyz`)) === 200);
for (const { output } of nodes) assert.doesNotMatch(output, /Redis at \S+ (has|does not show)/);
assert.match(await (await fetch(`${url}/r/BCDFG`)).text(), new RegExp(`content="${url}/preview.png"`));

const api = createApi(url);
const members = await Promise.all(Array.from({ length: PLAYERS }, () => api.createRoom('Ann', 'tea-party')));
const connections = members.map((member) => connect(url, member, { room() {}, ended: assert.ifError }));
let said = 0;
async function everyoneSpeaks() {
  const answers = await Promise.all(connections.map((each) => each.send({ type: 'chat', text: String(said) })));
  assert(answers.every(({ ok }) => ok));
  said++;
}

async function checkStockClients() {
  for (const transports of [['polling'], ['polling', 'websocket']]) {
    const player = await connectPlayer(url, members[0], { transports, reconnection: false });
    await eventually(() => player.socket.io.engine.transport.name === transports.at(-1));
    for (let turn = 0; turn < 10; turn++) await player.act({ type: 'configure', settings: { hints: turn % 2 === 0 } });
    await player.until(() => player.chat.length === said);
    player.close();
  }
}

await everyoneSpeaks();
await checkStockClients();
const waits: number[] = [];
for (let kill = 0; kill < KILLS; kill++) {
  const node = nodes[kill % nodes.length];
  const killedAt = performance.now();
  await node.kill();
  await everyoneSpeaks();
  waits.push(Math.round(performance.now() - killedAt));
  await checkStockClients();
  await node.restart();
}
console.log(`Passed. From kill -9 until all ${PLAYERS} players had an intent stored again, in ms:`, waits.join(' '));
await Promise.all(nodes.map((node) => node.stop()));
process.exit();
