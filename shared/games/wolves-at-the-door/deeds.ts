import type { Role, View } from './schemas.ts';

/** Something that was done unseen. */
export type Deed =
  | { type: 'hunted'; wolves: number[]; target: number }
  | { type: 'saw'; seat: number; target: number; isWolf: boolean }
  | { type: 'healed'; seat: number; target: number; saved: boolean };

/** What the wolves, the seer and the healer did in a night. Nothing until the match is over. */
export function deedsOf({ ending, roles }: View, round: number): Deed[] {
  const { choices = [], prey = null } = ending?.nights[round - 1] ?? {};
  const choicesOf = (role: Role) =>
    choices.flatMap((target, seat) => (roles[seat] === role && target !== null ? { seat, target } : []));
  const hunters = choicesOf('wolf');
  const hunted = [...new Set(hunters.map(({ target }) => target))].map((target): Deed => {
    const wolves = hunters.filter((each) => each.target === target).map(({ seat }) => seat);
    return { type: 'hunted', wolves, target };
  });
  return [
    ...hunted,
    ...choicesOf('seer').map((each): Deed => ({ type: 'saw', ...each, isWolf: roles[each.target] === 'wolf' })),
    ...choicesOf('healer').map((each): Deed => ({ type: 'healed', ...each, saved: each.target === prey })),
  ];
}
