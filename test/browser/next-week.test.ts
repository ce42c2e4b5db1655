import { onTestFinished, test } from 'vitest';
import { createApi } from '../../client/connection/api.ts';
import { runCommand } from '../support/command.ts';
import { dateOffBy } from '../support/date.ts';
import { button, joinAs, players, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, HOME_NETWORK_HOST, startSeededServer, useParlour } from './support/parlour.ts';

const parlour = useParlour();

/** A room of Tea Party, on a server that has then been off for a week. */
async function lastWeek(names: string[]) {
  const server = await startSeededServer();
  onTestFinished(() => server.stop());
  const api = createApi(server.url);
  const host = await api.createRoom('Ann', 'tea-party');
  await (await parlour.enter(host, { address: server.url })).context().close();
  const guests = [];
  for (const name of names) guests.push(await api.joinRoom(host.code, { name }));
  await server.restart(dateOffBy(7));
  return { server, host, guests };
}

test('at a new address, the same people pick their names and the host lets them all back', async () => {
  const { server, host } = await lastWeek(['Bob', 'Cy']);
  const address = `http://${HOME_NETWORK_HOST}:${server.port}`;
  const invitation = `r/${host.code}`;
  const ann = await parlour.open(invitation, { address });
  await expectAccessible(ann);
  await screenshot(ann, 'next-week-join');
  await press(ann, 'Ann');
  await expect(ann.getByRole('status').filter({ hasText: 'parlour rooms host' })).toBeVisible();
  await screenshot(ann, 'next-week-host-asks');
  const phones = [];
  for (const name of ['Bob', 'Cy']) {
    phones.push(await parlour.open(invitation, { address, dark: true }));
    await press(phones.at(-1)!, name);
    await expect(phones.at(-1)!.getByText(/^Ask Ann to open this room/)).toBeVisible();
  }
  await screenshot(phones[0], 'next-week-waiting');

  const env = { PARLOUR_DATA_DIR: server.dataDir, PARLOUR_PUBLIC_URL: address, ...dateOffBy(7) };
  await ann.goto((await runCommand(`rooms host ${host.code}`, '', { env })).stdout.trim());
  await expect(button(ann, 'Let them all back')).toBeVisible();
  await expectFits(ann, { scrolls: true });
  await screenshot(ann, 'next-week-host');
  await press(ann, 'Answer one by one');
  await expectAccessible(ann);
  await screenshot(ann, 'next-week-one-by-one');
  await ann.getByRole('dialog').getByRole('button', { name: 'Let them all back' }).click();
  for (const page of [ann, ...phones]) await expect(players(page)).toHaveText(['Ann', 'Bob', 'Cy']);

  await phones[0].getByRole('link', { name: 'Home' }).click();
  await expect(phones[0].locator('.your-game')).toContainText(/With Ann and Cy/);
  await press(ann, 'Start');
  await expect(ann.getByRole('dialog')).toContainText(/Seated, but offline: Bob/);
  await screenshot(ann, 'next-week-start');
  await press(ann, 'Start without them');
  await expect(ann.locator('.table')).not.toContainText('Bob');

  // The link has settled the host's own "That's me".
  await ann.getByRole('link', { name: 'Home' }).click();
  await expect(ann.locator('.your-game')).toHaveText([/With Cy and Bob/]);
});

test('a room that 63 guests once looked into is not full, and one who comes back is who they were', async () => {
  const { server, host, guests } = await lastWeek(Array.from({ length: 63 }, (_, number) => `Guest ${number}`));
  const address = server.url;
  const dee = await parlour.open(`r/${host.code}`, { address, screen: 'laptop' });
  await expect(button(dee, 'More names')).toBeVisible();
  await screenshot(dee, 'next-week-many');
  await joinAs(dee, 'Dee');
  const ann = await parlour.enter(host, { address, screen: 'laptop', dark: true });
  await expect(players(ann)).toHaveText(['Ann', 'Dee']);
  await parlour.enter(guests[40], { address });
  await expect(players(ann)).toHaveText(['Ann', 'Dee', 'Guest 40']);
  await screenshot(ann, 'next-week-lobby');
});
