import { useSaveFile } from '../../client/terminal/files.ts';
import type { Games } from '../engine/game.ts';
import { makeSaveFile, readSaveFile } from '../engine/saves/save-file.ts';

export async function show(path: string, games: Games): Promise<void> {
  const file = await useSaveFile(path, (text) => readSaveFile(text, games));
  process.stdout.write(makeSaveFile(file, await file.game.runner.writeSave(file.position)));
}
