import { because, refuse, type Cause } from '../../../shared/text/refuse.ts';
import type { SaveLine } from '../definition.ts';

export function refuseLine({ number: line }: Pick<SaveLine, 'number'>, ...cause: Cause): never {
  const { message, key, values } = because(...cause);
  const placed = because('at-line', { line, reason: message });
  return refuse('invalid', { message: placed.message, key, values: { ...values, line } });
}

/** Full-width and other variant characters as plain ones. Other scripts and accents are in no notation, and are slow. */
export function foldForms(text: string): string {
  return /[\p{Lo}\p{M}]/u.test(text) ? text : text.normalize('NFKC');
}

const QUOTED_LENGTH = 30;

/** A piece of a file, short and harmless enough to stand in a message. */
export function quote(text: string): string {
  const letters = Array.from(text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD'));
  return `"${letters.slice(0, QUOTED_LENGTH).join('')}${letters.length > QUOTED_LENGTH ? '…' : ''}"`;
}

/** The line with this key, if there is one. A second is refused, since the two could disagree. */
export function lineWithKey(lines: SaveLine[], key: string): SaveLine | undefined {
  const [first, second] = lines.filter((line) => line.key === key);
  if (first && second) refuseLine(second, 'line-repeated', { text: quote(key), first: first.number });
  return first;
}

export function refuseUnknownLine(line: SaveLine): never {
  return refuseLine(line, 'line-unknown', { text: quote(line.key || line.value) });
}
