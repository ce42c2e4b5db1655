import { plural, t } from '@lingui/core/macro';
import { seatsIn, seatsOut } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import type { Vote } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { Players } from '../../kit/index.ts';
import type { Props } from './props.ts';
import { RoleArt } from './role-art.tsx';
import { roleNames } from './words.ts';

function ownPick({ view, seat, audienceChoice }: Props): Vote | null | undefined {
  if (seat !== null) return view.votes?.[seat];
  return audienceChoice && 'seat' in audienceChoice && view.alive[audienceChoice.seat] ? audienceChoice.seat : null;
}

/**
 * The players, with what everyone knows of them. A wolf's and a healer's look like anybody's: all the others can be
 * tapped, and a night's choice is not marked.
 */
export function Square({ table, onPick }: { table: Props; onPick?: (seat: number) => void }) {
  const { view, players, nameOf } = table;
  const { roles, votes = [], ready } = view;
  const picked = ownPick(table);

  function mark(seat: number) {
    const [role, count] = [roles[seat], votes.filter((vote) => vote === seat).length];
    if (role) return <RoleArt role={role} />;
    if (ready?.includes(seat)) return '✓';
    return count > 0 ? <Count key={count} count={count} /> : undefined;
  }

  function note(seat: number) {
    const [role, vote = null] = [roles[seat], votes[seat]];
    if (role) return roleNames[role]();
    if (vote === null) return undefined;
    if (vote === 'abstain') return t`abstains`;
    // In a large village, the word would leave no room for the name.
    return (
      <span class="wd-ballot" role="img" aria-label={t`votes ${{ name: nameOf(vote) }}`}>
        › <bdi>{players[vote]}</bdi>
      </span>
    );
  }

  return (
    <div class="wd-square">
      <Players
        {...{ mark, note, onPick }}
        choices={seatsIn(view).filter((seat) => seat !== table.seat)}
        chosen={picked === 'abstain' ? null : picked}
        out={seatsOut(view)}
      />
    </div>
  );
}

const Count = ({ count }: { count: number }) => (
  <span class="wd-count" role="img" aria-label={plural(count, { one: '# vote', other: '# votes' })}>
    {count}
  </span>
);
