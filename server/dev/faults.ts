import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Command } from '../../shared/dev/commands.ts';
import type { Fault } from '../../shared/dev/state.ts';
import { limits } from '../../shared/limits.ts';
import type { InstalledGame } from '../engine/game.ts';
import { placeIn, placeOf, placeText, type Place } from '../plugins/place.ts';

const LINES_AROUND = 3;
const LONGEST_LINE = 300;

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, 'utf8')
      .trimEnd()
      .split(/\r\n?|\n/);
  } catch {
    return [];
  }
}

function describe(kind: Fault['kind'], text: string, place: Place | undefined): Fault {
  const message = text.slice(0, limits.devFaultLength);
  if (!place) return { kind, message };
  const { file: path, line, column } = place;
  const firstLine = Math.max(line - LINES_AROUND, 1);
  const source = linesOf(path)
    .slice(firstLine - 1, line + LINES_AROUND)
    .map((each) => each.slice(0, LONGEST_LINE));
  const nearby = relative('', path);
  const file = nearby.startsWith('..') ? path : nearby;
  return { kind, message, place: { file, path, line, column, firstLine, source } };
}

/** The place is shown apart, so it is taken out of the message. */
export function faultOf(kind: Fault['kind'], error: unknown): Fault {
  const place = placeOf(error);
  const message = error instanceof Error ? error.message : String(error);
  const [before = '', after = ''] = place ? message.split(` at ${placeText(place)}`) : [message];
  return describe(kind, before.trimEnd() + after, place);
}

/** Nothing for an error that a page has met in Parlour's own code, or in a screen that has been replaced since. */
export function screenFaultOf(
  { message, stack, screen }: Extract<Command, { type: 'screen-fault' }>,
  { plugin }: InstalledGame,
) {
  const isOfScreen = plugin?.screen !== undefined && [screen, message, stack].join().includes(plugin.screen);
  return isOfScreen ? describe('screen', message, placeIn(stack)) : undefined;
}
