// Runs a screen's top level without a browser, to see whether it loads.
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createContext, runInContext } from 'node:vm';
import globals from 'globals';
import { PAGE_MODULES_KEY } from '../../../shared/games/page-modules.ts';
import { digestOf } from '../digest.ts';
import { BUNDLE_SCHEME, placeIn, rememberSourceMap } from '../place.ts';
import { textOf } from './build.ts';
import { bundleScreen } from './screen.ts';
import { ServedFiles } from './served-files.ts';

const TIMEOUT_MS = 10_000;

/** A page in which all that browsers offer exists and does nothing. It notes whether the screen relied on any of it. */
function emptyPage() {
  const page = { isUsed: false };
  const use = () => ((page.isUsed = true), anything);
  const anything: unknown = new Proxy(function () {}, {
    get: (_target, key) => (key === Symbol.toPrimitive ? () => (use(), '') : use()),
    set: () => true,
    apply: use,
    construct: () => use() as object,
  });
  const modules = new Proxy({}, { get: () => new Proxy({}, { get: () => anything }) });
  const names = Object.fromEntries(Object.keys(globals.browser).map((name) => [name, anything]));
  return { page, context: createContext({ ...names, URL, [PAGE_MODULES_KEY]: modules }) };
}

/** Gives a warning, if there is one. Throws if the screen, which has been bundled before, would not load anywhere. */
export async function tryScreen(file: string): Promise<string | undefined> {
  const outputs = await bundleScreen(
    { file, secrets: new Set(), served: new ServedFiles('trial'), sources: new Set() },
    { format: 'iife', globalName: '__screen', sourcemap: 'external', define: { 'import.meta': '__meta' } },
  ).catch((error: Error) => (error.message.includes('Top-level await') ? undefined : Promise.reject(error)));
  if (!outputs)
    return 'Its screen has a top-level await, so it was not tried, and browsers before Chrome 89 get the generic one.';

  const [code = '', map = ''] = ['bundle.js', 'bundle.js.map'].map((name) => textOf(outputs, name));
  const filename = BUNDLE_SCHEME + digestOf(code + map);
  rememberSourceMap(filename, map, dirname(file));
  const { page, context } = emptyPage();
  context.__meta = { url: 'http://localhost/screens/screen.js' };
  // What the screen begins may fail later for want of a real page, which says nothing about the screen.
  const ignore = () => undefined;
  process.on('unhandledRejection', ignore);
  try {
    runInContext(code, context, { filename, timeout: TIMEOUT_MS, displayErrors: false });
  } catch (error) {
    const { name, stack } = Object(error) as Partial<Error>;
    // Any other error may come of the empty page's answers.
    if (page.isUsed && name !== 'ReferenceError') return undefined;
    throw Object.assign(new Error(`Its screen fails as it loads: ${String(error)}`), { place: placeIn(stack) });
  } finally {
    await setImmediate();
    process.off('unhandledRejection', ignore);
  }
  const screen = (context.__screen as { default?: { Table?: unknown } }).default;
  if (typeof screen === 'function' || typeof screen?.Table === 'function') return undefined;
  throw new Error(`The default export of its screen, ${file}, must be a function, or an object with a Table.`);
}
