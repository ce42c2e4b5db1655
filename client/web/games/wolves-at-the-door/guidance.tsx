import { t } from '@lingui/core/macro';
import type { Props } from './props.ts';
import { wordChapter, wordLastChance } from './words.ts';

function wordTask({ view: { phase, alive }, seat, tv, moves }: Props): string {
  const isIn = seat !== null && alive[seat];
  if (phase === 'roles' && (isIn || tv)) return t`Look at your role, and show it to nobody.`;
  if (tv && phase === 'night') return t`Night falls. Everyone, choose another player in secret.`;
  if (isIn && phase === 'night') return t`Tap another player in secret. Your role says what that does.`;
  if (isIn || tv) return t`Talk it over, and vote. Who is a wolf?`;
  const mayGuess = moves.some(({ type }) => type === 'guess');
  if (seat === null)
    return mayGuess ? t`Tap the player you take for a wolf.` : t`The players are looking at their roles.`;
  return mayGuess
    ? t`You are out, so keep quiet. Tap the players you take for wolves.`
    : t`You are out, so keep quiet.`;
}

/** What has just happened, and what to do now. It stays the same all phase, so that nothing moves under a finger. */
export function Guidance(table: Props) {
  const { view } = table;
  const chapter = view.story.at(-1);
  const news = [chapter && wordChapter(chapter, table), wordLastChance(view)];
  return (
    <div class="wd-guidance">
      <p>{news.join(' ')}</p>
      <p>
        <b>{wordTask(table)}</b>
      </p>
    </div>
  );
}
