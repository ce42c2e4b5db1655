// The layer rule: imports point one way. docs/design.md says why.
import { readFileSync } from 'node:fs';

/** Each may import only those after it. */
const serverLayers = ['dev', 'transport', 'push', 'rooms', 'tournaments', 'bots', 'plugins', 'games', 'engine'];

const roomLayers = ['live', 'view', 'encoding', 'intents', 'tournament', 'season', 'history', 'model'];

const webLayers = ['pages', 'room', 'games', 'kit', 'match', 'network', 'ui', 'language', 'device'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const rules = { path: '^server/(games|engine)/', pathNot: '/arena/' };
const atRunTime = { dependencyTypesNot: ['type-only'] };

/** `top` matches the files of `folder` that are above all its layers. */
const pointDown = (folder, layers, top) =>
  layers.map((layer, index) => {
    const above = [top, ...layers.slice(0, index).map((name) => `${name}/`)];
    return forbid('layers-point-down', { path: `^${folder}/${layer}/` }, { path: `^${folder}/(${above.join('|')})` });
  });

/** These games prove that what is published is enough, so they may use nothing else. */
const showcase = '(last-laugh|wolves-at-the-door)';
const ownFolders = '^(server|shared|client/web)/games/$1/';
/** The files of the engine that `parlour/game` publishes from. */
const publishedFiles = [
  ...readFileSync(new URL('server/plugins/index.ts', import.meta.url), 'utf8').matchAll(/'\.\.\/(engine\/.+)\.ts'/g),
].map(([, file]) => `^server/${file}\\.ts$`);

const keepTo = (from, allowed) => forbid('only-what-is-published', from, { pathNot: [ownFolders, ...allowed] });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: atRunTime }),
    ...pointDown('server', serverLayers, 'cli/|(app|local|config)\\.ts'),
    ...pointDown('server/rooms', roomLayers, 'service\\.ts'),
    ...pointDown('client/web', webLayers, '(app|main)\\.tsx'),
    { ...forbid('no-cycles-between-folders', { pathNot: '^shared' }, { circular: true }), scope: 'folder' },
    // The rule for folders counts a subfolder as part of its parent, so it cannot see these.
    forbid(
      'subfolders-import-their-parent-not-the-reverse',
      { path: '^client/web/(pages|room)/[^/]+$' },
      { path: '^client/web/$1/[^/]+/' },
    ),
    forbid('a-game-knows-no-registry', { path: '^client/web/games/[^/]+/' }, { path: '^client/web/games/[^/]+$' }),
    // shared/ points from protocol to games to text. Only refusals reach back: to the games' tables, and to errors.ts.
    forbid('games-know-no-protocol', { path: '^shared/games/' }, { path: '^shared/protocol/' }),
    forbid('only-refusals-know-games', { path: '^shared/text/(?!refuse\\.ts)' }, { path: '^shared/games/' }),
    forbid('only-a-game-names-a-game', { path: '^shared/(protocol|text)/' }, { path: '^shared/games/[^/]+/' }),
    forbid('text-knows-only-errors', { path: '^shared/text/' }, { path: '^shared/protocol/(?!errors)', ...atRunTime }),
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(server|client)/' }),
    forbid('clients-hold-no-rules', { path: '^client/' }, { path: '^server/' }),
    forbid('only-the-command-joins-both', { path: '^server/', pathNot: '^server/cli/' }, { path: '^client/' }),
    forbid(
      'clients-keep-apart',
      { path: '^client/(web|terminal)/' },
      { path: '^client/(web|terminal)/', pathNot: '^client/$1/' },
    ),
    forbid('no-client-carries-the-dev-page', { path: '^client/(?!dev/)' }, { path: '^client/dev/' }),
    forbid('only-its-command-starts-dev', { path: '^server/(?!dev/|cli/dev\\.ts)' }, { path: '^server/dev/' }),
    forbid('zod-stays-out-of-the-browser', { path: '^client/(web|dev)/' }, { path: 'node_modules/zod/', ...atRunTime }),
    forbid('transport-knows-no-rules-or-storage', { path: '^server/transport/' }, { path: '^server/(games|store)/' }),
    forbid('stores-know-no-games', { path: '^server/store/' }, { path: '^server/(?!store/)|^shared/games/' }),
    forbid(
      'rooms-know-no-driver',
      { path: '^server/(rooms|engine)/' },
      { path: '^server/store/(?!store\\.ts)|node_modules/(?!zod/|ajv/|glicko2-lite/)' },
    ),
    forbid(
      'only-the-registry-names-a-game',
      { path: '^server/(?!games/|cli/)' },
      { path: '^(server|shared)/games/[^/]+/' },
    ),
    forbid(
      'games-keep-apart',
      { path: '^server/games/([^/]+)/' },
      { path: '^server/games/[^/]+/', pathNot: '^server/games/$1/' },
    ),
    keepTo({ path: `^server/games/${showcase}/` }, [...publishedFiles, 'node_modules/zod/']),
    keepTo({ path: `^shared/games/${showcase}/(?!manifest\\.ts)` }, ['node_modules/zod/']),
    keepTo({ path: `^client/web/games/${showcase}/(?!index\\.ts)` }, [
      '^client/web/kit/index\\.ts$',
      'node_modules/(preact|@lingui/core)/',
    ]),
    keepTo({ path: `^client/web/games/${showcase}/index\\.ts` }, ['^client/web/(kit/built-in|match/web-game)\\.ts$']),
    forbid('games-are-pure', rules, { dependencyTypes: ['core'] }),
    forbid('games-are-pure', rules, { path: '^server/(?!games/|engine/)' }),
    forbid(
      'the-package-needs-no-dev-dependency',
      { path: '^(server|shared|client)/', pathNot: '^client/(web|dev)/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], ...atRunTime },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/assembly/' },
    tsPreCompilationDeps: true,
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
