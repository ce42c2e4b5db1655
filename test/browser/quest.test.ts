import type { Page } from '@playwright/test';
import { it } from 'vitest';
import quest from '../../server/games/quest/index.ts';
import { sceneIds } from '../../shared/games/quest/names.ts';
import passages from '../../shared/games/quest/story.messages.ts';
import { limits } from '../../shared/limits.ts';
import { highest, vote, walk } from '../server/games/quest/party.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expectLegible } from './support/legible.ts';
import { flakyNetwork } from './support/network.ts';
import { expect, screens, useParlour } from './support/parlour.ts';
import { everyScene, saveOf } from './support/quest-saves.ts';
import { holdShortTimers, passTimeUntil } from './support/time.ts';

const parlour = useParlour();
const choices = (page: Page) => page.getByRole('group', { name: 'Choices' });
const choice = (page: Page, name: string | RegExp) => choices(page).getByRole('button', { name });
const story = (page: Page) => page.getByRole('region', { name: 'Story' });
const party = (page: Page) => page.getByRole('list', { name: 'Party' }).getByRole('listitem');
const result = (page: Page) => page.getByRole('region', { name: 'Result' });
const expectScene = (page: Page, title: string) => expect(story(page).getByRole('heading')).toHaveText(title);
const overflow = (page: Page) => story(page).evaluate((passage) => passage.scrollHeight - passage.clientHeight);

const untilAsked = (page: Page) => choices(page).getByRole('button', { disabled: false }).first().waitFor();

/** A host's page, and a way to put any scene on it. Everyone sits at the host's device. */
async function tableFor(names: string[], options: Parameters<typeof parlour.enter>[1] = {}) {
  const [page] = await parlour.lobby('quest', names.slice(0, 1), options);
  await parlour.send(page.membership, ...names.slice(1).map((name) => ({ type: 'add-seat' as const, name })));
  const states = everyScene(names.length, names[0]);
  let isLoaded = false;
  async function show(state: (typeof states)['cell']) {
    if (isLoaded && !(await result(page).isVisible())) await parlour.send(page.membership, { type: 'end-match' });
    await parlour.send(page.membership, { type: 'load', text: saveOf(state, names) });
    isLoaded = true;
  }
  return { page, states, show };
}

