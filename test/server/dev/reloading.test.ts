import { describe, expect, it, onTestFinished } from 'vitest';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { runCommand } from '../../support/command.ts';
import { startDev, tally } from '../../support/dev.ts';
import { call, gather } from '../../support/player.ts';

const addsTen = '(state) => ({ state: { ...state, turn: state.turn + 1, total: state.total + 10 } })';
/** Its view fails on a state from before the edit. */
const withLog = {
  setup: '({ seats }) => ({ seats, turn: 0, total: 0, log: [] })',
  view: '({ total, log }) => ({ total, entries: log.length })',
};

describe('saving a file under parlour dev', () => {
  it('keeps every room’s match, and plays on under the new rules', async () => {
    const dev = await startDev({ 'game.js': tally() });
    const [ann, ben] = await gather(dev.url, 'tally' as GameId, ['Ann', 'Ben']);
    onTestFinished(() => [ann, ben].forEach((player) => player.close()));
    await ann.act({ type: 'start' });
    await ann.move();
    const { pageVersion } = await dev.playAtRandom(2);

    expect(await dev.reload(tally({ play: addsTen }))).toMatchObject({ news: { type: 'kept' }, pageVersion });
    expect((await dev.playAtRandom(1)).shown).toMatchObject({ index: 3, state: { total: 12 } });
    await ben.move();
    expect(ben.room.match?.view).toMatchObject({ total: 11 });
    expect((await dev.ask({ type: 'replay' })).shown).toMatchObject({ index: 3, state: { total: 30 } });

    expect((await dev.reload(tally({ title: "'Renamed'" }))).pageVersion).not.toBe(pageVersion);
    expect((await call(dev.url, '/api/games')).body.games).toMatchObject([{ title: 'Renamed' }]);
    expect((await call(dev.url, `/r/${ann.code}`)).body).toContain('Renamed');
  });

  it('plays the moves again when the state has changed shape, as far as they are allowed', async () => {
    const dev = await startDev({ 'game.js': tally() });
    await dev.playAtRandom(3);
    expect(await dev.reload(tally(withLog))).toMatchObject({
      news: { type: 'rebuilt' },
      shown: { index: 3, state: { total: 3, log: [] } },
    });

    const waiting = "({ turn }) => [{ seat: turn % 2, moves: [{ type: turn < 2 ? 'add' : 'other' }] }]";
    expect(await dev.reload(tally({ version: '2', waiting }))).toMatchObject({
      news: { type: 'cut', kept: 2 },
      shown: { index: 2 },
    });
    await dev.command.sees('The rules no longer allow move 3');

    expect(await dev.reload(tally({ seats: '{ min: 3, max: 4 }' }))).toMatchObject({
      news: { type: 'restarted' },
      names: ['Ann', 'Ben', 'Cleo'],
      shown: { index: 0 },
    });
  });

  it('shows each kind of mistake at its line, and loses no move to any', async () => {
    const dev = await startDev({ 'game.js': tally() });
    await dev.playAtRandom(2);

    dev.save('game.js', tally({ play: '(state) => ({ state ]' }));
    expect((await dev.until(({ fault }) => fault)).fault).toMatchObject({ kind: 'load', place: { line: 5 } });
    await dev.command.sees('at game.js:5:');
    expect((await dev.playAtRandom(1)).shown?.index).toBe(3);

    expect(await dev.reload(tally({ view: '(state) => state.missing.length' }))).toMatchObject({
      news: { type: 'stuck' },
      fault: { kind: 'rules', place: { file: 'game.js', line: 7 } },
    });

    await dev.reload(tally({ play: "() => { throw new Error('oops'); }" }));
    const ben = await dev.connect('Ben');
    await expect(ben.move()).rejects.toThrow();
    const { fault } = await dev.until((state) => state.fault);
    expect(fault).toMatchObject({ message: expect.stringContaining('oops'), place: { line: 5 } });

    expect((await dev.reload(tally())).fault).toBeUndefined();
    await ben.move();
    expect(ben.room.match?.view).toMatchObject({ total: 4 });
  });

  it('waits for a game that cannot be loaded at first, and follows the files that it imports', async () => {
    const dev = await startDev({
      'game.js': `import { total } from './start.ts';\n${tally({ view: '() => ({ total })' })}`,
    });
    expect(await dev.until(({ fault }) => fault)).toMatchObject({ fault: { place: { line: 1 } }, devices: [] });
    for (const total of [5, 6]) {
      dev.save('start.ts', `export const total: number = ${total};`);
      await dev.until(({ shown }) => JSON.stringify(shown?.watcherView) === JSON.stringify({ total }));
    }
  });
});

it('parlour dev refuses a path that is not there', async () => {
  const { code, stderr } = await runCommand('dev nowhere.js', '', { env: { PORT: '0' } });
  expect([code, stderr]).toEqual([1, expect.stringContaining('nowhere.js')]);
});
