import { computed, signal } from '@preact/signals';
import { chooseLanguage, voiceTags } from './choose.ts';
import { language } from './language.ts';

const synthesis = (window as Partial<Window>).speechSynthesis;

const listVoices = () => voiceTags(synthesis?.getVoices().map(({ lang }) => lang) ?? []);
const voices = signal(listVoices());
// Safari 15 has no `addEventListener` here.
if (synthesis) synthesis.onvoiceschanged = () => (voices.value = listVoices());

/** The tag of a voice for the page's language: in the device's accent, or else the nearest. */
export const voice = computed(() => {
  const base = new Intl.Locale(language.value).language;
  const accent = navigator.languages.find((tag) => tag.startsWith(`${base}-`) && voices.value.includes(tag));
  return accent ?? chooseLanguage([language.value], voices.value);
});

let hasSpoken = false;
let latest: string[] = [];

function utter(lines: string[], lang: string) {
  // One utterance a line, since some voices give up on a long one.
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line.replace(/[\u2068\u2069]/g, ''));
    utterance.lang = lang;
    utterance.onstart = () => (hasSpoken = true);
    synthesis?.speak(utterance);
  }
}

/** In place of whatever is being said. */
export function speak(lines: string[]): void {
  latest = lines;
  synthesis?.cancel();
  if (voice.value) utter(lines, voice.value);
}

/**
 * Browsers drop speech until some has started inside a gesture. Called in one, this says what was dropped, or says
 * nothing to earn the right for later.
 */
export function wakeSpeech(): void {
  if (!hasSpoken) speak(latest.length > 0 ? latest : [' ']);
}
