import { z } from 'zod';
import { limits } from '../limits.ts';
import { issue } from './refuse.ts';

const controls = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const directionMarks = /\p{Bidi_Control}/gu;
/** Includes the blank braille cell, a popular way to type an empty name. */
const invisibles = /[\p{Default_Ignorable_Code_Point}\s\u2800]/gu;
/** The half-width sound marks are letters, until normalising makes accents of them. */
const towerOfAccents = /[\p{M}\uFF9E\uFF9F]{6}/u;
const graphemes = new Intl.Segmenter();
/** The longest emoji sequences take 15 UTF-16 units. */
const UNITS_PER_CHARACTER = 16;

/** Normalising takes quadratic time in a run of marks. No language needs more than Unicode's own bound of 30. */
export const hasEndlessMarks = (text: string) => /(?<![\p{M}\uFF9E\uFF9F])[\p{M}\uFF9E\uFF9F]{31}/u.test(text);

function fitsIn(text: string, length: number): boolean {
  if (text.length <= length) return true;
  const letters = graphemes.segment(text)[Symbol.iterator]();
  for (let count = 0; count <= length; count++) if (letters.next().done) return true;
  return false;
}

function plainText(what: 'name' | 'chat' | 'phrase', length: number) {
  const tooLong = issue(`${what}-too-long`, { most: length });
  const tooHigh = issue(`${what}-accents`);
  const tooJoined = issue(`${what}-invisibles`);
  return z
    .string({ error: issue(`${what}-needed`) })
    .max(length * UNITS_PER_CHARACTER, {
      error: ({ input }) => (typeof input === 'string' && fitsIn(input, length) ? tooJoined() : tooLong()),
      abort: true,
    })
    .overwrite((text) => text.replace(directionMarks, ''))
    .refine((text) => !hasEndlessMarks(text), { error: tooHigh, abort: true })
    .overwrite((text) =>
      text
        .normalize()
        .trim()
        .replace(/[\p{Zs}\t]+/gu, ' '),
    )
    .refine((text) => !controls.test(text), { error: issue(`${what}-controls`) })
    .refine((text) => text.replace(invisibles, '') !== '', { error: issue(`${what}-empty`) })
    .refine((text) => !towerOfAccents.test(text), { error: tooHigh })
    .refine((text) => fitsIn(text, length), { error: tooLong });
}

export const nameSchema = plainText('name', limits.nameLength);
export const roomNameSchema = plainText('name', limits.roomNameLength);
export const chatTextSchema = plainText('chat', limits.chatLength);
export const phraseOfLength = (length: number) => plainText('phrase', length);
export const phraseSchema = phraseOfLength(limits.phraseLength);

const lookAlikes: Record<string, string> = Object.fromEntries(
  [...'аaвbеeкkмmнhоoрpсcтtуyхxіiјjѕsαaβbεeηhιiκkμmνnοoρpτtχx’\'‘\'“"”"'.matchAll(/(.)(.)/g)].map(([, from, to]) => [
    from ?? '',
    to ?? '',
  ]),
);

/** Names with the same skeleton look alike to a reader. */
export function skeleton(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(invisibles, '')
    .replace(/./gu, (letter) => lookAlikes[letter] ?? letter);
}

/** Shortens the name if the two would be too long. */
export function withSuffix(name: string, suffix: string): string {
  const letters = [...graphemes.segment(name.slice(0, limits.nameLength * UNITS_PER_CHARACTER))].map(
    ({ segment }) => segment,
  );
  return (
    letters
      .slice(0, limits.nameLength - suffix.length)
      .join('')
      .trimEnd() + suffix
  );
}

/** Text from elsewhere, such as a file's name, cut down to a name. */
export function fitName(text: string, otherwise: string): string {
  return nameSchema.safeParse(withSuffix(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' '), '')).data ?? otherwise;
}

/** `name`, numbered if it could be mistaken for one that is taken. */
export function distinctName(name: string, taken: string[]): string {
  const used = new Set(taken.map(skeleton));
  let candidate = name;
  for (let number = 2; used.has(skeleton(candidate)); number++) candidate = withSuffix(name, ` ${number}`);
  return candidate;
}
