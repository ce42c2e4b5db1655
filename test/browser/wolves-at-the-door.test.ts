import type { Page } from '@playwright/test';
import { it, onTestFinished } from 'vitest';
import type { Move, View } from '../../shared/games/wolves-at-the-door/schemas.ts';
import { gather } from '../support/player.ts';
import { button, press, result } from './support/actions.ts';
import { expectAccessible, expectFits } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';
import { saying, withVoices } from './support/speech.ts';

const parlour = useParlour();
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];

const main = (page: Page) => page.getByRole('main');
const tile = (page: Page, seat: number) => page.getByRole('list', { name: 'Players' }).getByRole('button').nth(seat);

/** In a sentence, a name is between marks that set its direction. */
const named = (seat: number) => `\u2068${NAMES[seat]}\u2069`;

async function expectOnCard(page: Page, text: string) {
  await button(page, 'Hold to see your role').hover();
  await page.mouse.down();
  await expect(main(page)).toContainText(text);
  await page.mouse.up();
  await expect(main(page)).not.toContainText(text);
}

it('shows a role only while it is held, looks the same for a wolf and the seer, and tells the story', async () => {
  const players = await gather(parlour.server.url, 'wolves-at-the-door', NAMES);
  onTestFinished(() => players.forEach(({ close }) => close()));
  const [host] = players;
  await host.act({ type: 'set-options', options: { pace: 'untimed' } });
  await host.act({ type: 'start' });
  const views = await Promise.all(players.map((player) => player.until(({ match }) => match?.view as View)));
  expect(views.map(({ role }) => role).join(' ')).toBe('wolf villager seer healer wolf villager villager');
  const [wolf, prey, seer, healer, mate] = NAMES.keys();
  const villagers = [prey, 5, 6];
  const pageOf = (seat: number) => {
    const { code, member, token } = players[seat];
    return parlour.enter({ code, member, token }, withVoices('en-US'));
  };
  const [wolfPage, seerPage] = [await pageOf(wolf), await pageOf(seer)];
  const pages = [wolfPage, seerPage];
  async function each(seats: number[], move: Move) {
    for (const seat of seats) await players[seat].move(move);
  }

  await press(seerPage, 'Menu', 'Settings');
  await seerPage.getByRole('switch', { name: 'Read aloud' }).click();
  await seerPage.keyboard.press('Escape');
  await expect(seerPage.getByRole('dialog')).toHaveCount(0);
  await expectOnCard(wolfPage, `${named(mate)} is a wolf.`);
  for (const page of pages) await press(page, 'Ready');
  await each([mate, healer, ...villagers], { type: 'ready' });

  await each([mate], { type: 'choose', seat: prey });
  for (const page of pages) await expect(main(page)).toContainText('Night 1');
  await expectOnCard(wolfPage, `chose ${named(prey)}`);
  await tile(wolfPage, mate).click();
  await expect(main(wolfPage)).toContainText('Your choice is made, and hidden.');
  await expect(seerPage.getByText('Chosen: 2 of').first()).toBeVisible();
  await expect(main(wolfPage)).not.toContainText('Choose someone else.');
  await expectOnCard(wolfPage, 'Choose someone else.');
  await tile(wolfPage, prey).click();
  await tile(seerPage, wolf).click();
  for (const page of pages) await expect(main(page)).toContainText('Your choice is made, and hidden.');
  const looks = (page: Page, own: number) =>
    expect
      .poll(() => Promise.all(NAMES.map((_, seat) => tile(page, seat).getAttribute('class'))))
      .toEqual(NAMES.map((_, seat) => (seat === own ? 'kit-seat' : 'kit-seat kit-choice-seat')));
  await looks(wolfPage, wolf);
  await looks(seerPage, seer);
  await expectFits(wolfPage);
  await expectAccessible(wolfPage);
  await each([healer, ...villagers], { type: 'choose', seat: seer });

  await expect(main(seerPage)).toContainText(`The wolves took ${named(prey)}.`);
  await expectOnCard(seerPage, `${named(wolf)} is a wolf.`);
  await expect
    .poll(async () => (await saying(seerPage)).join(' ').replace(/\p{Cf}/gu, ''))
    .toBe(
      `The village wakes… The wolves took ${NAMES[prey]}. ${NAMES[prey]} was a villager. 2 wolves are among you. ` +
        'Check your role for news. Talk it over, and vote. Who is a wolf?',
    );
  await tile(seerPage, wolf).click();
  await expect(tile(wolfPage, seer).getByLabel(`votes ${named(wolf)}`)).toContainText(NAMES[wolf]);
  await press(wolfPage, 'Abstain');
  await each([mate, healer, ...villagers.slice(1)], { type: 'choose', seat: wolf });
  await expect(main(wolfPage)).toContainText('You are out, so keep quiet.');

  await players[mate].until(({ match }) => (match?.view as View).round === 2);
  await players[mate].act({ type: 'resign', decision: players[mate].room.match!.decision, seat: mate });
  await expect(result(seerPage)).toContainText('The village wins');
  await seerPage.goto(`r/${host.code}/history/1`);
  await expect(seerPage.getByText(`${named(seer)} saw that ${named(wolf)} is a wolf.`)).toBeVisible();
  await expectAccessible(seerPage);
});
