import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import type { Chapter } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { tally } from '../../../../shared/games/wolves-at-the-door/tally.ts';
import { Avatar, Vote, type Sound } from '../../kit/index.ts';
import type { Props } from './props.ts';
import { RoleArt } from './role-art.tsx';
import { wordDeparture, wordUnmasking } from './words.ts';
import './reveal.css';

/** Short, since the next phase's time is running. */
export const REVEAL_MS = 4500;
const NAMED_MS = 1500;
const UNMASKED_MS = 2700;
/** The rest of a large vote would not fit, and decide nothing. */
const MOST_ROWS = 3;

function soundOf({ type, out }: Chapter): Sound {
  if (out) return out.role === 'wolf' ? 'gain' : 'lose';
  return type === 'night' ? 'gain' : 'drop';
}

/** How a night or a day ended, told in steps: the votes, who is out, and what they were. */
export function Reveal({ chapter, table }: { chapter: Chapter; table: Props }) {
  const { sound, players } = table;
  const { out } = chapter;
  useEffect(() => {
    sound(chapter.type === 'night' ? 'dawn' : 'roll');
    const timers = [
      setTimeout(() => out && sound('hit'), NAMED_MS),
      setTimeout(() => sound(soundOf(chapter)), out ? UNMASKED_MS : NAMED_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, []);
  const rows = chapter.type === 'day' ? tally(chapter.votes).slice(0, MOST_ROWS) : [];
  const choices = rows.map(({ choice, seats }) => ({
    id: choice,
    label: choice === 'abstain' ? t`Abstained` : players[choice],
    voters: seats,
  }));
  return (
    <div class="wd-reveal" style={{ '--named': `${NAMED_MS}ms`, '--unmasked': `${UNMASKED_MS}ms` }}>
      {chapter.type === 'night' && <p class="soft">{t`The village wakes…`}</p>}
      {chapter.type === 'day' && <Vote label={t`Votes`} choices={choices} />}
      <div class="wd-named">
        {out && (
          <div class="wd-flip">
            <Avatar seat={out.seat} />
            <RoleArt role={out.role} />
          </div>
        )}
        <p>
          {wordDeparture(chapter, table)} <b class="wd-unmasked">{wordUnmasking(chapter, table)}</b>
        </p>
      </div>
    </div>
  );
}
