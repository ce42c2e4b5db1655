import { i18n, type Messages } from '@lingui/core';
import { signal } from '@preact/signals';
import type { BuiltInId } from '../../../shared/games/catalogue.ts';
import { chosenLanguage } from '../device/preferences.ts';
import languages from '../locales/languages.json' with { type: 'json' };
import { chooseLanguage } from './choose.ts';

export type Language = keyof typeof languages;
export const languageTags = Object.keys(languages) as Language[];
export const nameOfLanguage = (tag: Language) => languages[tag].name;

/** lingui.config.js says which messages each holds. */
export type Catalogue =
  'main' | 'refusals' | 'panels' | 'kit' | 'study' | 'tournament' | 'history' | 'push' | BuiltInId;

// A refusal brings its own English.
const english = import.meta.glob<Messages>(['./en/*.po', '!./en/refusals.po'], {
  base: '../locales',
  import: 'messages',
});
const inUse = new Set<Catalogue>(['main', 'refusals']);

/** The page's language. Everything is drawn afresh when it changes. */
export const language = signal<Language>('en');
/** Differs from it while another is on its way. */
let latest = chooseLanguage([chosenLanguage.peek(), ...navigator.languages], languageTags) ?? 'en';

async function fetchCatalogue(tag: Language, name: Catalogue): Promise<void> {
  const files = tag === 'en' ? english : (await import('./translations.ts')).translations;
  i18n.load(tag, (await files[`./${tag}/${name}.po`]?.()) ?? {});
}

export async function loadCatalogue(name: Catalogue): Promise<void> {
  inUse.add(name);
  await Promise.all([language.peek(), latest].map((tag) => fetchCatalogue(tag, name)));
}

/** Rejects, with the page as it was, if the words cannot be fetched. */
export async function setLanguage(tag = latest): Promise<void> {
  latest = tag;
  try {
    await Promise.all([...inUse].map((name) => fetchCatalogue(tag, name)));
  } catch (error) {
    latest = language.peek();
    throw error;
  }
  if (tag !== latest) return;
  i18n.activate(tag);
  Object.assign(document.documentElement, { lang: tag, dir: languages[tag].dir });
  language.value = tag;
}

i18n.on('missing', ({ id }) => console.error(`The message ${id} is in no catalogue that has been loaded.`));
