import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from '@lingui/cli';
import babelExtractor from '@lingui/cli/api/extractors/babel';
import { formatter } from '@lingui/format-po';
import languages from './client/web/locales/languages.json' with { type: 'json' };
import { tableExtractor } from './scripts/message-tables.js';

const web = (...paths) => paths.map((path) => `client/web/${path}`);

const sharedLink = 'ui/{shared-link,qr-code}.tsx';

/** Connect Four comes with the first page. Every other built-in game has a catalogue named after it. */
const laterGames = readdirSync(new URL('shared/games', import.meta.url)).filter(
  (name) => !name.includes('.') && name !== 'connect-four',
);
const ofGame = (id) => [...web(`games/${id}`), `shared/games/${id}/!(refusals).messages.ts`];

/** The messages of code that loads on demand, which names its catalogue to `onDemand`. All others are in `main`. */
const onDemand = {
  panels: web(
    'room/panels',
    'room/saves',
    'room/season',
    'room/downloads.ts',
    'pages/tv',
    'pages/home/open-save.tsx',
    'ui/language-menu.tsx',
    'pages/transfer',
    'pages/home/this-device.tsx',
    'room/confirm-move.tsx',
    'match/custom-clock.tsx',
    'room/{chat-line.tsx,notifying.ts}',
    'pages/password-dialog.tsx',
    'games/connect-four/{how-to-play,custom-bots}.tsx',
    'games/plugin',
    'ui/{device-options,file-chooser,read-aloud,hide-code-button,mute-button}.tsx',
    sharedLink,
  ),
  kit: web('kit'),
  ...Object.fromEntries(laterGames.map((id) => [id, ofGame(id)])),
  study: web(
    'games/connect-four/study',
    'games/connect-four/puzzles',
    'pages/study/{analysis,puzzles,review}-page.tsx',
    'pages/study/layout.tsx',
    sharedLink,
  ),
  tournament: web('room/tournament', 'room/downloads.ts', sharedLink),
  history: web('pages/history', 'room/history-full.tsx', 'room/downloads.ts'),
  push: web('room/push', 'room/notifying.ts'),
  refusals: ['shared/text/refusals', 'shared/games/*/refusals.messages.ts'],
};
/** The home page shows these. */
const covers = 'client/web/games/*/cover.tsx';

const catalogue = (name, include, exclude) => ({ path: `client/web/locales/{locale}/${name}`, include, exclude });

export default defineConfig({
  sourceLocale: 'en',
  locales: Object.keys(languages),
  catalogs: [
    catalogue(
      'main',
      ['client/web', 'shared/games/*/manifest.ts'],
      [
        '**/public/**',
        ...Object.values(onDemand)
          .flat()
          .map((path) => (path.includes('.') ? path : `${path}/**/!(cover).*`)),
      ],
    ),
    ...Object.entries(onDemand).map(([name, include]) => catalogue(name, include, [covers])),
    { path: 'client/dev/locales/{locale}/dev', include: ['client/dev'] },
  ],
  runtimeConfigModule: [fileURLToPath(new URL('client/web/language/translator.ts', import.meta.url)), 'translator'],
  extractors: [tableExtractor, babelExtractor],
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
});
