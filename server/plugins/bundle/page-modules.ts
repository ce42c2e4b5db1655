import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { PAGE_MODULES_KEY } from '../../../shared/games/page-modules.ts';
import { builtFile } from '../../assets.ts';

/** Takes Preact and the kit from the page, which has them already. Two copies of Preact could not share hooks. */
export function fromPage(): Plugin {
  const listed = readFileSync(builtFile('server/plugins/bundle/page-modules.json'), 'utf8');
  const exported = new Map(Object.entries(JSON.parse(listed) as Record<string, string[]>));
  return {
    name: 'parlour-page',
    setup(plugin) {
      plugin.onResolve({ filter: /^(preact|parlour)(\/|$)/ }, ({ path }) => {
        const name = path.replace('jsx-dev-runtime', 'jsx-runtime');
        if (exported.has(name)) return { path: name, namespace: 'page' };
        if (!path.startsWith('parlour')) return undefined;
        return { errors: [{ text: `A screen can import parlour/kit, but only types from ${path}.` }] };
      });
      plugin.onLoad({ filter: /^/, namespace: 'page' }, ({ path }) => ({
        contents: [
          `const from = (name) => globalThis.${PAGE_MODULES_KEY}[${JSON.stringify(path)}][name];`,
          ...(exported.get(path) ?? []).map((name) => `export const ${name} = /* @__PURE__ */ from('${name}');`),
        ].join('\n'),
      }));
    },
  };
}
