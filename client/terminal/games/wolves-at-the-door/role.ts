import { complain } from '../../../../shared/protocol/errors.ts';
import type { Role } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { wrap } from '../../wording.ts';
import { roleNames, type Scene } from './narration.ts';

const duties: Record<Role, string> = {
  wolf: 'Each night the wolves take whoever most of them chose. By day, pass for a villager.',
  seer: 'Each morning you learn whether the one you chose is a wolf.',
  healer: 'Whoever you choose is safe for that night.',
  villager: 'Your choice at night does nothing, but it hides the others. By day, find the wolves.',
};

/** The only place where the terminal shows a secret, and only when asked. */
export function tellRole({ match: { view }, name, width }: Scene): string[] {
  const role = view.role ?? complain('illegal', 'You are watching this match, so you have no role.');
  if (!view.secrets) return [`You were ${roleNames[role]}.`];
  const { choice, pack = [], visions = [], healed } = view.secrets;
  return [
    ...wrap(`You are ${roleNames[role]}. ${duties[role]}`, width),
    ...pack.map((wolf) => {
      const chosen = wolf.choice === undefined ? '' : `, and has chosen ${name(wolf.choice)}`;
      return `  ${name(wolf.seat)} is a wolf too${chosen}.`;
    }),
    ...visions.map(({ seat, isWolf }) => `  ${name(seat)} is ${isWolf ? 'a wolf' : 'no wolf'}.`),
    ...(healed === undefined ? [] : [`  You cannot choose ${name(healed)} two nights running.`]),
    ...(choice === 'abstain' ? ['  You cannot choose that player. Choose someone else.'] : []),
    ...(typeof choice === 'number' ? [`  Tonight you have chosen ${name(choice)}.`] : []),
  ];
}
