import { useSaveFile } from '../../client/terminal/files.ts';
import { makeSaveFile, parseSaveFile } from '../engine/saves/save-file.ts';

export async function show(path: string): Promise<void> {
  process.stdout.write(makeSaveFile(await useSaveFile(path, parseSaveFile)));
}
