import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as esbuild from 'esbuild';
import type { Place } from '../place.ts';

/** A server bundles only as it starts, so esbuild's process is ended once it has been idle for this long. */
const IDLE_MS = 5000;

let building = 0;
let stopping: NodeJS.Timeout | undefined;

/** esbuild counts bytes from 0, and editors count characters from 1. */
const columnOf = ({ lineText, column }: esbuild.Location) =>
  Buffer.from(lineText).toString('utf8', 0, column).length + 1;

/** The first of esbuild's errors, at its place in the author's file. */
function firstError({ errors: [first] }: esbuild.BuildFailure, folder: string): Error {
  const { text = '', location } = first ?? {};
  const place: Place | undefined =
    location && location.namespace === '' && !location.file.startsWith('<')
      ? { file: resolve(folder, location.file), line: location.line, column: columnOf(location) }
      : undefined;
  return Object.assign(new Error(text), { place });
}

/** Bundles into one file, in memory. No tsconfig.json is read, so a game means the same in any folder. */
export async function build(folder: string, options: esbuild.BuildOptions): Promise<esbuild.OutputFile[]> {
  building++;
  clearTimeout(stopping);
  try {
    const { outputFiles } = await esbuild.build({
      format: 'esm',
      ...options,
      absWorkingDir: folder,
      outdir: folder,
      entryNames: 'bundle',
      bundle: true,
      tsconfigRaw: {},
      logLevel: 'silent',
      write: false,
    });
    return outputFiles;
  } catch (error) {
    throw error instanceof Error && 'errors' in error ? firstError(error as esbuild.BuildFailure, folder) : error;
  } finally {
    if (--building === 0) stopping = setTimeout(() => void esbuild.stop(), IDLE_MS).unref();
  }
}

export function readSource(file: string): string {
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new Error(`${file} is in another encoding than UTF-8. Save it as UTF-8.`);
  return bytes.toString();
}

export const textOf = (outputs: esbuild.OutputFile[], name: string) =>
  outputs.find(({ path }) => path.endsWith(name))?.text;

/** For a plugin's callback. esbuild places an error that is returned at the import, and one that is thrown in the plugin. */
export const reporting =
  <Args, Result>(callback: (args: Args) => Result | Promise<Result>) =>
  async (args: Args) => {
    try {
      return await callback(args);
    } catch (error) {
      return { errors: [{ text: (error as Error).message }] };
    }
  };

/** Marks a plugin's own call of `resolve`, which it must not answer again. */
export const ASKED_AGAIN = Symbol('asked again');

/** What esbuild would make of an import, were it not for the plugin that asks. */
export const resolveAsUsual = (
  plugin: esbuild.PluginBuild,
  { path, kind, importer, resolveDir }: esbuild.OnResolveArgs,
) => plugin.resolve(path, { kind, importer, resolveDir, pluginData: ASKED_AGAIN });
