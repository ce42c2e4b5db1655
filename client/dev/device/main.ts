// Runs before the web client in each of its pages. The client itself is the one that `serve` sends.
import { NEW_SCREEN_EVENT } from '../../../shared/games/page-modules.ts';
import type { PluginInfo } from '../../../shared/games/plugin.ts';
import { limits } from '../../../shared/limits.ts';
import type { KeptMembership } from '../../web/device/memberships.ts';
import { deviceStorage, tabStorage } from '../../web/device/storage.ts';
import { listen, post, type Identity } from '../messages.ts';
import { isolateStorage } from './own-storage.ts';

function become({ language, ...kept }: Identity): void {
  const { membership } = kept;
  tabStorage.write(`seat/${membership.code}`, membership);
  deviceStorage.write('visits', [{ ...kept, at: Date.now() }] satisfies KeptMembership[]);
  deviceStorage.write('language', language);
  deviceStorage.write('muted', deviceStorage.read('muted') ?? true);
}

const plugins = document.querySelector<HTMLMetaElement>('meta[name=plugins]')?.content ?? '[]';
let [game] = JSON.parse(plugins) as PluginInfo[];

/** Without `screen`, the server goes by the stack. That does not name a screen which gave the kit a wrong value. */
function report(error: unknown, screen?: string): void {
  if (!(error instanceof Error)) return;
  const [message = '', stack = ''] = [String(error), error.stack].map((text) => text?.slice(0, limits.devFaultLength));
  post({ type: 'screen-fault', message, stack, screen });
}

function reportErrors(): void {
  addEventListener('error', ({ error }) => report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  // The client catches what a screen throws as it draws, and logs it.
  const log = console.error;
  console.error = (...parts: unknown[]) => {
    for (const part of parts) report(part, game?.screen);
    log(...parts);
  };
}

/** On a real device the client may take the focus whenever it likes. Here that would be from another seat. */
function leaveFocusAlone(): void {
  const focus = Reflect.get(HTMLElement.prototype, 'focus');
  HTMLElement.prototype.focus = function (this: HTMLElement, options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}

const identity = window.name.startsWith('{') ? (JSON.parse(window.name) as Identity) : undefined;
isolateStorage(identity?.membership.member ?? 'tab');
if (identity) become(identity);
reportErrors();
if (window.frameElement) leaveFocusAlone();
listen((message) => {
  if (message.type === 'new-screen')
    dispatchEvent(new CustomEvent(NEW_SCREEN_EVENT, { detail: (game = message.game) }));
  // The author's page reloads its own frames, as they come into view.
  if (message.type === 'reload' && !window.frameElement) location.reload();
});
