import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../../scripts/programs.js';
import { eventually } from '../../support/eventually.ts';
import { statusOf } from '../../support/nodes.ts';
import { startRedis } from '../../support/redis.ts';
import { resolveNode } from './compose-config.ts';
import type { Deployment, Engine, SetUp } from './engine.ts';
import { outputOf, run } from './run.ts';

const IMAGE = 'localhost/parlour';
const cache = join(homedir(), '.cache/parlour-image-check');
const compose = [join(cache, 'compose/bin/docker-compose')];
/** A store of images of its own, since the stand-ins bear the names of the real ones. */
const env = { CONTAINERS_STORAGE_CONF: join(cache, 'storage.conf'), BUILDAH_ISOLATION: 'chroot' };

const ask = (...args: string[]) => outputOf(['buildah', ...args], { env });

async function fillCache() {
  mkdirSync(cache, { recursive: true });
  const storage = `[storage]\ndriver = "overlay"\ngraphroot = "${cache}/images"\nrunroot = "${cache}/run"\n`;
  writeFileSync(env.CONTAINERS_STORAGE_CONF, storage);
  if (!existsSync(compose[0])) {
    const from = ['--override-channels', '--channel', 'conda-forge'];
    await run(['micromamba', 'create', '--yes', '--prefix', join(cache, 'compose'), ...from, 'docker-compose']);
  }
  const bases = readFileSync('Dockerfile', 'utf8').match(/(?<=^FROM )\S+/gm)!;
  const stored = (await ask('images', '--format', '{{.Name}}:{{.Tag}}')).split('\n');
  if (bases.every((base) => stored.includes(`docker.io/library/${base}`))) return;
  await run(['test/deploy/image/stand-in-base.sh', ...bases], { env });
}

/** Runs one node with the settings and mounts that Compose would give it, on this machine's own network. */
async function deploy(cwd: string, setUp: SetUp, port: number): Promise<Deployment> {
  const { environment, volumes } = await resolveNode(compose, setUp, cwd);
  const { Cmd, Healthcheck } = JSON.parse(await ask('inspect', '--type', 'image', IMAGE)).Docker.config;
  const redis = environment.REDIS_URL ? await startRedis() : undefined;
  const settings = { ...environment, HOST: '127.0.0.1', PORT: port, REDIS_URL: redis?.url };
  const volumeFolders = mkdtempSync(join(cwd, 'volumes-'));
  const flags = [
    ...Object.entries(settings).flatMap(([name, value]) => ((value ?? null) === null ? [] : `--env=${name}=${value}`)),
    ...volumes.map(
      ({ type, source, target, read_only }) =>
        `--volume=${type === 'volume' ? join(volumeFolders, target) : source}:${target}:${read_only ? 'ro' : 'rw'}`,
    ),
  ];
  let container: string | undefined;
  let server: ChildProcess | undefined;
  const inContainer = (command: string[]) => ['run', ...flags, container!, '--', ...command];

  return {
    async up() {
      container = await ask('from', '--pull-never', IMAGE);
      // As in Docker, a new volume starts as a copy of the image's folder, with its owner.
      for (const { target } of volumes.filter(({ type }) => type === 'volume')) {
        if (existsSync(join(volumeFolders, target))) continue;
        await run(['cp', '--archive', join(await ask('mount', container), target), join(volumeFolders, target)]);
      }
      const started = spawn('buildah', inContainer(Cmd), {
        env: { ...process.env, ...env },
        stdio: ['ignore', 'inherit', 'pipe'],
      });
      started.stderr.pipe(process.stderr);
      server = started;
      await eventually(async () => {
        assert.equal(started.exitCode, null, 'The server ended at its start.');
        return (await statusOf(`http://127.0.0.1:${port}/readyz`)) === 200;
      }, 180_000);
      await ask(...inContainer(['sh', '-c', Healthcheck.Test[1]]));
    },
    async down() {
      // buildah kills the server outright, and then reports that as an error.
      server?.stderr?.unpipe().resume();
      if (server?.exitCode === null) await Promise.all([once(server, 'close'), server.kill('SIGTERM')]);
      if (container) await ask('rm', container);
      server = container = undefined;
    },
    exec: (...command) => ask(...inContainer(command)),
    async destroy() {
      await redis?.stop();
      rmSync(volumeFolders, { recursive: true });
    },
  };
}

/** For a machine with no Docker engine and no registry of images. It needs Linux and root. */
export async function buildah(cwd: string): Promise<Engine> {
  assert.equal(process.getuid?.(), 0, 'Making the stand-in base images needs root. With Docker: npm run check:docker');
  for (const program of ['buildah', 'debootstrap', 'micromamba', 'redis-server']) findProgram(program);
  await fillCache();
  // Docker's format keeps the health check, and the layers spare the next run compiling SQLite.
  const build = ['buildah', 'bud', '--format=docker', '--layers', '--pull-never'];
  // The first stage gets a name too, so that pruning removes only the layers of earlier runs.
  await run([...build, '--target=build', `--tag=${IMAGE}-build`, '.'], { cwd, env });
  await run([...build, `--tag=${IMAGE}`, '.'], { cwd, env });
  await ask('rmi', '--prune');
  return {
    compose,
    notRun: "the real base images, Docker's engine, its networks and sandbox, Caddy, and a second node",
    deploy: (setUp, port) => deploy(cwd, setUp, port),
  };
}
