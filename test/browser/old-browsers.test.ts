import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import type { BrowserContext } from '@playwright/test';
import postcss, { type AtRule } from 'postcss';
import { test } from 'vitest';
import { oldestBrowsers } from '../../shared/oldest-browsers.ts';
import { button, createRoom, dropPieces, players, press } from './support/actions.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const ASSETS = 'dist/web/assets';
const built = (pattern: RegExp) =>
  readdirSync(ASSETS)
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(`${ASSETS}/${name}`, 'utf8'))
    .join('\n');

function isTooNew({ __compat }: Identifier): boolean {
  return Object.entries(oldestBrowsers).some(([browser, oldest]) => {
    const versions = [__compat?.support[browser as keyof typeof oldestBrowsers] ?? []].flat();
    return !versions.some(({ version_added }) => parseFloat(String(version_added).replace('≤', '')) <= oldest);
  });
}

test('the bundle calls nothing that the oldest browsers lack, unless it has a polyfill', () => {
  const { javascript, api }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const known = { ...api, ...javascript.builtins };
  const code = built(/^(?!language-|container-query-).*\.js$/);
  const polyfills = readFileSync('client/web/old-browsers/built-ins.ts', 'utf8').replace(/-(\w)/g, (_, letter) =>
    letter.toUpperCase(),
  );
  const membersOf = (owners: string[]) =>
    owners.flatMap((owner) => Object.entries(known[owner]).map(([name, data]) => ({ owner, name, data })));
  const lacking = (owners: string[]) =>
    membersOf(owners).filter(({ name, data }) => /^[a-z]\w+$/i.test(name) && isTooNew(data as Identifier));

  const statics = lacking(['Object', 'Array', 'Map', 'Promise', 'Math', 'Intl', 'URL', 'AbortSignal', 'Response'])
    .map(({ owner, name }) => [name, `${owner}.${name.replace('_static', '')}`])
    .concat([['structuredClone', 'structuredClone(']]);
  const methods = lacking(['Array', 'String', 'Element', 'Crypto', 'HTMLFormElement']).map(({ name }) => [
    name,
    `.${name}(`,
  ]);
  // Preact asks before it calls `moveBefore`.
  const used = [...statics, ...methods].filter(([name, call]) => name !== 'moveBefore' && code.includes(call));
  expect(used.map(([name]) => name)).toContain('toReversed');
  expect(used.filter(([name]) => !polyfills.includes(`/${name}.js`)).map(([, call]) => call)).toEqual([]);
  expect(code.match(/.{0,30}(\?\?=|\|\|=|&&=|\?\.[a-z(]|\(\?<[=!]).{0,30}/g)).toBeNull();
});

test('every style that the oldest browsers would drop has a fallback', () => {
  const sheet = postcss.parse(built(/\.css$/));
  const features = [/color-mix\(/, /\ddvh/, /^aspect-ratio:/, /^(translate|rotate|scale):/, /^overflow.*clip/];
  const fallbacks = new Set<string>();
  const needs: string[] = [];
  sheet.walkRules((rule) => {
    const { name = '', params = '' } = rule.parent as AtRule;
    if (name.endsWith('keyframes')) return;
    rule.walkDecls(({ prop, value }) => {
      if (name === 'supports' && params.startsWith('not')) {
        const feature = features.findIndex((each) => each.test(params.replace(/^not \(/, '')));
        if (!features[feature]?.test(`${prop}:${value}`))
          for (const each of rule.selectors) fallbacks.add(`${each} ${feature}`);
      } else {
        for (const [feature, pattern] of features.entries()) {
          if (pattern.test(`${prop}:${value}`)) needs.push(...rule.selectors.map((each) => `${each} ${feature}`));
        }
      }
    });
  });
  sheet.walkAtRules('container', ({ parent, params }) => {
    if (!(parent as AtRule).params?.includes('aspect-ratio')) needs.push(`@container ${params}`);
  });
  expect(needs.length).toBeGreaterThan(20);
  expect(needs.filter((need) => !fallbacks.has(need))).toEqual([]);
  expect(sheet.toString().match(/.{0,30}(subgrid|@layer|:where\(|[{;]inset:).{0,30}/g)).toBeNull();
});

test('a browser without the newer methods and dialogs fetches polyfills, and plays', async () => {
  const prepare = (context: BrowserContext) =>
    context.addInitScript(() => {
      const remove = (owner: object, names: string) =>
        names.split(' ').map((name) => Reflect.deleteProperty(owner, name));
      remove(Array.prototype, 'at findLast findLastIndex toReversed toSorted toSpliced with');
      remove(String.prototype, 'at replaceAll');
      remove(Object, 'hasOwn groupBy');
      remove(AbortSignal, 'timeout any');
      remove(HTMLDialogElement.prototype, 'show showModal close');
      remove(window, 'structuredClone HTMLDialogElement');
    });
  const page = await parlour.open('', { prepare });
  await createRoom(page, 'Ann');
  await press(page, 'Add a player here');
  await page.getByLabel('Their name').fill('Kit');
  await press(page, 'Add player', /^Move .Kit. up/);
  await expect(players(page)).toHaveText(['Kit', 'Ann']);
  await press(page, 'Start');
  await dropPieces([page], '44');
});

test('a browser that is older still is told so', async () => {
  const prepare = (context: BrowserContext) =>
    context.addInitScript(() => Reflect.deleteProperty(window, 'ResizeObserver'));
  const page = await parlour.open('', { prepare });
  await expect(page.getByRole('alert')).toContainText(
    `too old for Parlour, which needs Chrome ${oldestBrowsers.chrome}`,
  );
  await expect(button(page, 'Play with friends')).toHaveCount(0);
});

test('only a browser that needs the polyfill for container queries may use styles made in the page', async () => {
  async function policy(agent: string) {
    const { headers } = await fetch(parlour.server.url, { headers: { 'user-agent': agent } });
    return headers.get('content-security-policy');
  }
  expect(await policy('Mozilla/5.0 (Web0S) Chrome/79.0.3945.79')).toMatch(/^default-src 'self';.*style-src .*blob:$/);
  expect(await policy('Mozilla/5.0 (X11) Chrome/105.0.0.0')).not.toContain('unsafe');
});
