import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { Analysis } from '../../../../shared/games/index.ts';

export type Verdicts = Analysis<'connect-four'>['columns'];
export type Verdict = NonNullable<Verdicts[number]>;

export function bestOf(verdicts: Verdicts): Verdict | undefined {
  return verdicts.filter((verdict) => verdict !== null).sort((a, b) => b.score - a.score)[0];
}

/** The same list, with null for every column but the best. */
export function onlyBest(verdicts: Verdicts): Verdicts {
  const best = bestOf(verdicts)?.score;
  return verdicts.map((verdict) => (verdict?.score === best ? verdict : null));
}

export function shortVerdict({ result }: Verdict): string {
  if (result === 'win') return t({ message: 'win', context: 'fits in a hole of the board: 6 letters at most' });
  if (result === 'draw') return t({ message: 'draw', context: 'fits in a hole of the board: 6 letters at most' });
  return t({ message: 'loss', context: 'fits in a hole of the board: 6 letters at most' });
}

/** `column` may be a choice of several, such as "3 or 5". */
export function wordVerdict(column: number | string, { result, inMoves: moves }: Verdict): string {
  if (result === 'draw') return t`Column ${column} draws.`;
  return result === 'win'
    ? t`Column ${column} wins in ${plural(moves, { one: '# move', other: '# moves' })}.`
    : t`Column ${column} loses in ${plural(moves, { one: '# move', other: '# moves' })}.`;
}

/** As in "Column 3 or 5 wins in 4 moves." */
export function wordBest(verdicts: Verdicts): string {
  const best = bestOf(verdicts);
  if (!best) return '';
  const equals = verdicts.flatMap((verdict, at) => (verdict?.score === best.score ? [String(at + 1)] : []));
  return wordVerdict(new Intl.ListFormat(i18n.locale, { type: 'disjunction' }).format(equals), best);
}
