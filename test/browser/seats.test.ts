import { test } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { connectPlayer } from '../support/player.ts';
import { button, players, press, result } from './support/actions.ts';
import { expectFits, screenshot } from './support/checks.ts';
import { expect, screens, useParlour } from './support/parlour.ts';

const parlour = useParlour();

test('a late-comer gets into the next match once the host leaves the result', async () => {
  const [ann] = await parlour.match('tea-party', ['Ann']);
  const cy = await parlour.enter(await parlour.api.joinRoom(ann.membership.code, { name: 'Cy' }));
  await press(ann, 'Menu', 'Resign', 'Resign');
  await expect(result(cy).getByRole('button')).toHaveCount(0);
  for (const [name, size] of Object.entries(screens)) {
    await ann.setViewportSize(size);
    await screenshot(ann, `result-with-watcher-${name}`);
    await expectFits(ann);
  }
  await press(ann, 'New game', 'Change seats');
  await press(cy, 'Take a seat');
  await expect(players(ann)).toHaveText(['Ann', 'Cy']);
});

test('a tab that makes way for one too many says why, and keeps its seat', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  const tabs = [];
  while (tabs.length < limits.socketsPerMember) tabs.push(await connectPlayer(parlour.server.url, ann.membership));
  await expect(ann.getByRole('alert')).toHaveText('This room is open in too many of your tabs.');
  for (const tab of tabs) tab.close();
  await press(ann, 'Try again');
  await expect(button(ann, 'Start')).toBeVisible();
});
