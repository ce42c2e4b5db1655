import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../../scripts/programs.js';
import { startServer } from '../support/server.ts';

const games = [
  {
    name: 'connect-four',
    taps: ['.game-actions button:nth-child(2)', '.c4-level', '[aria-label^="Column 4"]'],
    heard: 'bot\u2069 dropped Black',
  },
  {
    name: 'tea-party',
    taps: ['button.game-card', '.dialog-body button:nth-child(2)', '[aria-label=Spin]'],
    heard: 'of 7 pieces',
  },
];

test('Firefox plays against the computer, reloads into its seat and opens the menu, without an error', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 90_000,
    defaultViewport: { width: 500, height: 800 },
    // Every name resolves to loopback, so that Firefox's own background requests go nowhere.
    extraPrefsFirefox: {
      'ui.prefersReducedMotion': 1,
      'network.dns.forceResolve': '127.0.0.1',
      'network.proxy.type': 0,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  // Unlike Playwright, Puppeteer would tap a control that is held against double taps.
  const click = (selector: string) => page.locator(`${selector}:not([aria-disabled=true], [data-held])`).click();

  await page.goto(server.url);
  for (const { name, taps, heard } of games) {
    for (const selector of taps) await click(selector);
    await page.waitForFunction((text) => document.querySelector('.spoken')?.textContent?.includes(text), {}, heard);
    await page.reload();
    await page.waitForSelector('.table > *');
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox-${name}.png` });
    await click('[aria-label=Menu]');
    await click('dialog [aria-label=Close]');
    await click('[aria-label=Home]');
  }
  await page.waitForSelector('.your-games');
  expect(await page.$$('.your-games a')).toHaveLength(2);
  expect(errors).toEqual([]);
}, 180_000);