it('takes a party of three pages to the end of the story, by vote', async () => {
  const pages = await parlour.match('quest', ['Ada', 'Bo', 'Cy']);
  const [ada, bo, cy] = pages;
  // The shortest way to the Chegg.
  await parlour.seed(41);

  await choice(bo, /^No/).click();
  await expect(party(cy)).toHaveText([/Ada thinking/, /Bo No/, /Cy thinking/]);
  await expect(cy.locator('.spoken')).toContainText(/Bo\W* votes: No/);
  await expect(choice(bo, /^No/)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(ada);
  await choice(ada, /^Yes/).click();
  await choice(cy, /^Yes/).click();
  for (const page of pages) await expect(story(page)).toContainText('Yes, with 2 of 3 votes.');

  await choice(cy, 'Pick the lock').click();
  await expectScene(bo, 'The fork');
  await bo.getByRole('button', { name: 'Journal' }).click();
  await expect(bo.getByRole('dialog')).toContainText(passages['quest.lock.text']);
  await expectAccessible(bo);
  await screenshot(bo, 'quest-journal');
  await bo.keyboard.press('Escape');

  await choice(bo, /^Right/).click();
  await expect(bo.getByRole('button', { name: 'Close vote' })).toHaveCount(0);
  await ada.getByRole('button', { name: 'Close vote' }).click();
  await expectScene(ada, 'The armory');
  await choice(ada, /^Scimitar/).click();
  await choice(bo, /^Mace/).click();
  await choice(cy, /^Zweihander/).click();
  await expect(story(cy)).toContainText(/A tie, settled by \W*Ada\W*: Scimitar/);

  const way = [
    ['The fountain', 0, [ada]],
    ['Sergeant Grumble', 0, pages],
    ['Sergeant Grumble', 0, pages],
    ['The potion', 0, [bo]],
    ['The patrol', 0, pages],
    ['The way out', 0, [cy]],
    ['The merchant', 0, [ada]],
    ['Snik the goblin', 0, pages],
    ['Snik the goblin', 0, pages],
  ] as const;
  for (const [scene, place, voters] of way) {
    for (const page of voters) {
      await expectScene(page, scene);
      await expect(choices(page).getByRole('button', { pressed: true })).toHaveCount(0);
      const option = choices(page).getByRole('button').nth(place);
      await option.click();
      if (page !== voters.at(-1)) await expect(option).toHaveAttribute('aria-pressed', 'true');
    }
  }

  await expectScene(ada, 'Chegg at last');

  for (const page of pages) {
    await expect(result(page)).toContainText('You Win!!');
    await expect(page.getByRole('region', { name: 'Your run' })).toHaveText(
      'Goblin BothererBattles won2Rounds4Damage dealt17Health lost5',
    );
    await expect(story(page)).toContainText('Next time:');
  }
  await expect(story(ada)).toBeFocused();
  await expectAccessible(cy);
});

it('goes on without a player who has dropped out', async () => {
  const [ada, bo] = await parlour.match('quest', ['Ada', 'Bo']);
  await bo.context().close();
  await expect(party(ada).nth(1)).toContainText('offline');
  // Nothing has the focus yet.
  await ada.keyboard.press('2');
  await expect(party(ada).first()).toHaveText(/Ada No/);
  await parlour.passTime(limits.voteGraceMs);
  await expectScene(ada, 'The lock');
  await expect(story(ada)).toContainText(/Ada\W* chose: No/);
});

it('lets a ballot be changed until the vote closes, by a tap or an unshifted AZERTY digit', async () => {
  const [ada, bo] = await parlour.match('quest', ['Ada', 'Bo']);
  await choice(bo, /^Yes/).click();
  await expect(party(ada).nth(1)).toHaveText(/Bo Yes/);
  await choice(bo, /^No/).click();
  await expect(party(ada).nth(1)).toHaveText(/Bo No/);
  await expect(choice(bo, /^No/)).toHaveAttribute('aria-pressed', 'true');
  await untilAsked(bo);
  await bo.locator('body').dispatchEvent('keydown', { key: '&', code: 'Digit1' });
  await expect(party(ada).nth(1)).toHaveText(/Bo Yes/);
  await choice(ada, /^Yes/).click();
  await expectScene(bo, 'The lock');
  await expect(story(bo)).toContainText(/Yes/);
});

it('names everyone who has run out of time', async () => {
  const [page] = await parlour.lobby('quest', ['Ada']);
  const guests = ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'].map((name) => ({ type: 'add-seat' as const, name }));
  await parlour.send(
    page.membership,
    ...guests,
    { type: 'configure', settings: { turnSeconds: 30 } },
    { type: 'start' },
  );
  await parlour.passTime(30_000 + limits.lagMs);
  await expect(page.locator('.toast')).toHaveText(/Ada.*Bo.*Cy.*Di.*Ed.*Flo.*Gus.* and .?Hal.? ran out of time/);
});

it('does not tell a player who has resigned that they win', async () => {
  const [ada, bo] = await parlour.lobby('quest', ['Ada', 'Bo']);
  const left = quest.resign(everyScene(2, 'Ada').goblin, 1, highest).state;
  await parlour.send(ada.membership, { type: 'load', text: saveOf(walk(left, 'attack attack'), ['Ada', 'Bo']) });
  await expect(result(bo).getByRole('heading')).toHaveText('Ada wins');
});

it('lets the host name the hero, and play by keyboard alone with the story spoken and focus kept', async () => {
  const [page] = await parlour.lobby('quest', ['Ada']);
  await page.getByLabel('The hero’s name').fill('<b>Sir $&</b>');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(story(page)).toContainText('<b>Sir $&</b>');

  await expect(choice(page, /^Yes/)).toBeFocused();
  await page.keyboard.press('2');
  await expect(page.locator('.spoken')).toContainText(/souvenir hat.*Health 9\. The lock\. The door has a lock/);
  for (const key of ['Enter', 'Tab Enter', 'Tab Space', 'Enter']) {
    await untilAsked(page);
    for (const each of key.split(' ')) await page.keyboard.press(each);
  }
  await expectScene(page, 'Sergeant Grumble');
  await expect(page.locator('.q-weapon')).toHaveText('Weapon: Mace');
  await expect(page.locator('.spoken')).toContainText('Grumble has 8 health.');
  await expect(choice(page, /^Attack/)).toBeFocused();
});

it('keeps no name in the field that the game will not use', async () => {
  const [page] = await parlour.lobby('quest', ['Ada']);
  const name = page.getByLabel('The hero’s name');
  await name.pressSequentially('Sir Reginald Fotheringay the Third');
  await expect(page.locator('.toast')).toContainText(String(limits.nameLength));
  await expect(name).toHaveValue(new RegExp(`^Sir Reginald.{1,${limits.nameLength - 12}}\\s?$`));
  const shown = await name.inputValue();
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('.q-plate .name')).toHaveText(shown);
});

