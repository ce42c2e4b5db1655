import type { Role, View } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { RoleArt } from './role-art.tsx';
import { duties, roleNames } from './words.ts';
import './cast.css';

const ROLES: Role[] = ['wolf', 'seer', 'healer', 'villager'];

/** What each role does. With `dealt`, those of a match and how many there are. */
export function Cast({ dealt }: { dealt?: View['dealt'] }) {
  return (
    <ul class="wd-cast">
      {ROLES.filter((role) => dealt?.[role] !== 0).map((role) => (
        <li key={role}>
          <RoleArt role={role} />
          <p>
            <b>
              {roleNames[role]()} {dealt && `× ${dealt[role]}`}
            </b>{' '}
            <small>{duties[role]()}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}
