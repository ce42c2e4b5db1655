import { setupI18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { verbatim } from './verbatim.ts';

export type Values = Record<string, string | number>;

const compiled = new Map<string, CompiledMessage>();
const i18n = setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler((message) => {
  const parts = compiled.get(message) ?? compileMessage(message);
  compiled.set(message, parts);
  return parts;
});

/** Fills in an ICU message from one of the `*.messages.ts` tables. Not for the browser, which has no compiler. */
export function english(message: string, values: Values = {}): string {
  return i18n._(message, verbatim(values));
}
