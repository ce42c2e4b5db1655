import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { init, parse } from 'es-module-lexer';
import { builtFile } from '../../assets.ts';

const json = JSON.stringify;

/** The bundle's first line, which gives relocated code its `__context`. */
export const preamble = (file: string) =>
  `import * as __context from ${json(builtFile('server/plugins/bundle/module-context.js'))};` +
  `const require = __context.createRequire(${json(file)});`;

export async function isCommonJs(source: string): Promise<boolean> {
  await init();
  const [, , , isModule] = parse(source);
  return !isModule;
}

/** Rewrites the parts of a module that depend on where its file is, so that they mean the same in a bundle. */
export async function relocate(source: string, file: string): Promise<string> {
  if (!/\bimport\s*[.(]|__dirname|__filename/.test(source)) return source;
  await init();
  const url = json(pathToFileURL(file));
  const [imports, , , isModule] = parse(source);
  let code = source;
  for (const each of imports.toSorted((one, other) => other.importStart - one.importStart)) {
    const replace = (end: number, text: string) => (code = code.slice(0, each.importStart) + text + code.slice(end));
    if (each.type === 'import-meta') replace(each.end, `__context.importMeta(${url})`);
    else if (each.type === 'dynamic' && (each.glob || each.specifier === undefined))
      replace(each.dynamicStart, `__context.importFrom(${url})`);
  }
  if (isModule) return code;
  const names = `var __filename = ${json(file)}, __dirname = ${json(dirname(file))};`;
  // On the first line of code, so that every line keeps its number.
  return code.replace(/^(#!.*\n)?(\s*['"]use strict['"];)?/, (start) => start + names);
}
