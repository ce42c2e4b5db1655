import type { GameId } from '../../../shared/games/catalog.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { limits } from '../../../shared/limits.ts';
import { makeSecret } from '../../connection/secret.ts';
import { keepInHistory, keptInHistory } from './history.ts';
import { deviceStorage, tabStorage } from './storage.ts';

/** A membership that this device can go back to. */
export interface Visit {
  membership: Membership;
  name: string;
  game: GameId;
  tv: boolean;
  at: number;
  /** False if it was last seen finished, or with nobody else in it. */
  matters?: boolean;
  /** The decision that was open when it was put away, or 0 for the lobby. */
  putAwayAt?: number;
}

function setTabMembership(code: string, membership?: Membership) {
  tabStorage.write(`seat/${code}`, membership);
  keepInHistory(`seat/${code}`, membership);
}

/** Each tab has its own, so two tabs can be two people. */
export const tabMembership = (code: string) =>
  (tabStorage.read(`seat/${code}`) ?? keptInHistory(`seat/${code}`)) as Membership | undefined;
export const holdInTab = (membership: Membership) => setTabMembership(membership.code, membership);

/** The latest first. */
export function visits(): Visit[] {
  const stored = deviceStorage.read('visits');
  return Array.isArray(stored) ? (stored as Visit[]).filter(({ at }) => at > Date.now() - limits.idleRoomMs) : [];
}

export const playerVisits = () => visits().filter(({ tv }) => !tv);

const visitsBut = ({ member }: Membership) => visits().filter(({ membership }) => membership.member !== member);

export function recordVisit(visit: Omit<Visit, 'at'>): void {
  const others = visitsBut(visit.membership);
  // An evening against the computer must not push out a slow game with friends.
  const spare = others.findLast(({ matters }) => matters === false) ?? others.at(-1);
  const kept = others.length < limits.roomsPerDevice ? others : others.filter((other) => other !== spare);
  deviceStorage.write('visits', [{ ...visit, at: Date.now() }, ...kept]);
}

export function amendVisit({ member }: Membership, changes: Partial<Visit>): void {
  const amend = (visit: Visit) => (visit.membership.member === member ? { ...visit, ...changes } : visit);
  deviceStorage.write('visits', visits().map(amend));
}

/** Adds visits that had been lost, after those that were not. */
export function restoreVisits(lost: Omit<Visit, 'at'>[]): void {
  const known = visits();
  const added = lost
    .filter(({ membership }) => !known.some((visit) => visit.membership.member === membership.member))
    .map((visit) => ({ ...visit, at: Date.now() }));
  deviceStorage.write('visits', [...known, ...added].slice(0, limits.roomsPerDevice));
}

/** Makes this the member whom a new tab takes the device for. */
export function touchVisit({ member }: Membership): void {
  const visit = visits().find(({ membership }) => membership.member === member);
  if (visit) recordVisit(visit);
}

export function forget(membership: Membership): void {
  deviceStorage.write('visits', visitsBut(membership));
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
