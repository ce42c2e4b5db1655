import type { JSX } from 'preact';
import type { Role } from '../../../../shared/games/wolves-at-the-door/schemas.ts';

const pictures: Record<Role, () => JSX.Element> = {
  wolf: () => (
    <>
      <path d="M10 28l1-25 15 14h12L53 3l1 25 7 15-9 1 2 6-22 12-22-12 2-6-9-1z" fill="#9298ad" />
      <path d="M15 13l6 6-6 4zm34 0l-6 6 6 4z" fill="var(--art-pink)" stroke="none" />
      <path d="M21 49l11-13 11 13-11 13z" />
      <path d="M16 29l11 5q-9 6-11-5zm32 0l-11 5q9 6 11-5z" fill="var(--art-gold)" />
      <path d="M28 46h8l-4 5z" fill="var(--art-ink)" />
    </>
  ),
  seer: () => (
    <>
      <path d="M13 61l6-14h26l6 14z" fill="var(--art-gold)" />
      <circle cx="32" cy="28" r="24" fill="var(--art-plum)" />
      <path d="M15 29q17-19 34 0-17 19-34 0z" />
      <circle cx="32" cy="29" r="7" fill="var(--art-teal)" />
      <path d="M32 29h0" stroke-width="5" />
      <path d="M21 17l-2-3m13 0v-4m11 7l2-3" stroke="var(--art-gold)" />
    </>
  ),
  healer: () => (
    <>
      <path d="M26 3h12l-1 9H27z" fill="var(--art-wood)" />
      <path d="M26 12v9a21 21 0 1 0 12 0v-9z" />
      <path d="M12.5 34q10-5 19.5 0t19.5 0a21 21 0 1 1-39 0z" fill="var(--art-green)" />
      <path d="M23 12h18" stroke-width="4" />
      <path d="M32 56c-18-11-7-23 0-14 7-9 18 3 0 14z" fill="var(--art-red)" />
    </>
  ),
  villager: () => (
    <>
      <path d="M12 62q2-14 20-14t20 14z" fill="var(--art-blue)" />
      <circle cx="32" cy="35" r="17" fill="var(--art-pink)" />
      <path d="M18 22q0-18 14-18t14 18z" fill="var(--art-gold)" />
      <path d="M18.5 16h27l.5 6H18z" fill="var(--art-red)" />
      <path d="M4 27q28-14 56 0-28 5-56 0z" fill="var(--art-gold)" />
      <path d="M25 36v1m14-1v1" stroke-width="3.5" />
      <path d="M26 43q6 5 12 0" fill="none" />
    </>
  ),
};

export function RoleArt({ role }: { role: Role }) {
  const Picture = pictures[role];
  return (
    <svg class="art wd-role-art" viewBox="0 0 64 64" aria-hidden="true" fill="var(--art-cream)" stroke-width="2">
      <Picture />
    </svg>
  );
}
