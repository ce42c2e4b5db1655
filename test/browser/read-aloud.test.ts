import type { Page } from '@playwright/test';
import { it } from 'vitest';
import { SEALED_NOTES, sealedNotesPath } from '../support/plugins.ts';
import { button, press } from './support/actions.ts';
import { expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';
import { installVoices, said, saying, utterances, withVoices } from './support/speech.ts';

const parlour = useParlour({ PARLOUR_GAMES: sealedNotesPath });
const english = withVoices('de-DE', 'en-US');

const setting = (page: Page) => page.getByRole('switch', { name: 'Read aloud' });
const expectSaying = (page: Page) => expect.poll(() => saying(page));

async function openSettings(page: Page) {
  await press(page, 'Menu');
  await press(page, 'Settings');
}

async function toggle(page: Page) {
  await openSettings(page);
  await setting(page).click();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

const cell = [
  'The cell',
  expect.stringMatching(/^Ann wakes in a dungeon/),
  'Choice 1: Yes. Own up',
  'Choice 2: No. What border?',
];

it('reads the Quest’s passage and choices in place of the last, until it is turned off', async () => {
  const [ann] = await parlour.match('quest', ['Ann'], english);
  expect(await said(ann)).toEqual([]);
  await toggle(ann);
  await expectSaying(ann).toEqual(cell);
  await button(ann, /^Yes/).click();
  await expectSaying(ann).toEqual([
    '“An honest one,” says the voice, and goes to lunch.',
    'The lock',
    expect.stringContaining('cabbage'),
    'Pick the lock.',
  ]);
  await toggle(ann);
  await expectSaying(ann).toEqual([]);
});

it('waits for a tap after a reload, and is not interrupted by a vote', async () => {
  const [ann, bo] = await parlour.match('quest', ['Ann', 'Bo'], english);
  await toggle(ann);
  await ann.reload();
  await ann.getByRole('heading', { name: 'The cell' }).waitFor();
  expect(await said(ann)).toEqual([]);
  await ann.getByRole('heading', { name: 'The cell' }).click();
  await expectSaying(ann).toEqual(cell);
  await button(bo, /^Yes/).click();
  await ann.getByRole('img', { name: '1 vote' }).waitFor();
  await button(ann, /^Yes/).click();
  await expectSaying(ann).toContain('All agreed: Yes.');
  expect((await said(ann)).filter((line) => line === 'The cell')).toHaveLength(1);
});

it('says what the wheel gave, and whose turn it is', async () => {
  const [ann] = await parlour.match('tea-party', ['Ann', 'Bo'], english);
  await toggle(ann);
  await expectSaying(ann).toEqual(['Your turn']);
  await press(ann, 'Spin');
  await expectSaying(ann).toEqual(['Ann needs a plate for the sandwich.', 'Bo’s turn']);
  await expect(ann.locator('.tp-news')).toContainText('Ann needs a plate for the sandwich.');
});

it('says a secret phrase only when its player asks, and never on a TV', async () => {
  const pages = await parlour.match('pass-the-picture', ['Ann', 'Bo', 'Cy'], english);
  const tv = await parlour.open(`r/${pages[0].membership.code}/tv`, { ...english, screen: 'tv' });
  await press(tv, 'Read aloud');
  await toggle(pages[1]);
  const advice = 'Tap “Read it to me” where nobody else can hear.';
  await expectSaying(pages[1]).toEqual(['Pick a phrase for the next player to draw.', advice]);
  const offers = await pages[1].locator('.pp-offers button').allTextContents();
  await press(pages[1], 'Read it to me');
  await expectSaying(pages[1]).toEqual([offers.join('.\n')]);
  for (const [seat, page] of pages.entries()) {
    await page.getByRole('textbox').fill(`Secret ${seat}`);
    await press(page, 'Done');
  }
  await expectSaying(pages[1]).toEqual(['Draw this', advice]);
  expect((await said(pages[1])).join()).not.toContain('Secret');
  expect(await pages[1].getByRole('main').ariaSnapshot()).toContain('Secret 0');
  await press(pages[1], 'Read it to me');
  await expectSaying(pages[1]).toEqual(['Secret 0']);
  await expectFits(pages[1]);
  await screenshot(pages[1], 'read-aloud-phrase');
  await expect(tv.getByRole('log', { name: 'Announcements' })).toContainText('round 2');
  expect(await said(tv)).toEqual(['Reading aloud is on.']);
  await expectFits(tv);
  await screenshot(tv, 'read-aloud-tv');
});

it('does not say whose turn it is in a game that hides that', async () => {
  const [ann] = await parlour.match(SEALED_NOTES, ['Ann', 'Bo'], english);
  await toggle(ann);
  await expect(ann.getByRole('log', { name: 'Announcements' })).toContainText('Your turn');
  expect(await said(ann)).toEqual(['Reading aloud is on.']);
});

it('says that there is no voice for the language, until one arrives', async () => {
  const [ann] = await parlour.match('connect-four', ['Ann', 'Bo'], withVoices('de-DE'));
  await openSettings(ann);
  await expect(setting(ann)).toContainText('This device has no voice for this language.');
  await expect(setting(ann)).toBeDisabled();
  await screenshot(ann, 'read-aloud-no-voice');
  await installVoices(ann, 'de-DE', 'en_GB');
  await setting(ann).click();
  await expect.poll(() => utterances(ann)).toEqual([{ text: 'Your turn', lang: 'en-GB' }]);
});

it('speaks the page’s language, in its commonest accent', async () => {
  const [ann] = await parlour.match('connect-four', ['Ann', 'Bo'], withVoices('en-US', 'zh-HK', 'zh-CN'));
  await toggle(ann);
  await press(ann, 'Menu', 'Settings', /^Language/, '简体中文');
  await expect.poll(() => utterances(ann)).toMatchObject([{ lang: 'zh-CN' }]);
});
