import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { seatsIn } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import { moveNaming } from '../../../../shared/games/wolves-at-the-door/naming.ts';
import type { Move } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { Button, Timer } from '../../kit/index.ts';
import { Cast } from './cast.tsx';
import { Guidance } from './guidance.tsx';
import type { Props } from './props.ts';
import { PeekButton, SecretCard } from './secret-card.tsx';
import { Square } from './square.tsx';

/** So few that it is worth saying whom the room is waiting for. */
const MOST_NAMED = 3;

function wordStatus({ view, seat, nameOf }: Props): string {
  const { phase, ready = [], votes = [], secrets } = view;
  if (phase === 'night') return secrets?.choice === undefined ? '' : t`Your choice is made, and hidden.`;
  const late = seatsIn(view).filter((each) => (phase === 'roles' ? !ready.includes(each) : votes[each] === null));
  if (late.length <= MOST_NAMED) return t`Waiting for ${{ names: nameOf(late) }}`;
  if (phase === 'roles' || seat === null || !view.alive[seat]) return '';
  // Everyone is asked to look, or the seer would stand out by looking.
  return votes[seat] === null ? t`Check your role for news.` : t`You can still change your vote.`;
}

/** All of a running phase that is under the sky. */
export function Phase(table: Props) {
  const { view, seat, tv, moves, move, sound } = table;
  const [isPeeking, setPeeking] = useState(false);
  /** What the last tap did, where the players' tiles must not show it. */
  const [reply, setReply] = useState<{ text: string; tap: number }>();
  const offers = (type: Move['type']) => moves.some((each) => each.type === type);
  const isIn = seat !== null && view.alive[seat];

  useEffect(() => {
    if (view.phase === 'night') sound('dusk');
  }, []);

  async function pick(target: number) {
    const say = (text: string) => setReply((before) => ({ text, tap: (before?.tap ?? 0) + 1 }));
    const offer = moveNaming(target, moves);
    if (!offer) return;
    // Naming a suspect again would take the guess back unseen.
    if (!view.suspects?.includes(target) && !(await move(offer))) return;
    if (offer.type === 'guess') say(t`Your guess is noted.`);
    else if (view.phase === 'night') say(t`Your choice is made, and hidden.`);
  }

  return (
    <>
      <Guidance {...table} />
      <div class={`wd-stage ${view.phase === 'roles' ? 'wd-dealing' : ''}`}>
        {view.phase === 'roles' && <Cast dealt={view.dealt} />}
        <Square
          table={table}
          onPick={offers('choose') || offers('guess') ? (target) => void pick(target) : undefined}
        />
      </div>
      <p class="wd-status" role="status">
        <span key={reply?.tap}>{reply?.text ?? wordStatus(table)}</span>
      </p>
      <div class="wd-controls">
        {tv && <Timer />}
        {seat !== null && <PeekButton isOpen={isPeeking} setOpen={setPeeking} />}
        {isIn && view.phase === 'roles' && (
          <Button label={t`Ready`} look="primary" disabled={!offers('ready')} onClick={() => move({ type: 'ready' })} />
        )}
        {isIn && view.phase === 'day' && (
          <Button
            label={t`Abstain`}
            disabled={view.votes?.[seat] === 'abstain'}
            onClick={() => move({ type: 'abstain' })}
          />
        )}
      </div>
      <SecretCard table={table} isOpen={isPeeking} />
    </>
  );
}
