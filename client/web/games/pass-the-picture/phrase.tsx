import { i18n } from '@lingui/core';
import type { Content } from '../../../../shared/games/pass-the-picture/schemas.ts';

const LONG = 44;

/** A phrase that was offered is shown in this device's language. */
export const wordsOf = ({ text = '', phrase }: Content) => (phrase && i18n.messages[phrase] ? i18n._(phrase) : text);

export function Phrase({ of }: { of: Content }) {
  const words = wordsOf(of);
  return (
    <p class={`pp-phrase ${words.length > LONG ? 'pp-long' : ''}`}>
      <bdi>{words}</bdi>
    </p>
  );
}
