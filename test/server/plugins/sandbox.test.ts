import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { call, connectPlayer, gather, type Player } from '../../support/player.ts';
import { ownServer, useServer } from '../../support/serving.ts';
import { soon } from '../../support/soon.ts';
import { useStoppedClock } from '../../support/stopped-clock.ts';

const path = fileURLToPath(new URL('../../fixtures/plugins/buggy.js', import.meta.url));
const source = readFileSync(path, 'utf8');
const clock = useStoppedClock();
const server = useServer({ ...clock.env, PARLOUR_GAMES: path });

/** The line that turns a bug on, or one of the next two, as the log has it. */
function placeOf(bug: string): RegExp {
  const line = source.split('\n').findIndex((each) => each.includes(`bug === '${bug}'`)) + 1;
  return new RegExp(`buggy\\.js:(${line}|${line + 1}|${line + 2}):`);
}

async function roomWith(bug: string, url = server.url, bot = false): Promise<Player> {
  const [ann] = await gather(url, 'buggy' as GameId, ['Ann']);
  await ann.act({ type: 'set-options', options: { bug } });
  if (bot) await ann.act({ type: 'add-bot', bot: { kind: 'clever' } });
  await ann.act({ type: 'start' });
  return ann;
}

const go = (player: Player) =>
  player.send({ type: 'move', decision: player.room.match!.decision, seat: 0, move: { type: 'go' } });
const faultsIn = (player: Player) => player.chat.map(({ notice }) => notice?.method);
const logOf = ({ code }: Player) =>
  server.output.split('\n').find((line) => line.includes(code) && line.includes('has a fault')) ?? '';

async function expectTold(player: Player, method: string, words: string, bug?: string) {
  await soon(() => expect(faultsIn(player)).toEqual([method]));
  await soon(() => expect(logOf(player)).toContain(words));
  expect(logOf(player)).toContain(`buggy, in ${method}()`);
  if (bug) expect(logOf(player)).toMatch(placeOf(bug));
}

describe("a plug-in's mistake", () => {
  it.each([
    ['reject', 'play', 'could not write my score log', true],
    ['exit', 'play', 'cannot call process.exit()', true],
    ['recursion', 'play', 'Maximum call stack', true],
    ['async', 'play', 'gave a promise', false],
    ['set', 'play', 'JSON would change: state.seen is a Set', false],
    ['kill', 'step', 'ended its process, with SIGKILL', false],
  ])(
    '%s fails its own move, is told and logged, and spares a room of the same game',
    async (bug, method, words, hasLine) => {
      const [ann, other] = [await roomWith(bug), await roomWith('none')];
      const [answer] = await Promise.all([go(ann), other.move()]);
      expect(answer).toMatchObject({ error: { code: 'internal', key: 'plugin-fault', values: { method } } });
      await expectTold(ann, method, words, hasLine ? bug : undefined);
      await other.move();
      expect([ann, other].map(({ room }) => room.match!.view)).toMatchObject([{ n: 0 }, { n: 2 }]);
      expect(faultsIn(other)).toEqual([]);
    },
  );

  it('that comes after its move was stored leaves the move standing', async () => {
    const ann = await roomWith('throw-later');
    await ann.move();
    await expectTold(ann, 'play', 'late', 'throw-later');
    expect(ann.room.match!.view).toMatchObject({ n: 1 });
  });

  it('in a time-out is told too', async () => {
    const ann = await roomWith('throw-timeout');
    clock.pass(1000);
    await expectTold(ann, 'timeOut', 'oops', 'throw-timeout');
  });

  it.each([
    ['throw-bot', 'oops'],
    ['bad-bot', 'gave a wrong answer'],
    ['async-bot', 'gave a promise'],
    ['bot-exit', 'cannot call process.exit()'],
  ])('%s in a bot is told once', async (bug, words) => {
    const ann = await roomWith(bug, server.url, true);
    await ann.move();
    await expectTold(ann, 'bots.clever', words);
  });
});

