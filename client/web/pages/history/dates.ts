import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { eveningOf } from '../../../connection/evenings.ts';

const DAY_MS = 24 * 3600_000;

/** What an earlier release stored has no date. */
export function wordEvening(endedAt: number | undefined): string {
  if (endedAt === undefined) return t({ message: 'Earlier', context: 'heading of matches that have no date' });
  const [day, today] = [eveningOf(endedAt), eveningOf(Date.now())];
  const daysAgo = Math.round((today - day) / DAY_MS);
  if (daysAgo === 0) return t`Today`;
  if (daysAgo === 1) return t`Yesterday`;
  const year = new Date(day).getFullYear() === new Date(today).getFullYear() ? undefined : 'numeric';
  return new Date(day).toLocaleDateString(i18n.locale, { weekday: 'long', day: 'numeric', month: 'long', year });
}

export const wordHour = (time: number) => new Date(time).toLocaleTimeString(i18n.locale, { timeStyle: 'short' });
