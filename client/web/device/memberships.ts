import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { withinDeviceLimit } from '../../../shared/protocol/matters.ts';
import { makeSecret } from '../../connection/secret.ts';
import { keepInHistory, keptInHistory } from './history.ts';
import { deviceStorage, tabStorage } from './storage.ts';

/** A membership that this device can go back to. */
export interface KeptMembership {
  membership: Membership;
  name: string;
  game: GameId;
  tv: boolean;
  at: number;
  /** Whether it mattered when it was last seen. Those that do not are the first to go from a full list. */
  matters?: boolean;
  /** The decision that was open when it was put away, or 0 for the lobby. */
  putAwayAt?: number;
}

// The storage keys, `seat/CODE` and `visits`, are as browsers already hold them.
function setTabMembership(code: string, membership?: Membership) {
  tabStorage.write(`seat/${code}`, membership);
  keepInHistory(`seat/${code}`, membership);
}

/** Each tab has its own, so two tabs can be two people. */
export const tabMembership = (code: string) =>
  (tabStorage.read(`seat/${code}`) ?? keptInHistory(`seat/${code}`)) as Membership | undefined;
export const holdInTab = (membership: Membership) => setTabMembership(membership.code, membership);

/** The latest first. */
export function keptMemberships(): KeptMembership[] {
  const stored = deviceStorage.read('visits');
  return Array.isArray(stored) ? (stored as KeptMembership[]) : [];
}

export const playerMemberships = () => keptMemberships().filter(({ tv }) => !tv);

const keptBut = ({ member }: Membership) => keptMemberships().filter(({ membership }) => membership.member !== member);

export function keepMembership(kept: Omit<KeptMembership, 'at'>): void {
  deviceStorage.write('visits', withinDeviceLimit([{ ...kept, at: Date.now() }, ...keptBut(kept.membership)]));
}

export function amendMembership({ member }: Membership, changes: Partial<KeptMembership>): void {
  const amend = (kept: KeptMembership) => (kept.membership.member === member ? { ...kept, ...changes } : kept);
  deviceStorage.write('visits', keptMemberships().map(amend));
}

/** Adds memberships that had been lost, after those that were not. */
export function restoreMemberships(lost: Omit<KeptMembership, 'at'>[]): void {
  const known = keptMemberships();
  const added = lost
    .filter(({ membership }) => !known.some((kept) => kept.membership.member === membership.member))
    .map((kept) => ({ ...kept, at: Date.now() }));
  deviceStorage.write('visits', withinDeviceLimit([...known, ...added]));
}

/** Makes this the member whom a new tab takes the device for. */
export function touchMembership({ member }: Membership): void {
  const kept = keptMemberships().find(({ membership }) => membership.member === member);
  if (kept) keepMembership(kept);
}

export function forget(membership: Membership): void {
  deviceStorage.write('visits', keptBut(membership));
  if (tabMembership(membership.code)?.member === membership.member) setTabMembership(membership.code);
}

/** The same for every try in this tab, so that a request whose answer was lost gets that answer again. */
export function keyFor(purpose: string): string {
  const key = (tabStorage.read(`key/${purpose}`) as string | undefined) ?? makeSecret();
  tabStorage.write(`key/${purpose}`, key);
  return key;
}

/** Asks with the same key until an answer arrives, even across a reload, so a lost answer leaves no ghost member. */
export async function admitOnce(purpose: string, ask: (key: string) => Promise<Membership>): Promise<Membership> {
  const membership = await ask(keyFor(purpose));
  tabStorage.write(`key/${purpose}`);
  return membership;
}
