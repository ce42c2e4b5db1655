/** docs/playing.md states them, and test/browser/old-browsers.test.ts holds the bundle to them. */
export const oldestBrowsers = { chrome: 79, safari: 15, firefox: 91 };

/** As bundlers take them. */
export const browserTargets = Object.entries(oldestBrowsers).map(([browser, version]) => browser + version);
