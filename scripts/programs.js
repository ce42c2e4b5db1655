// Finds the programs that the tests drive, and obtains those that are missing.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mayInstall } from './consent.js';

const require = createRequire(import.meta.url);
const condaPrefix = fileURLToPath(new URL('../.cache/programs', import.meta.url));
const MINUTE = 60_000;

/**
 * @typedef {object} Program
 * @property {string[]} commands Its names, the preferred one first.
 * @property {string[]} [apps] Where macOS and Windows put it, below their folders of applications.
 * @property {string[]} [check] Arguments with which it must succeed, to show that it has what the tests need.
 * @property {string} [title] What to call it, if not by its commands.
 * @property {string} apt Packages, with spaces between.
 * @property {string[]} [brew]
 * @property {string} [conda] Packages, with spaces between.
 */

/** @type {Record<string, Program>} */
const programs = {
  chromium: {
    commands: ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'],
    apps: [
      'Google Chrome.app/Contents/MacOS/Google Chrome',
      'Chromium.app/Contents/MacOS/Chromium',
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
    ],
    apt: 'chromium',
    brew: ['--cask', 'google-chrome'],
  },
  'redis-server': {
    commands: ['redis-server', 'valkey-server'],
    apt: 'redis-server',
    brew: ['valkey'],
    conda: 'valkey-server',
  },
  nginx: { commands: ['nginx'], apt: 'nginx', brew: ['nginx'], conda: 'nginx' },
  python3: { commands: ['python3'], apt: 'python3', brew: ['python'], conda: 'python' },
  'python-socketio': {
    commands: ['python3'],
    check: ['-c', 'import socketio, requests'],
    title: 'a Python with the packages python-socketio and requests',
    apt: 'python3-socketio python3-requests',
    conda: 'python-socketio requests',
  },
  'python-numpy': {
    commands: ['python3'],
    check: ['-c', 'import numpy'],
    title: 'a Python with the package numpy',
    apt: 'python3-numpy',
    brew: ['numpy'],
    conda: 'numpy',
  },
  openssl: { commands: ['openssl'], apt: 'openssl', brew: ['openssl'], conda: 'openssl' },
};

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function playwrightChromium() {
  /** @type {unknown} */
  const playwright = require('@playwright/test');
  return /** @type {typeof import('@playwright/test')} */ (playwright).chromium.executablePath();
}

/** @param {string} name */
const overrideOf = (name) => `PARLOUR_TEST_${name.toUpperCase().replaceAll('-', '_')}`;

/** @param {string} name */
function locate(name) {
  const { env } = process;
  const override = env[overrideOf(name)];
  if (override && !isExecutable(override))
    throw new Error(`${overrideOf(name)} is "${override}", which is no program.`);
  if (override) return override;

  const { commands = [name], apps = [], check } = programs[name] ?? {};
  const ending = process.platform === 'win32' ? '.exe' : '';
  const folders = [
    ...(env.PATH ?? '').split(delimiter).filter(Boolean),
    ...['/usr/bin', '/usr/sbin', '/usr/local/bin', '/usr/local/sbin', '/opt/homebrew/bin', '/snap/bin'],
    ...['bin', 'sbin', 'Library/bin'].map((folder) => join(condaPrefix, folder)),
  ];
  const appFolders = [
    '/Applications',
    join(homedir(), 'Applications'),
    ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter((folder) => folder !== undefined),
  ];
  const installed = [
    ...commands.flatMap((command) => folders.map((folder) => join(folder, command + ending))),
    ...apps.flatMap((app) => appFolders.map((folder) => join(folder, app))),
  ].find((file) => isExecutable(file) && (!check || spawnSync(file, check, { stdio: 'ignore' }).status === 0));
  return installed ?? (name === 'chromium' ? [playwrightChromium()].find(isExecutable) : undefined);
}

/**
 * The path of a program. `redis-server` may be Valkey's.
 * @param {string} name
 */
export function findProgram(name) {
  const path = locate(name);
  if (path) return path;
  const names = programs[name]?.title ?? (programs[name]?.commands ?? [name]).slice(0, 2).join(' or ');
  throw new Error(`The tests need ${names}. Install it, or set ${overrideOf(name)} to its path.`);
}

export const findChromium = () => findProgram('chromium');

/**
 * A failure is not fatal, since the next source may have the program.
 * @param {string[]} commandLine
 * @param {number} timeout
 */
function attempt([command = '', ...args], timeout) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'], timeout });
  if (status !== 0) console.log(`That did not work${error ? ` (${error.message})` : ''}.`);
  return status === 0;
}

/** What to put before a command to run it as root without a question, if anything will. */
function asRoot() {
  if (process.getuid?.() === 0) return [];
  return spawnSync('sudo', ['-n', 'true'], { stdio: 'ignore' }).status === 0 ? ['sudo', '-n'] : undefined;
}

/** @param {Program[]} missing */
async function fromPlaywright(missing) {
  if (!missing.some((program) => program === programs.chromium)) return;
  if (!(await mayInstall("The tests need Chromium. Playwright is about to download it into your user's cache.")))
    return;
  attempt([process.execPath, require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium'], 2 * MINUTE);
}

/** @param {Program[]} missing */
async function fromApt(missing) {
  const root = locate('apt-get') && asRoot();
  if (!root) return;
  const packages = missing.flatMap((program) => program.apt.split(' '));
  const command = `${root.length > 0 ? 'sudo ' : ''}apt-get install ${packages.join(' ')}`;
  if (!(await mayInstall(`The tests need programs that are missing. About to run, for the whole system: ${command}`)))
    return;
  const apt = [...root, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120'];
  const install = [...apt, 'install', '-y', '--no-install-recommends'];
  attempt([...apt, 'update'], 5 * MINUTE);
  if (attempt([...install, ...packages], 15 * MINUTE) || packages.length === 1) return;
  // One name that this distribution lacks fails them all.
  for (const name of packages) attempt([...install, name], 10 * MINUTE);
}

/** @param {Program[]} missing */
async function fromHomebrew(missing) {
  const brew = locate('brew');
  if (!brew) return;
  const installs = missing.flatMap((program) => (program.brew ? [program.brew] : []));
  const names = installs.map((args) => args.at(-1)).join(', ');
  if (!names || !(await mayInstall(`The tests need programs that are missing. Homebrew is about to install ${names}.`)))
    return;
  for (const args of installs) attempt([brew, 'install', ...args], 15 * MINUTE);
}

/** @param {Program[]} missing */
async function fromCondaForge(missing) {
  const micromamba = locate('micromamba');
  if (!micromamba) return;
  const names = missing.flatMap((program) => program.conda?.split(' ') ?? []);
  const plan = `About to install ${names.join(', ')} from conda-forge into ${condaPrefix}.`;
  if (names.length === 0 || !(await mayInstall(`The tests need programs that are missing. ${plan}`))) return;
  for (const name of names) {
    const verb = existsSync(join(condaPrefix, 'conda-meta')) ? 'install' : 'create';
    attempt([micromamba, verb, '-y', '-p', condaPrefix, '--override-channels', '-c', 'conda-forge', name], 15 * MINUTE);
  }
}

/** Gets whichever of the programs are missing, and throws if one cannot be had. */
export async function obtainPrograms() {
  for (const source of [fromPlaywright, fromApt, fromHomebrew, fromCondaForge]) {
    const missing = Object.entries(programs).flatMap(([name, program]) => (locate(name) ? [] : [program]));
    if (missing.length === 0) return;
    await source(missing);
  }
  for (const name of Object.keys(programs)) findProgram(name);
}
