import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Prompt, View } from '../../../../shared/games/last-laugh/schemas.ts';

/** One of the game's own prompts is in this device's language. */
export const wordPrompt = ({ id, text }: Prompt) => (id && i18n.messages[id] ? i18n._(id) : text);

export const wordRound = ({ round, rounds }: Pick<View, 'round' | 'rounds'>) =>
  t`Round ${{ round: round + 1 }} of ${rounds}`;

export const isLastRound = ({ round, rounds }: View) => round + 1 === rounds;

/** The same on every device, so that a glance at one gives nothing away. */
export function wordStatus(view: View): string {
  if (view.phase === 'writing') return view.closing ? t`Time is up` : wordRound(view);
  if (view.phase === 'voting') return view.closing ? t`Last call` : t`Time to vote`;
  return t`The votes are in`;
}
