import { z } from 'zod';
import { limits } from './limits.ts';

const controls = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const directionMarks = /\p{Bidi_Control}/gu;
/** Includes the blank braille cell, a popular way to type an empty name. */
const invisibles = /[\p{Default_Ignorable_Code_Point}\s\u2800]/gu;
const towerOfAccents = /\p{M}{6}/u;
const graphemes = new Intl.Segmenter();
/** The longest emoji sequences take 15 UTF-16 units. */
const UNITS_PER_CHARACTER = 16;

function plainText(what: string, length: number, units: number) {
  const tooLong = `${what} can be at most ${length} characters long.`;
  const fits = (text: string) => text.length <= length || [...graphemes.segment(text)].length <= length;
  return z
    .string({ error: `${what} is needed, as text.` })
    .max(units, { error: tooLong, abort: true })
    .overwrite((text) =>
      text
        .replace(directionMarks, '')
        .normalize()
        .trim()
        .replace(/[\p{Zs}\t]+/gu, ' '),
    )
    .refine((text) => !controls.test(text), `${what} cannot hold line breaks or control characters.`)
    .refine((text) => text.replace(invisibles, '') !== '', `${what} cannot be empty.`)
    .refine((text) => !towerOfAccents.test(text), `${what} cannot pile that many accents on one letter.`)
    .refine(fits, tooLong);
}

export const nameSchema = plainText('A name', limits.nameLength, limits.nameLength * UNITS_PER_CHARACTER);
export const chatTextSchema = plainText('A message', limits.chatLength, limits.chatLength * 4);

const lookAlikes: Record<string, string> = Object.fromEntries(
  [...'аaвbеeкkмmнhоoрpсcтtуyхxіiјjѕsαaβbεeηhιiκkμmνnοoρpτtχx’\'‘\'“"”"'.matchAll(/(.)(.)/g)].map(([, from, to]) => [
    from ?? '',
    to ?? '',
  ]),
);

/** Names with the same skeleton look alike to a reader. */
function skeleton(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(invisibles, '')
    .replace(/./gu, (letter) => lookAlikes[letter] ?? letter);
}

/** `name`, numbered if it could be mistaken for one that is taken. */
export function distinctName(name: string, taken: string[]): string {
  const used = new Set(taken.map(skeleton));
  const letters = [...graphemes.segment(name)].map(({ segment }) => segment);
  let candidate = name;
  for (let number = 2; used.has(skeleton(candidate)); number++) {
    const suffix = ` ${number}`;
    candidate =
      letters
        .slice(0, limits.nameLength - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return candidate;
}