it('keeps the name typed last, even if it was typed before and no answer has come yet', async () => {
  const network = flakyNetwork();
  const host = await parlour.api.createRoom('Ada', 'quest');
  const ada = await parlour.enter(host, network);
  const name = ada.getByLabel('The hero’s name');
  await name.waitFor();
  network.loseAnswers();
  for (const typed of ['Al', 'Alf', 'Al']) await name.fill(typed);
  await ada.getByRole('button', { name: 'Start' }).click();
  await ada.evaluate(() => dispatchEvent(new Event('online')));
  await expect(story(ada)).toContainText(/Al\W* wakes/);
});

it('moves its figures only in ways that need no painting', async () => {
  const { page, states, show } = await tableFor(['Ada'], { motion: true });
  await show(states.guard);
  await expectScene(page, 'Sergeant Grumble');
  const animated = await page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSKeyframesRule)
      .filter(({ name }) => name.startsWith('q-'))
      .filter(({ cssRules }) =>
        [...cssRules]
          .flatMap((frame) => [...(frame as CSSKeyframeRule).style])
          .some((property) => !['transform', 'opacity'].includes(property)),
      )
      .map(({ name }) => name),
  );
  // The fountain's water is a dashed line, which has to be painted.
  expect(animated).toEqual(['q-flow']);
});

it('rolls the die before it tells the result, and lands each hit before the answer', async () => {
  const { page, states, show } = await tableFor(['Ada'], { motion: true });
  /** Each beat that follows a tap, with the health on the bars during it. */
  async function watch(label: RegExp) {
    const watcher = await page.evaluateHandle(() => {
      const stage = document.querySelector<HTMLElement>('.q-stage')!;
      const beats: string[] = [];
      const seen = new Promise<string[]>((resolve) => {
        new MutationObserver(() => {
          const bars = [...stage.querySelectorAll('[role=meter]')].map((bar) => bar.ariaValueText);
          if (stage.dataset.beat) beats.push([stage.dataset.beat, ...bars].join(' '));
          else resolve([...beats]);
        }).observe(stage, { attributeFilter: ['data-beat'] });
      });
      return { seen };
    });
    await choice(page, label).click();
    await expect(page.locator('.q-stage')).toHaveAttribute('data-beat', /./);
    // The beats' timers are set once the first beat has been painted.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const beats = watcher.evaluate(({ seen }) => seen);
    return (await passTimeUntil(page, beats, 100)).join(', ');
  }

  await holdShortTimers(page);
  await show(states.lock);
  await expectScene(page, 'The lock');
  expect(await watch(/^Pick/)).toBe('roll 9, unlock 9');
  await show(states.guard);
  await expectScene(page, 'Sergeant Grumble');
  expect(await watch(/^Attack/)).toBe('strike 12 4, struck 5 4');
});

it('draws every scene, with eight long names, unclipped on a small phone either way up', async () => {
  const names = Array.from({ length: 8 }, (_, seat) => `Wilhelmina Featherston ${seat + 1}`);
  const { page, states, show } = await tableFor(names, { dark: true });
  const pictures = new Set<string | null>();
  for (const [id, state] of Object.entries(states)) {
    await show(state.adventure.foe ? vote(state, 3, 'defend').state : state);
    const picture = page.locator(`[data-scene=${id}] > svg`);
    pictures.add(await picture.getAttribute('aria-label'));
    for (const screen of ['landscape', 'phone'] as const) {
      await page.setViewportSize(screens[screen]);
      await expectFits(page);
      expect(await overflow(page), `${id} on a ${screen}`).toBeLessThanOrEqual(1);
      await expectLegible(page.locator('.q-table'));
      await screenshot(page, `quest-${id}-${screen}`);
    }
    if (['armory', 'bandit', 'victory'].includes(id)) await expectAccessible(page);
  }
  expect(pictures.size).toBe(sceneIds.length);
});
