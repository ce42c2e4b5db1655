import { readdirSync, readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, it } from 'vitest';
import languages from '../../../client/web/locales/languages.json' with { type: 'json' };

const folders = ['web', 'dev'].map((client) => new URL(`../../../client/${client}/locales/`, import.meta.url));

/** Each message by its catalogue and id. The build has just made the English ones from the code. */
async function messagesOf(locale: string): Promise<Map<string, string>> {
  const messages = new Map<string, string>();
  const files = folders.flatMap((locales) =>
    readdirSync(new URL(locale, locales)).map((filename) => ({ locales, filename })),
  );
  for (const { locales, filename } of files) {
    const text = readFileSync(new URL(`${locale}/${filename}`, locales), 'utf8');
    const catalogue = await formatter().parse(text, { locale, sourceLocale: 'en', filename });
    for (const [id, { translation }] of Object.entries(catalogue)) messages.set(`${filename} ${id}`, translation);
  }
  return messages;
}

type Argument = [name: string, type?: string, cases?: Record<string, unknown>];

function argumentsIn(tokens: unknown): Argument[] {
  const own = (Array.isArray(tokens) ? tokens : []).filter((token) => Array.isArray(token)) as Argument[];
  return own.flatMap((each) => [each, ...Object.values(each[2] ?? {}).flatMap(argumentsIn)]);
}

/** Its placeholders, and the cases of each `select`. */
function placeholdersOf(message: string): string {
  const all = argumentsIn(compileMessageOrThrow(message)).flatMap(([name, type, cases = {}]) =>
    type === 'select' ? Object.keys(cases).map((key) => `${name}=${key}`) : name,
  );
  return [...new Set(all)].sort().join();
}

/** Whether each plural has the form of every count up to 200, by its category or by its number. */
function hasEveryPlural(message: string, locale: string): boolean {
  const rules = new Intl.PluralRules(locale);
  return argumentsIn(compileMessageOrThrow(message))
    .filter(([, type]) => type === 'plural')
    .every(([, , cases = {}]) =>
      [...Array(200).keys()].every((count) => rules.select(count) in cases || count in cases),
    );
}

const english = await messagesOf('en');

describe.each(Object.keys(languages).filter((tag) => tag !== 'en'))('the catalogues of %s', async (locale) => {
  const translated = await messagesOf(locale);
  const failing = (holds: (translation: string, source: string) => boolean) =>
    [...english].filter(([id, source]) => !holds(translated.get(id) ?? '', source)).map(([, source]) => source);

  it('have every message, and no others (npm run messages)', () => {
    expect(english.size).toBeGreaterThan(0);
    expect(failing((translation) => translation !== '')).toEqual([]);
    expect([...translated.keys()].filter((id) => !english.has(id))).toEqual([]);
  });

  it('keep the placeholders of the English', () => {
    expect(
      failing((translation, source) => !translation || placeholdersOf(translation) === placeholdersOf(source)),
    ).toEqual([]);
  });

  it("have the language's plural forms", () => {
    expect(failing((translation) => hasEveryPlural(translation, locale))).toEqual([]);
  });
});
