/** As in "Ada, Bo or Cy". */
export function listOf(words: readonly (string | number)[], joint: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joint} ${words.at(-1)}`;
}

export function wordWinners(names: string[]): string {
  return names.length === 0 ? 'Nobody wins.' : `${listOf(names, 'and')} ${names.length > 1 ? 'win' : 'wins'}!`;
}

export const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** Breaks prose at spaces into lines of at most `width` characters. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** An answer as it is compared: without regard to case, spacing, quotes or a closing full stop. */
export function plainAnswer(line: string): string {
  return line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/["'“”‘’\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\w)[.!]$/, '');
}

export function wholeNumber(text: string, [least, most]: readonly [number, number]): number | undefined {
  const number = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
  return number >= least && number <= most ? number : undefined;
}

const MOST_NAMES = 8;

export const namesOrCount = (names: string[]) =>
  names.length > MOST_NAMES ? count(names.length, 'player') : listOf(names, 'and');
