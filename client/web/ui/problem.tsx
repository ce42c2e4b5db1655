import { i18n } from '@lingui/core';
import type { Reason } from '../../../shared/protocol/errors.ts';
import { wordReason } from '../../../shared/text/reason.ts';
import { verbatim } from '../../../shared/text/verbatim.ts';
import { gameTitle } from '../language/game-title.ts';
import { sayRefusal } from '../language/say.ts';
import { isolate } from './name.tsx';

const inPageLanguage = {
  format: (key: string, values: Record<string, string | number>) => i18n._(key, verbatim(values)),
  title: gameTitle,
  // A plain word may choose a branch of the message.
  text: (text: string) => (/^[a-z]+$/.test(text) ? text : isolate(text)),
  alternatives: (list: string[]) => new Intl.ListFormat(i18n.locale, { type: 'disjunction' }).format(list.map(isolate)),
};

const isReason = (error: unknown): error is Reason => error instanceof Object && 'message' in error;

/** The words for a refusal or any other error. English has no catalogue of refusals, since each brings its own. */
export function messageOf(error: unknown): string {
  if (!isReason(error)) return String(error);
  const { message, key, values = {} } = error;
  return key && key in i18n.messages ? wordReason(key, values, inPageLanguage) : sayRefusal(message);
}

export function Problem({ children, id }: { children: string; id?: string }) {
  return children ? (
    <p class="problem" role="alert" id={id}>
      {children}
    </p>
  ) : null;
}
