import { plural, t } from '@lingui/core/macro';
import { seatsIn } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import type { Deed } from '../../../../shared/games/wolves-at-the-door/deeds.ts';
import type { Chapter, Role, View } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import type { Scene } from './props.ts';

export const roleNames: Record<Role, () => string> = {
  wolf: () => t`Wolf`,
  seer: () => t`Seer`,
  healer: () => t`Healer`,
  villager: () => t`Villager`,
};

export const duties: Record<Role, () => string> = {
  wolf: () => t`Each night, the wolves take whoever most of them chose. By day, they bluff.`,
  seer: () => t`Learns each morning whether the player they chose is a wolf.`,
  healer: () => t`Keeps one player safe each night, never the same twice running.`,
  villager: () => t`Chooses at night only to hide the others. By day, finds the wolves.`,
};

const unmaskings: Record<Role, (name: string) => string> = {
  wolf: (name) => t`${name} was a wolf!`,
  seer: (name) => t`${name} was the seer.`,
  healer: (name) => t`${name} was the healer.`,
  villager: (name) => t`${name} was a villager.`,
};

export const wordRound = (phase: 'night' | 'day', round: number) =>
  phase === 'night' ? t`Night ${round}` : t`Day ${round}`;

export function wordDeparture({ type, out }: Chapter, { nameOf }: Scene): string {
  if (!out) return type === 'night' ? t`Nobody was taken in the night.` : t`The village sent nobody away.`;
  const name = nameOf(out.seat);
  if (type === 'left') return t`${name} has left the village.`;
  return type === 'night' ? t`The wolves took ${name}.` : t`The village sent ${name} away.`;
}

export const wordUnmasking = ({ out }: Chapter, { nameOf }: Scene) =>
  out ? unmaskings[out.role](nameOf(out.seat)) : '';

export const wordChapter = (chapter: Chapter, scene: Scene) =>
  `${wordDeparture(chapter, scene)} ${wordUnmasking(chapter, scene)}`.trim();

export function wordDeed(deed: Deed, { nameOf }: Scene): string {
  const target = nameOf(deed.target);
  if (deed.type === 'hunted') {
    const [name, count] = [nameOf(deed.wolves), deed.wolves.length];
    return plural(count, { one: `${name} went for ${target}.`, other: `${name} went for ${target}.` });
  }
  const name = nameOf(deed.seat);
  if (deed.type === 'healed') return deed.saved ? t`${name} saved ${target}!` : t`${name} watched over ${target}.`;
  return deed.isWolf ? t`${name} saw that ${target} is a wolf.` : t`${name} saw that ${target} is no wolf.`;
}

export function wordWolvesLeft(count: number): string {
  return plural(count, { one: '# wolf is among you.', other: '# wolves are among you.' });
}

export const wordLastChance = ({ patience }: View) =>
  patience <= 2 ? t`Unless somebody goes out soon, nobody wins.` : '';

export function wordVerdict({ view: { ending } }: Pick<Scene, 'view'>): string {
  if (!ending?.side) return t`Nobody wins`;
  return ending.side === 'village' ? t`The village wins` : t`The wolves win`;
}

export function wordProgress({ view }: Scene): string {
  const [done, all] = [view.answered, seatsIn(view).length];
  if (view.phase === 'roles') return t`Ready: ${done} of ${all}`;
  return view.phase === 'night' ? t`Chosen: ${done} of ${all}` : t`Voted: ${done} of ${all}`;
}
