import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { players } from './support/actions.ts';
import { injectFonts } from './support/fonts.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

/** The fonts in which Chromium has drawn the text of each element that matches. */
async function fontsOf(page: Page, selector: string) {
  const chromium = await page.context().newCDPSession(page);
  const { root } = await chromium.send('DOM.getDocument');
  await chromium.send('CSS.enable');
  const { nodeIds } = await chromium.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector });
  const drawn = await Promise.all(nodeIds.map((nodeId) => chromium.send('CSS.getPlatformFontsForNode', { nodeId })));
  return drawn.map(({ fonts }) => fonts.map(({ postScriptName }) => postScriptName).join());
}

test.each([
  ['on this system', undefined],
  ['on a system without fontconfig', injectFonts],
])('%s, pages are drawn in the fonts that the project brings', async (_name, prepare) => {
  const host = await parlour.api.createRoom('Ann', 'tea-party');
  for (const name of ['محمد', '王小明', '🦊']) await parlour.api.joinRoom(host.code, { name });
  const page = await parlour.enter(host, { prepare });
  await expect(players(page)).toHaveCount(4);

  await expect
    .poll(() => fontsOf(page, '[aria-label=Players] .name'))
    .toEqual(['DejaVuSans-Bold', 'DejaVuSans-Bold', 'ZCOOLXiaoWei-Regular', 'NotoEmoji-Regular']);
  expect(await fontsOf(page, '.room-code b')).toEqual(Array(5).fill('DejaVuSerif-Bold'));
});