it('answers moves, bots, hints and /healthz while other rooms loop, and still stops when told to', async () => {
  const own = await ownServer({ PARLOUR_GAMES: path });
  const stuck = [await roomWith('loop-bot', own.url, true), await roomWith('loop-bot', own.url, true)];
  const [looping, fine] = [await roomWith('loop-play', own.url), await roomWith('none', own.url, true)];
  for (const player of stuck) await player.move();
  void go(looping).catch(() => undefined);
  await fine.move();
  await fine.until(({ match }) => (match!.view as { n: number }).n === 2);
  expect((await call(own.url, '/api/games/connect-four/analysis', { moves: '44' })).status).toBe(200);
  expect((await call(own.url, '/healthz')).status).toBe(200);
  // The output closes only once every process that shares it has gone.
  expect(await own.kill('SIGTERM')).toBe(0);
});

it('leaves no loop running after kill -9', async () => {
  const own = await ownServer({ PARLOUR_GAMES: path });
  const [looping, fine] = [await roomWith('loop-play', own.url), await roomWith('none', own.url)];
  void go(looping).catch(() => undefined);
  await fine.move();
  expect(await own.kill('SIGKILL')).toBeNull();
});

it('counts a time limit under a second as a second', async () => {
  const ann = await roomWith('timer');
  const first = ann.room.match!;
  clock.pass(1000);
  await ann.until(({ match }) => match!.decision > first.decision);
  expect(ann.room.match!.deadline! - first.deadline!).toBe(1000);
});

it.each([
  ['play', 'n: s.n + 1', 'n: s.counts.length', 'internal'],
  ['view', '{ n: s.n, bug', '{ n: s.counts.length, bug', 'unavailable'],
])(
  "says that the state's shape may have changed, when an edited %s fails on a stored match",
  async (method, old, edited, code) => {
    const file = join(temporaryFolder(), 'game.mjs');
    writeFileSync(file, source);
    const own = await ownServer({ PARLOUR_GAMES: file });
    const ann = await roomWith('none', own.url);
    ann.close();
    writeFileSync(file, source.replace(old, edited));
    await own.restart();
    const { error } =
      method === 'play'
        ? await go(await connectPlayer(own.url, ann))
        : (await call(own.url, `/api/rooms/${ann.code}`)).body;
    expect(error).toMatchObject({ code, message: expect.stringContaining('raise version and add migrate') });
  },
);

describe("a game's files that change while the server runs", () => {
  it('leave it running the code that it started with, in a new process too', async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'game.mjs'), "export { default } from './rules.mjs';");
    writeFileSync(join(folder, 'rules.mjs'), source);
    const own = await ownServer({ PARLOUR_GAMES: folder });
    const [ann, killer] = [await roomWith('none', own.url), await roomWith('kill', own.url)];
    for (const edited of [source.replace('n: s.n + 1', 'n: s.n + 100'), 'export default {']) {
      writeFileSync(join(folder, 'rules.mjs'), edited);
      await go(killer);
      await ann.move();
    }
    expect(ann.room.match!.view).toMatchObject({ n: 2 });
  });

  it('stop no other game, if it reads them itself and then fails to load', async () => {
    const folder = temporaryFolder();
    const reading = `import { readFileSync } from 'node:fs';
      const title = readFileSync(new URL('title.txt', import.meta.url), 'utf8');
      import buggy from ${JSON.stringify(path)};
      export default { ...buggy, id: 'reading', title };`;
    writeFileSync(join(folder, 'game.mjs'), reading);
    writeFileSync(join(folder, 'title.txt'), 'Reading');
    const own = await ownServer({ PARLOUR_GAMES: `${folder},${path}` });
    const [ann, killer] = [await roomWith('none', own.url), await roomWith('kill', own.url)];
    const [reader] = await gather(own.url, 'reading' as GameId, ['Cy']);
    await reader.act({ type: 'start' });
    rmSync(join(folder, 'title.txt'));
    await go(killer);
    await ann.move();
    expect(await go(reader)).toMatchObject({ error: { code: 'internal', values: { method: 'import' } } });
    await soon(() => expect(own.output).toMatch(/reading, in import\(\) at \S+game\.mjs:2:\d+: ENOENT/));
  });
});
