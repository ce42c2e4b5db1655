// What Node gives a module by where its file is. Bundled rules import this, and so still find what lies beside them.
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { resolve } from 'import-meta-resolve';

export { createRequire } from 'node:module';

export function importMeta(url: string) {
  const filename = fileURLToPath(url);
  return { url, filename, dirname: dirname(filename), resolve: (specifier: string) => resolve(specifier, url) };
}

export const importFrom =
  (url: string) =>
  async (specifier: unknown, options?: ImportCallOptions): Promise<unknown> =>
    (await import(resolve(String(specifier), url), options)) as unknown;
