import { it } from 'vitest';
import { startDev, tally } from '../support/dev.ts';
import { screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

/** The heading is on line 4. */
const screen = (heading: string) => `import { Button, Hand } from 'parlour/kit';
  export default {
    Table: ({ view, moves, move }) => <div>
      <h2>${heading}</h2>
      {moves[0] && <Button label="Add" onClick={() => move(moves[0])} />}
    </div>,
  };`;

it('previews a game on each device, through an edit, a mistake in its screen and a step back', async () => {
  const dev = await startDev({
    'game.js': tally({ screen: "'./screen.jsx'" }),
    'screen.jsx': screen('Total {view.total} {view.secret}'),
  });
  const page = await parlour.open('', { address: dev.url, screen: 'laptop', allow: /TypeError/ });
  const device = (name: string) => page.frameLocator(`iframe[title="${name}"]`);
  async function expectHeadings(headings: Record<string, string>) {
    for (const [name, text] of Object.entries(headings))
      await expect(device(name).getByRole('heading', { name: text, exact: true })).toBeVisible();
  }

  await device('Ann').getByRole('button', { name: 'Add', exact: true }).click();
  await expectHeadings({ TV: 'Total 1', Ann: 'Total 1 secret-0', Ben: 'Total 1 secret-1' });

  // An edited screen is drawn in the page that is there.
  const tv = await device('TV').locator('html').elementHandle();
  dev.save('screen.jsx', screen('Score {view.total}'));
  await expectHeadings({ TV: 'Score 1', Ann: 'Score 1', Ben: 'Score 1' });
  expect(await tv?.evaluate(({ isConnected }) => isConnected)).toBe(true);

  dev.save('screen.jsx', screen('{view.missing.length}'));
  await expect(page.getByRole('alert')).toContainText('screen.jsx:4:');
  await screenshot(page, 'dev-fault');

  // This one is thrown in the kit, with no line of the screen on its stack.
  dev.save('screen.jsx', screen('<Hand cards={null} />'));
  await expect(page.getByRole('alert')).toContainText('of null');

  dev.save('screen.jsx', screen('Sum {view.total}'));
  await expectHeadings({ TV: 'Sum 1', Ann: 'Sum 1', Ben: 'Sum 1' });
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByRole('button', { name: 'Step back' }).click();
  await expectHeadings({ TV: 'Sum 0', Ann: 'Sum 0', Ben: 'Sum 0' });
  await expect(page.getByRole('region', { name: 'State' })).toContainText('total 0');
});
