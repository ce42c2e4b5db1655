import { describe, expect, it } from 'vitest';
import type { DevState } from '../../../shared/dev/state.ts';
import { startDev, tally } from '../../support/dev.ts';
import { call } from '../../support/player.ts';

const rolling =
  '(state, seat, move, dice) => ({ state: { ...state, turn: state.turn + 1, total: state.total + dice(1000000) } })';
const stateOf = ({ shown }: DevState) => shown?.state;

describe('the controls of parlour dev', () => {
  it('step back on every device, and keep the later moves until another is made', async () => {
    const dev = await startDev({ 'game.js': tally({ timeLimit: '() => 3600' }) });
    const ben = await dev.connect('Ben');
    expect((await dev.playAtRandom(8)).shown?.winners).toEqual([0]);

    const past = await dev.ask({ type: 'go-to', step: 1 });
    expect(past.steps).toHaveLength(9);
    expect(past.shown).toMatchObject({ index: 1, views: [{ secret: 'secret-0' }, { secret: 'secret-1' }] });
    await ben.until(({ match }) => match && !match.outcome && match.deadline === undefined);
    expect(ben.room.match?.view).toEqual({ total: 1, secret: 'secret-1' });

    await ben.move();
    await dev.until(({ steps, shown }) => steps.length === 3 && shown?.index === 2);
    expect(ben.room.match?.deadline).toBeDefined();
    await dev.ask({ type: 'run-timers', on: false });
    await ben.until(({ match }) => match?.deadline === undefined);
    expect((await dev.ask({ type: 'time-out' })).steps.at(-1)?.type).toBe('time-out');
  });

  it('fix the dice by a seed, or roll by roll', async () => {
    const dev = await startDev({ 'game.js': tally({ play: rolling }) });
    await dev.ask({ type: 'seed', seed: 'one' });
    const first = stateOf(await dev.playAtRandom(3));
    await dev.ask({ type: 'go-to', step: 1 });
    expect(stateOf(await dev.playAtRandom(2))).toEqual(first);
    await dev.ask({ type: 'seed', seed: 'two' });
    await dev.ask({ type: 'new-match' });
    expect(stateOf(await dev.playAtRandom(3))).not.toEqual(first);

    await dev.ask({ type: 'new-match' });
    await dev.ask({ type: 'force-rolls', rolls: [7, 30, 5_000_000] });
    const forced = await dev.playAtRandom(2);
    expect(forced).toMatchObject({ forcedRolls: [5_000_000], shown: { state: { total: 37 } } });
    expect(forced.steps[1]?.rolls).toEqual([{ sides: 1_000_000, value: 7 }]);
    expect(stateOf(await dev.playAtRandom(1))).toMatchObject({ total: 37 + 999_999 });
    expect(stateOf(await dev.ask({ type: 'replay' }))).toMatchObject({ total: 37 + 999_999 });
  });

  it('leave out the watcher when the seats fill the room', async () => {
    const audience = "{ moves: () => [{ type: 'cheer' }], play: (state) => ({ state }) }";
    const dev = await startDev({ 'game.js': tally({ seats: '{ min: 2, max: 64 }', audience }) });
    const { devices, shown } = await dev.ask({ type: 'new-match', seats: 64 });
    expect(devices.map(({ seat }) => seat)).toEqual([null, ...Array(64).keys()]);
    expect(shown?.state).toMatchObject({ seats: 64 });
  });

  it('seat 24 and a watcher, with options, and play for all but the author', async () => {
    const dev = await startDev({
      'game.js': tally({
        setup: '({ seats, options }) => ({ seats, turn: 0, total: options.start })',
        options: "{ properties: { start: { type: 'integer', maximum: 100, default: 0 } } }",
        audience: "{ moves: () => [{ type: 'cheer' }], play: (state) => ({ state }) }",
      }),
    });
    await expect(dev.ask({ type: 'new-match', options: { start: 101 } })).rejects.toThrow('100');
    const { devices } = await dev.ask({ type: 'new-match', seats: 24, options: { start: 50 } });
    expect(devices.map(({ seat }) => seat)).toEqual([null, ...Array(24).keys(), null]);
    expect((await dev.connect('Zoe')).room.match?.audienceMoves).toEqual([{ type: 'cheer' }]);

    await dev.ask({ type: 'play-at-random', members: devices.slice(2).map(({ membership }) => membership.member) });
    await (await dev.connect('Ann')).move();
    expect(stateOf(await dev.until(({ shown }) => shown?.winners))).toMatchObject({ total: 58 });
  });

  it('bring back an attachment that a later move let go of, and say when a move has no example', async () => {
    const drawing = (examples: string) =>
      tally({
        play: '(state, seat, { picture }) => ({ state: { ...state, turn: state.turn + 1, picture } })',
        view: '({ picture }) => ({ picture })',
        moveSchemas: `{ add: { properties: { picture: { type: 'string' } }, examples: ${examples} } }`,
        attachments: "['picture']",
        timeOut: '(state) => ({ state })',
        resign: '(state) => ({ state })',
      });
    const dev = await startDev({ 'game.js': drawing('[]') });
    expect((await dev.playAtRandom(1)).news).toMatchObject({ type: 'no-example', move: 'add' });
    await dev.reload(drawing("[{ picture: 'a cat' }]"));
    await dev.playAtRandom(2);

    const { shown, devices } = await dev.ask({ type: 'go-to', step: 1 });
    const { code, token } = devices[1].membership;
    const path = `/api/rooms/${code}/attachments/${(shown?.state as { picture: string }).picture}`;
    expect((await call(dev.url, path, undefined, { authorization: `Bearer ${token}` })).status).toBe(200);
  });

  it('start afresh after the author has deleted the room', async () => {
    const dev = await startDev({ 'game.js': tally() });
    await (await dev.connect('Ann')).send({ type: 'delete-room' }).catch(() => undefined);
    await dev.until(({ devices }) => devices.length === 0);
    expect((await dev.ask({ type: 'new-match' })).devices).toHaveLength(3);
  });
});

it('serves the analysis that a game gains in an edit', async () => {
  const dev = await startDev({ 'game.js': tally() });
  const ask = () => call(dev.url, '/api/games/tally/analysis', { total: 2 });
  expect((await ask()).status).toBe(404);
  await dev.reload(tally({ analysis: '{ answer: ({ total }) => ({ left: 8 - total }) }' }));
  expect(await ask()).toMatchObject({ status: 200, body: { left: 6 } });
});
