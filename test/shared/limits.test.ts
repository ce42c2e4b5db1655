import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { limits, rates } from '../../shared/limits.ts';

/** The first leaves the details of save files to the second. */
const page = ['docs/limits.md', 'docs/save-files.md'].map((path) => readFileSync(path, 'utf8')).join('');

const TIMES = { ms: 1, 's(econds)?': 1000, 'minutes?': 60_000, 'hours?': 3_600_000, 'days?': 86_400_000 };
const SIZES = { kB: 1024, MB: 1024 ** 2, GB: 1024 ** 3 };

const figure = (value: number) => `(?<![\\d,])${value.toLocaleString('en')}(?![\\d]|,\\d)`;

/** As in "2 minutes", "an hour" or "5 and 15 seconds". */
const amount = (value: number, units: Record<string, number>) =>
  Object.entries(units)
    .map(([unit, size]) => `(${figure(value / size)}( and \\d+)?${value === size ? '|an?' : ''}) ${unit}\\b`)
    .join('|');

function wordingOf(name: string, value: number): string {
  if (name.includes('Megabytes')) return amount(value * SIZES.MB, SIZES);
  if (name.includes('Bytes')) return amount(value, SIZES);
  if (name.endsWith('Seconds')) return amount(value * 1000, TIMES);
  return name.endsWith('Ms') ? amount(value, TIMES) : figure(value);
}

it.each(Object.entries(limits))('the manual gives %s', (name, value) => {
  expect(page).toMatch(new RegExp(wordingOf(name, value)));
});

it.each(Object.entries(rates))('the manual gives the rate %s', (_name, { burst, perMs }) => {
  expect(page).toMatch(new RegExp(`${figure(burst)}( kB)?( in)? (${amount(perMs, TIMES)})`));
});
