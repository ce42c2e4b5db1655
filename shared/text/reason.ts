import type { Reason } from '../protocol/errors.ts';

/** How one language words a message and each kind of value. */
interface Wording {
  format(key: string, values: Record<string, string | number>): string;
  title(game: string): string;
  text(text: string): string;
  alternatives(list: string[]): string;
}

const holdsGameId = (name: string) => name === 'game' || name === 'fileGame';

/** A refusal's sentence. A value named `line` places it in a save file. */
export function wordReason(key: string, values: NonNullable<Reason['values']>, wording: Wording): string {
  const worded = Object.entries(values).map(([name, value]) => {
    if (typeof value === 'number') return [name, value] as const;
    if (Array.isArray(value)) return [name, wording.alternatives(value)] as const;
    return [name, wording.text(holdsGameId(name) ? wording.title(value) : value)] as const;
  });
  const reason = wording.format(key, Object.fromEntries<string | number>(worded));
  const { line } = values;
  return typeof line === 'number' && key !== 'at-line' ? wording.format('at-line', { line, reason }) : reason;
}
