// Builds the Dockerfile, and plays on the result in each Compose set-up, across a restart.
// With Docker: npm run check:docker. With buildah, on stand-ins for the base images: npm run check:image
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { call, connectPlayer, joinRoom, type Player } from '../../support/player.ts';
import { freePort } from '../../support/redis.ts';
import { fixedSettings, freeSettings } from '../settings.ts';
import { buildah } from './buildah.ts';
import { resolveNode } from './compose-config.ts';
import { docker } from './docker.ts';
import type { Deployment, SetUp } from './engine.ts';

const PASSWORD = 'open sesame';
const setUps: SetUp[] = [
  { title: 'One node and SQLite', file: 'docker-compose.yml', node: 'single', front: 'single' },
  { title: 'The same, behind Caddy', file: 'docker-compose.small.yml', node: 'parlour', front: 'caddy' },
  { title: 'Caddy, two nodes and Valkey', file: 'docker-compose.yml', node: 'parlour', front: 'caddy' },
];

// A copy, so that the developer's own .env is neither read nor changed.
const checkout = mkdtempSync(join(tmpdir(), 'parlour-image-'));
process.on('exit', () => rmSync(checkout, { recursive: true, force: true }));
const leftOut = ['.git', '.env', '.cache', 'dist', 'node_modules'];
cpSync('.', checkout, { recursive: true, filter: (path) => !leftOut.includes(path) });
cpSync('examples/high-card', join(checkout, 'my-games/high-card'), { recursive: true });
// The server starts only if it can bundle this one, from a folder that is mounted read-only.
cpSync('starters/secrets', join(checkout, 'my-games/secrets'), { recursive: true });

function writeSettings(settings: Record<string, string>) {
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(checkout, '.env'), lines.join(''));
}

async function checkSettings(compose: string[], setUp: SetUp) {
  const given = Object.fromEntries(freeSettings.map((name) => [name, `given-${name}`]));
  writeSettings({ ...given, PORT: '8080', HOST: 'elsewhere', PARLOUR_DATA_DIR: 'elsewhere' });
  const { environment, volumes } = await resolveNode(compose, setUp, checkout);
  for (const [name, value] of Object.entries(fixedSettings)) assert.equal(environment[name], value);
  for (const name of freeSettings) {
    const mounted = volumes.find(({ target }) => target === environment[name])?.source;
    assert((mounted ?? environment[name])?.endsWith(given[name]), `${name} does not reach the container.`);
  }
}

async function openRoom(url: string, game: string): Promise<Membership> {
  const { status, body } = await call(url, '/api/rooms', { name: 'Ann', game, password: PASSWORD });
  assert.equal(status, 201, JSON.stringify(body));
  return body;
}

async function playOneMove(player: Player) {
  const seq = await player.move();
  await player.until((room) => room.seq >= seq);
}

async function playToTheEnd(player: Player) {
  for (;;) {
    await player.until((room) => room.match?.outcome ?? player.turn(room));
    if (player.room.match?.outcome) return;
    await playOneMove(player);
  }
}

async function checkPlay(deployment: Deployment, url: string) {
  const enter = (member: Membership) => connectPlayer(url, member, { reconnection: false });
  await deployment.up();
  assert.equal(await deployment.exec('id', '-un'), 'node');
  const script = /src="\.(\/assets\/.*?\.js)"/.exec((await call(url, '/')).body)![1];
  assert.equal((await call(url, script)).status, 200);
  assert.equal((await call(url, '/api/rooms', { name: 'Eve', game: 'connect-four' })).status, 401);

  // The perfect bot needs the solver, its book and a thread.
  const ann = await enter(await openRoom(url, 'connect-four'));
  await ann.act({ type: 'add-bot', bot: { kind: 'perfect' } });
  await ann.act({ type: 'start' });
  await playToTheEnd(ann);
  assert.deepEqual(ann.room.match?.outcome, { winners: [1] });

  const host = await openRoom(url, 'high-card');
  const bidders = [host, await joinRoom(url, host.code, 'Bob')];
  const [first, second] = await Promise.all(bidders.map(enter));
  await first.act({ type: 'start' });
  await playOneMove(first);
  for (const player of [ann, first, second]) player.close();

  await deployment.down();
  await deployment.up();

  const listed: { code: string }[] = JSON.parse(await deployment.exec('parlour', 'rooms', '--json'));
  assert.deepEqual(listed.map(({ code }) => code).sort(), [ann.code, host.code].sort());
  const [annAgain, ...biddersAgain] = await Promise.all([ann, ...bidders].map(enter));
  assert.deepEqual(annAgain.room.match?.view, ann.room.match?.view);
  assert.deepEqual(biddersAgain[0].room.match?.view, first.room.match?.view);
  await Promise.all(biddersAgain.map(playToTheEnd));
  for (const player of [annAgain, ...biddersAgain]) player.close();
}

const engine = process.argv[2] === 'docker' ? docker(checkout) : await buildah(checkout);
for (const setUp of setUps) {
  console.log(`\n${setUp.title}`);
  await checkSettings(engine.compose, setUp);
  writeSettings({ PARLOUR_PASSWORD: PASSWORD, PARLOUR_GAMES_DIR: './my-games', PARLOUR_BOT_DELAY_MS: '0' });
  const port = await freePort();
  const deployment = await engine.deploy(setUp, port);
  try {
    await checkPlay(deployment, `http://127.0.0.1:${port}`);
  } finally {
    await deployment.down();
    await deployment.destroy();
  }
}
console.log(
  `\nPassed: in each set-up, the settings arrive, and a finished match and a mounted game outlive a restart.`,
);
console.log(`Not run: ${engine.notRun}.`);
process.exit();
