import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { builtInCatalogue } from '../../../shared/games/built-in.ts';
import { escapeHtml } from '../../../shared/text/html.ts';
import { pluginsIn } from '../../../shared/games/catalogue.ts';
import { parseCode } from '../../../shared/text/codes.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { builtFile } from '../../assets.ts';
import type { Games, ServedFile } from '../../engine/game.ts';
import { couldBeCode } from '../../rooms/model/codes.ts';

export const pagePaths = [
  '/',
  '/r/:code',
  '/r/:code/tv',
  '/r/:code/history',
  '/r/:code/history/:page',
  '/room',
  '/room/tv',
  '/room/history',
  '/room/history/:page',
  '/transfer',
  '/move',
  '/review/:game/:record',
  '/analysis',
  '/puzzles',
];

const FOR_EVER = 'public, max-age=31536000, immutable';
/** An SVG may style itself, and can do nothing else if it is opened as a page. */
const FILE_POLICY = "default-src 'none';style-src 'unsafe-inline';img-src data:";

const titles = [...builtInCatalogue.values()].map(({ title }) => title);
const description = `Play ${new Intl.ListFormat('en-GB').format(titles)} with friends, on any device.`;

interface WebClient {
  template: string;
  /** Differs whenever the client or a plug-in's description does, since the page names its files by their contents. */
  build: string;
  /** Their descriptions, as JSON. */
  plugins: string;
  /** Plug-ins' screens, styles and pictures, by address. */
  fileAt: (address: string) => ServedFile | undefined;
}

export function readWebClient(games: Games): WebClient {
  let template: string;
  try {
    template = readFileSync(builtFile('web/index.html'), 'utf8');
  } catch (cause) {
    throw new Error('The web client has not been built. Run `npm run build`.', { cause });
  }
  const plugins = JSON.stringify(pluginsIn(games));
  const fileAt = (address: string) => [...games.values()].find(({ files }) => files?.has(address))?.files?.get(address);
  const build = createHash('sha256').update(template).update(plugins).digest('hex').slice(0, 12);
  return { template, build, plugins, fileAt };
}

/** The server's address as a friend's device can reach it, if that may differ from the page's own. */
type PublicUrlFor = (request: FastifyRequest) => string | undefined;

/**
 * A proxy may serve the home page at `/games` as well as `/games/`, and the server cannot tell which was asked for.
 * The slash is added before `<base>` is read. The script is inline, because no file can be found until it has run.
 */
const ADD_SLASH =
  "location.pathname.slice(-1)=='/'||history.replaceState(history.state,'',location.pathname+'/'+location.search+location.hash)";
const SCRIPT_POLICY = `script-src 'self' 'sha256-${createHash('sha256').update(ADD_SLASH).digest('base64')}'`;

/** The room is never looked up here, so a page tells a guesser nothing. */
function headOf(request: FastifyRequest, { build, plugins }: WebClient, publicUrl: string | undefined): string {
  const code = parseCode((request.params as { code?: string }).code ?? '');
  const title = couldBeCode(code) ? `Join room ${code} on Parlour` : 'Parlour';
  const [path = '/'] = request.url.split('?');
  // A relative base is right under any path that a proxy may add.
  const base = '../'.repeat(path.split('/').length - 2) || './';
  const image = `${publicUrl ?? `${request.protocol}://${request.host}`}/preview.png`;
  const meta = (kind: string, name: string, content: string) =>
    `<meta ${kind}="${name}" content="${escapeHtml(content)}">`;
  return [
    path === '/' ? `<script>${ADD_SLASH}</script>` : '',
    `<base href="${base}">`,
    `<title>${title}</title>`,
    meta('name', 'build', build),
    meta('name', 'public-url', publicUrl ?? ''),
    meta('name', 'plugins', plugins),
    meta('name', 'description', description),
    meta('name', 'twitter:card', 'summary_large_image'),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:site_name', 'Parlour'),
    meta('property', 'og:title', title),
    meta('property', 'og:description', description),
    meta('property', 'og:image', image),
  ].join('');
}

/** Browsers without container queries: Chromium before 105, Firefox before 110, and Safari 15. */
const OLD_BROWSER = /Chrome\/(\d\d|10[0-4])\.|Firefox\/(\d\d|10\d)\.|Version\/15\.|OS 15_/;

function pagePolicy(request: FastifyRequest, reply: FastifyReply): string {
  const policy = `${String(reply.getHeader('content-security-policy'))};${SCRIPT_POLICY}`;
  if (!OLD_BROWSER.test(request.headers['user-agent'] ?? '')) return policy;
  // Their polyfill rewrites the style sheets, so they alone may use styles that were made in the page.
  return `${policy.replace('img-src', 'img-src blob:')};style-src 'self' 'unsafe-inline' blob:`;
}

export function servePages(app: FastifyInstance, web: () => WebClient, publicUrlFor: PublicUrlFor): void {
  const { template, fileAt } = web();
  const sendPage = (request: FastifyRequest, reply: FastifyReply) =>
    reply
      .header('content-security-policy', pagePolicy(request, reply))
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(template.replace('<!--server-head-->', () => headOf(request, web(), publicUrlFor(request))));

  const root = fileURLToPath(builtFile('web/'));
  void app.register(fastifyStatic, {
    root,
    index: false,
    wildcard: false,
    globIgnore: ['index.html', '**/*.{br,gz}'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file) {
      const isNamedByContent = file.startsWith(`${root}assets${sep}`);
      void reply.header('cache-control', isNamedByContent ? FOR_EVER : 'no-cache');
    },
  });
  app.get<{ Params: { name: string } }>('/screens/:name', ({ params }, reply) => {
    const { type, contents } = fileAt(`screens/${params.name}`) ?? refuse('not-found', 'no-such-address');
    return reply
      .type(type)
      .headers({ 'cache-control': FOR_EVER, 'content-security-policy': FILE_POLICY })
      .send(contents);
  });
  for (const path of pagePaths) app.get(path, sendPage);
  app.setNotFoundHandler((request, reply) => {
    const wantsPage = request.method === 'GET' && request.headers.accept?.includes('text/html');
    if (!wantsPage || request.url.startsWith('/api/')) refuse('not-found', 'no-such-address');
    return sendPage(request, reply.code(404));
  });
}
