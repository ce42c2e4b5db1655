import { join } from 'node:path';
import { chromium, expect as baseExpect, type Browser, type BrowserContext, type Page } from '@playwright/test';
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';
import { createApi } from '../../../client/connection/api.ts';
import { connect } from '../../../client/connection/connection.ts';
import { findChromium } from '../../../scripts/programs.js';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Bot } from '../../../shared/games/index.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { startServer } from '../../support/server.ts';
import { fontEnv, injectFonts } from './fonts.ts';
import { controlTimers } from './time.ts';

/** Long enough for the solver on a busy machine. Only a test that fails waits it out. */
const PATIENCE_MS = 60_000;

/** Playwright's `expect`, which waits for a locator to match. */
export const expect = baseExpect.configure({ timeout: PATIENCE_MS });

export const screens = {
  phone: { width: 360, height: 640 },
  landscape: { width: 640, height: 360 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1280, height: 720 },
  tv: { width: 1920, height: 1080 },
};

/** Resolves to loopback in these browsers, yet is not a secure context: a server on a home network. */
export const HOME_NETWORK_HOST = 'parlour.test';

/** What the browser itself logs for a request that is refused or cannot be sent. */
export const NETWORK_ERRORS = /Failed to load resource|WebSocket connection to/;

export interface DeviceOptions {
  screen?: keyof typeof screens;
  dark?: boolean;
  /** Full animations. Without it, motion is reduced and tests are quick. */
  motion?: boolean;
  touch?: boolean;
  /** The browser's language. */
  locale?: string;
  /** Console errors that this test brings about on purpose. */
  allow?: RegExp;
  /** Where the device finds the server, if not at its own address. */
  address?: string;
  /** Runs before the first page loads. */
  prepare?: (context: BrowserContext) => Promise<unknown>;
}

/**
 * Chromium gives each device hidden pages for its address bar, which cost more than most tests do. The list replaces
 * Playwright's own, so it repeats what the tests need of that.
 */
const IDLE_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI', 'InitialWebUI'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding', 'DestroyProfileOnBrowserClose'],
  ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch', 'AimEnabled'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'LensOverlay', 'Translate'],
  ...['SpareRendererForSitePerProcess', 'RenderDocument', 'AutofillServerCommunication', 'SegmentationPlatform'],
];

type PlayerPage = Page & { membership: Membership };

/** A real server, but with seeded dice and a clock that stands still. */
export const startSeededServer = (env: Record<string, string> = {}) =>
  startServer(env, [], join(import.meta.dirname, 'seeded-server.js'));

/** Such a server and Chromium for one test file. A console error or a request to another host fails the test. */
export function useParlour(env: Record<string, string> = {}) {
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    const args = ['--disable-quic', `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`, '--no-proxy-server'];
    // For a test's own HTTPS proxy: Playwright's `ignoreHTTPSErrors` does not reach service workers.
    args.push('--ignore-certificate-errors');
    // These only save work.
    args.push('--disable-gpu', '--disable-software-rasterizer', '--disable-site-isolation-trials');
    args.push(`--disable-features=${IDLE_FEATURES.join()}`);
    [browser, server] = await Promise.all([
      chromium.launch({ executablePath: findChromium(), args, env: fontEnv }),
      startSeededServer(env),
    ]);
  });
  beforeEach(() => seed(0));
  afterEach(async () => {
    const found = faults.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults.length = 0;
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  /** Starts the server's dice afresh. Each test begins with seed 0. */
  const seed = async (seed: number) => void (await server.ask({ seed }));

  /** Moves the server's clock on, and gives its new time. */
  const passTime = async (passMs: number) => (await server.ask({ passMs })) as number;

  /** A page at `path` on a device of its own. For a second tab, use `page.context().newPage()`. */
  async function open(path = '', options: DeviceOptions = {}): Promise<Page> {
    const address = options.address ?? server.url;
    const context = await browser.newContext({
      baseURL: `${address}/`,
      viewport: screens[options.screen ?? 'phone'],
      colorScheme: options.dark ? 'dark' : 'light',
      reducedMotion: options.motion ? 'no-preference' : 'reduce',
      locale: options.locale ?? 'en-US',
      hasTouch: options.touch,
      isMobile: options.touch,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const checkHost = (url: string) => {
      const isElsewhere = /^(http|ws)/.test(url) && new URL(url).host !== new URL(address).host;
      if (isElsewhere) faults.push(`Asked another host for ${url}`);
    };
    context.on('request', (request) => checkHost(request.url()));
    context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
    context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && !options.allow?.test(message.text())) faults.push(message.text());
    });
    await controlTimers(context, options.motion);
    if (process.platform !== 'linux') await injectFonts(context);
    await options.prepare?.(context);
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  /** A device that is already this member, as after a reload. */
  async function enter(membership: Membership, options: DeviceOptions = {}): Promise<PlayerPage> {
    const key = `parlour${new URL(`${options.address ?? server.url}/`).pathname}seat/${membership.code}`;
    const prepare = async (context: BrowserContext) => {
      await options.prepare?.(context);
      await context.addInitScript(
        ([key, value]) => {
          if (location.host && !sessionStorage.getItem('seeded')) {
            sessionStorage.setItem('seeded', 'yes');
            sessionStorage.setItem(key, value);
          }
        },
        [key, JSON.stringify(membership, ['code', 'member', 'token'])],
      );
    };
    const page = await open(`r/${membership.code}`, { ...options, prepare });
    await page.locator('.top-tools').waitFor();
    return Object.assign(page, { membership });
  }

  /** Sends intents as a member, beside any page of theirs, and throws if one is refused. */
  async function send(membership: Membership, ...intents: IntentBody[]) {
    const connection = connect(server.url, membership, { room() {}, ended() {} });
    try {
      for (const intent of intents) {
        const answer = await connection.send(intent);
        if (!answer.ok) throw new Error(`${intent.type}: ${answer.error.message}`);
      }
    } finally {
      connection.close();
    }
  }

  /** A room with a page for each name. The first is the host. */
  async function lobby(game: GameId, names: string[], options: DeviceOptions & { bots?: Bot[] } = {}) {
    const api = createApi(server.url);
    const members = [await api.createRoom(names[0], game)];
    for (const name of names.slice(1)) members.push(await api.joinRoom(members[0].code, { name }));
    if (options.bots) await send(members[0], ...options.bots.map((bot) => ({ type: 'add-bot' as const, bot })));
    return Promise.all(members.map((member) => enter(member, options)));
  }

  /** The same, with the match started and on every screen. */
  async function match(...setUp: Parameters<typeof lobby>) {
    const pages = await lobby(...setUp);
    await send(pages[0].membership, { type: 'start' });
    await Promise.all(pages.map((page) => page.locator('.table > *').first().waitFor()));
    return pages;
  }

  return {
    open,
    enter,
    send,
    lobby,
    match,
    seed,
    passTime,
    get server() {
      return server;
    },
    get api() {
      return createApi(server.url);
    },
  };
}
