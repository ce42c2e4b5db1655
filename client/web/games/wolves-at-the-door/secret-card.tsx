import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import type { Props } from './props.ts';
import { RoleArt } from './role-art.tsx';
import { duties, roleNames } from './words.ts';
import './secret-card.css';

function knownTo({ view, nameOf }: Props): string[] {
  const { choice, pack = [], visions = [], healed } = view.secrets ?? {};
  const suspects = view.suspects?.filter((seat) => view.alive[seat]) ?? [];
  const cleared = visions.filter(({ isWolf }) => !isWolf).map(({ seat }) => seat);
  return [
    ...pack.map((wolf) => {
      const name = nameOf(wolf.seat);
      if (wolf.choice === undefined) return t`${name} is a wolf.`;
      return t`${name} is a wolf, and chose ${{ target: nameOf(wolf.choice) }}.`;
    }),
    ...visions.filter(({ isWolf }) => isWolf).map(({ seat }) => t`${{ name: nameOf(seat) }} is a wolf.`),
    cleared.length > 0 && t`No wolf: ${{ names: nameOf(cleared) }}`,
    healed !== undefined && t`You cannot choose ${{ name: nameOf(healed) }} two nights running.`,
    choice === 'abstain' && t`You cannot choose that player. Choose someone else.`,
    typeof choice === 'number' && t`Your choice: ${{ name: nameOf(choice) }}`,
    suspects.length > 0 && t`Your guess: ${{ names: nameOf(suspects) }}`,
  ].filter((line) => line !== false);
}

/** The one part of the screen that differs by what a player knows. It is not in the page unless it is asked for. */
export function SecretCard({ table, isOpen }: { table: Props; isOpen: boolean }) {
  const { role } = table.view;
  return (
    <div class="wd-secret" role="status">
      {isOpen && role && (
        <div class="card">
          <RoleArt role={role} />
          <h3>{roleNames[role]()}</h3>
          <p class="soft">{duties[role]()}</p>
          <ul>
            {knownTo(table).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

interface PeekProps {
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

/** A finger holds it. A keyboard or a screen reader, which cannot, switches it on and off. */
export function PeekButton({ isOpen, setOpen }: PeekProps) {
  const close = () => setOpen(false);
  useEffect(() => {
    addEventListener('blur', close);
    return () => removeEventListener('blur', close);
  }, []);
  return (
    <button
      type="button"
      class="button wd-peek"
      aria-pressed={isOpen}
      onPointerDown={() => setOpen(true)}
      onPointerUp={close}
      onPointerLeave={close}
      onPointerCancel={close}
      onBlur={close}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail: clicks }) => clicks === 0 && setOpen(!isOpen)}
    >
      {t`Hold to see your role`}
    </button>
  );
}
