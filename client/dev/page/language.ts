import { i18n, type Messages } from '@lingui/core';
import { signal } from '@preact/signals';
import { chooseLanguage } from '../../web/language/choose.ts';
import languages from '../../web/locales/languages.json' with { type: 'json' };

type Language = keyof typeof languages;

const KEY = 'parlour-dev/language';
const tags = Object.keys(languages) as Language[];
const catalogues = import.meta.glob<Messages>('../locales/*/dev.po', { eager: true, import: 'messages' });

export const languageNames = tags.map((tag) => [tag, languages[tag].name] as const);

/** Of the page and of all its devices. */
export const language = signal<Language>('en');

export function setLanguage(wanted = sessionStorage.getItem(KEY) ?? ''): void {
  const tag = chooseLanguage([wanted, ...navigator.languages], tags) ?? 'en';
  sessionStorage.setItem(KEY, wanted);
  i18n.loadAndActivate({ locale: tag, messages: catalogues[`../locales/${tag}/dev.po`] ?? {} });
  Object.assign(document.documentElement, { lang: tag, dir: languages[tag].dir });
  language.value = tag;
}
