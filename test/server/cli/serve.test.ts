import { expect, it, onTestFinished } from 'vitest';
import { eventually } from '../../support/eventually.ts';
import { startServer } from '../../support/server.ts';

it.each([
  ['an exception', 'throw new Error("Planted")'],
  ['a rejection', 'Promise.reject(new Error("Planted"))'],
])('logs %s that nothing catches as fatal, with its stack, and exits with 1', async (_what, fault) => {
  const planted = `process.on('SIGUSR2', function plantedFault() { ${fault}; });`;
  const server = await startServer({}, ['--import', `data:text/javascript,${encodeURIComponent(planted)}`]);
  onTestFinished(() => server.stop());
  expect(await server.kill('SIGUSR2')).toBe(1);
  const line = await eventually(() => server.output.split('\n').find((each) => each.startsWith('{"level":60')));
  expect(JSON.parse(line!).err).toMatchObject({ message: 'Planted', stack: expect.stringContaining('plantedFault') });
});
