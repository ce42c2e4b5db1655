// Finds the author's own file and line behind a stack frame in a bundle.
import { SourceMap, type SourceMapPayload } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtFile } from '../assets.ts';

/** The file is an absolute path. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** How the name of every bundle in a stack begins. */
export const BUNDLE_SCHEME = 'parlour-game:';

const sourceMaps = new Map<string, { map: string; folder: string }>();

/** `bundle` is the name of some rules, or a screen's address. `folder` is where the map's paths start from. */
export const rememberSourceMap = (bundle: string, map: string, folder: string) =>
  void sourceMaps.set(bundle, { map, folder });

/** Whether a stack frame's file is a plug-in's own, and not Parlour's, Node's or a package's. */
export const isPluginFile = (url: string) =>
  url.startsWith(BUNDLE_SCHEME) ||
  (url.startsWith('file:') && !url.startsWith(builtFile('').href) && !url.includes('/node_modules/'));

function placeAt(url: string, line: number, column: number): Place | undefined {
  if (url.startsWith('file:')) return isPluginFile(url) ? { file: fileURLToPath(url), line, column } : undefined;
  const known = sourceMaps.get(url.replace(/^http.*\/(?=screens\/)/, ''));
  if (!known) return undefined;
  const entry = new SourceMap(JSON.parse(known.map) as SourceMapPayload).findEntry(line - 1, column - 1);
  if (!('originalSource' in entry) || /^(page:|<)/.test(entry.originalSource)) return undefined;
  const file = resolve(known.folder, decodeURIComponent(entry.originalSource));
  return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}

/** The innermost frame of a stack that is in a plug-in. */
export function placeIn(stack = ''): Place | undefined {
  for (const [, url = '', line, column] of stack.matchAll(/((?:file|https?|parlour-game):\S+):(\d+):(\d+)/g)) {
    const place = placeAt(url, Number(line), Number(column));
    if (place) return place;
  }
  return undefined;
}

/** Where in a plug-in an error came from. An error may say so itself, as its `place`, or through its cause. */
export function placeOf(error: unknown): Place | undefined {
  if (!(error instanceof Error)) return undefined;
  return (error as { place?: Place }).place ?? placeOf(error.cause) ?? placeIn(error.stack);
}

export const placeText = ({ file, line, column }: Place) => `${file}:${line}:${column}`;
