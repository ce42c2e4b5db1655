import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { act, catchUp, drop, GAME, gather, pairsOf, TABLES, type Person } from '../clients/crowd.ts';
import { alternate } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, printTable, printVerdict, spread } from '../report.ts';
import { withFolder, withServer, type Server } from '../servers/launch.ts';
import { column, median, medianOf } from '../statistics.ts';
import { releases } from '../systems.ts';

const SYNC_MS = 30;
const VISIT_GAP_MS = 50;
const QUIET_VISITS = 10;
/** A move that just misses a commit waits for that one and its own. */
const FEWEST_MOVES_A_SECOND = (0.75 * TABLES * 1000) / (2 * SYNC_MS);

/** Needs Linux and a C compiler. */
function buildSlowSync(folder: string): string {
  const source = fileURLToPath(new URL('../servers/slow-sync.c', import.meta.url));
  const library = join(folder, 'slow-sync.so');
  execFileSync('cc', ['-shared', '-fPIC', `-DSYNC_MS=${SYNC_MS}`, '-o', library, source]);
  return library;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function get({ port }: Server, path: string): Promise<string> {
  const response = await fetch(new URL(path, `http://127.0.0.1:${port}`));
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.text();
}

/** The home page, and then the scripts and styles that it names. */
async function loadPage(server: Server): Promise<void> {
  const files = (await get(server, '/')).matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g);
  await Promise.all([...files].map(([, path]) => get(server, path)));
}

async function visitWhile(server: Server, goesOn: (visits: number) => boolean) {
  const visits = [];
  do {
    await sleep(VISIT_GAP_MS);
    visits.push({ health: await timed(() => get(server, '/healthz')), page: await timed(() => loadPage(server)) });
  } while (goesOn(visits.length));
  return { health: medianOf(visits, 'health'), page: medianOf(visits, 'page') };
}

/** Every table moves as soon as it can, until the time is up or its board is full. Gives each move's latency. */
async function playAtOnce(pairs: Person[][], seconds: number): Promise<number[]> {
  const end = performance.now() + 1000 * seconds;
  const latencies: number[] = [];
  async function playAt(pair: Person[]): Promise<void> {
    let decision = pair[0].decision();
    for (let ply = 0; ply < GAME.length && performance.now() < end; ply++) {
      latencies.push(await timed(() => drop(pair, decision, ply)));
      decision = pair[ply % 2].decision();
    }
  }
  await Promise.all(pairs.map(playAt));
  return latencies;
}

async function playAndVisit(server: Server, seconds: number) {
  const people = await gather(server, 2 * TABLES);
  await act(people[0], { type: 'start-tournament', format: 'swiss' });
  await catchUp(people);
  const quiet = await visitWhile(server, (visits) => visits < QUIET_VISITS);
  let isPlaying = true;
  const visiting = visitWhile(server, () => isPlaying);
  const start = performance.now();
  const latencies = await playAtOnce(pairsOf(people), seconds).finally(() => (isPlaying = false));
  const perSecond = (1000 * latencies.length) / (performance.now() - start);
  return {
    perSecond,
    move: median(latencies),
    quickest: Math.min(...latencies),
    quietPage: quiet.page,
    quietHealth: quiet.health,
    ...(await visiting),
  };
}

/** A tournament on a disk as slow as an SD card, and what a visitor waits for meanwhile. */
export async function slowDisk(options: Options): Promise<void> {
  const cases = releases(options);
  const results = await withFolder((folder) => {
    const LD_PRELOAD = buildSlowSync(folder);
    return alternate(options.rounds, cases, ({ program }) =>
      withServer({ ...program, env: { ...program.env, LD_PRELOAD } }, (server) =>
        playAndVisit(server, options.seconds),
      ),
    );
  });
  const keys = ['perSecond', 'move', 'quietPage', 'page', 'quietHealth', 'health'] as const;
  printTable(
    `One room of ${TABLES} tables, with ${SYNC_MS} ms for each sync`,
    ['System', 'Moves a second', 'A move, ms', 'A page, ms: quiet', 'in play', '/healthz, ms: quiet', 'in play'],
    cases.map(({ title }, at) => [title, ...keys.map((key) => spread(column(results[at], key)))]),
  );
  const [ours] = results;
  const quickest = Math.min(...column(results.flat(), 'quickest'));
  printVerdict(quickest >= SYNC_MS, `no move is answered before its sync: the quickest took ${figure(quickest)} ms`);
  for (const [name, added] of [
    ['a page', median(ours.map(({ page, quietPage }) => page - quietPage))],
    ['/healthz', median(ours.map(({ health, quietHealth }) => health - quietHealth))],
  ] as const)
    printVerdict(added < SYNC_MS / 2, `play adds ${figure(added)} ms to ${name}, less than half a sync`);
  const perSecond = medianOf(ours, 'perSecond');
  printVerdict(
    perSecond >= FEWEST_MOVES_A_SECOND,
    `tables share commits: ${figure(perSecond)} moves a second, at least ${FEWEST_MOVES_A_SECOND}`,
  );
}
