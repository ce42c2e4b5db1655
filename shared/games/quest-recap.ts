import type { View } from './index.ts';
import { weaponIds, type ChoiceId, type SceneId } from './quest-names.ts';
import { choiceProse } from './quest-prose.ts';
import type { Chapter, Verdict } from './quest.ts';

type Run = Pick<View<'quest'>, 'scene' | 'weapon' | 'health' | 'journal' | 'last'>;

const total = (journal: Chapter[], part: 'rounds' | 'dealt' | 'hurt') =>
  journal.reduce((sum, chapter) => sum + (chapter[part] ?? 0), 0);

const chose = ({ journal }: Run, scene: SceneId, choice: ChoiceId) =>
  journal.some((chapter) => chapter.scene === scene && chapter.choice === choice);

const met = ({ journal }: Run, scene: SceneId) => journal.some((chapter) => chapter.scene === scene);

function rankOf(run: Run): string {
  if (run.scene === 'retreat') return 'Sensible Student';
  if (run.scene === 'defeat') return met(run, 'town') ? 'Nearly a Legend' : 'Dungeon Doormat';
  if (!run.weapon) return 'Bare-Knuckle Scholar';
  if (run.health <= 2) return 'Last-Minute Legend';
  if (met(run, 'bandit')) return 'Robber of Robbers';
  return met(run, 'goblin') ? 'Goblin Botherer' : 'Top of the Class';
}

const weaponBait = {
  zweihander: 'The zweihander flattens anything that stands still.',
  scimitar: 'No goblin has ever dodged the scimitar.',
  mace: 'The mace opens armour like a tin of beans.',
};

/** Most useful first: what went wrong, then what was never seen. */
function ideasAfter(run: Run): string[] {
  const { scene, weapon, last } = run;
  const otherWeapon = weapon && weaponIds[(weaponIds.indexOf(weapon) + 1) % weaponIds.length];
  const walkedIntoSmash = scene === 'defeat' && last?.deed.choice === 'attack' && last.deed.against === 'smash';
  const ideas = [
    walkedIntoSmash && 'Defend when a big blow is coming: it earns you a free hit.',
    chose(run, 'fork', 'left') && 'Something pointy is waiting down the right-hand passage.',
    chose(run, 'patrol', 'wait') && 'Just how fat was the second guard’s purse?',
    scene === 'victory' && !met(run, 'bandit') && 'Poorer heroes get to meet the terror of the forest road.',
    scene !== 'victory' && chose(run, 'patrol', 'attack') && 'You could let the second guard walk by.',
    otherWeapon && weaponBait[otherWeapon],
    scene === 'victory' && weapon && 'They say that it can be done with bare hands.',
    !met(run, 'fork') && 'There is a whole dungeon beyond that door.',
  ];
  return ideas.flatMap((idea) => idea || []).slice(0, 2);
}

/** A finished run in a title, a few figures and reasons to go again. */
export function recap(run: Run) {
  const { journal } = run;
  return {
    rank: rankOf(run),
    figures: [
      { label: 'Battles won', value: journal.filter(({ loot }) => loot !== undefined).length },
      { label: 'Rounds', value: total(journal, 'rounds') },
      { label: 'Damage dealt', value: total(journal, 'dealt') },
      { label: 'Health lost', value: total(journal, 'hurt') },
    ],
    ideas: ideasAfter(run),
  };
}

/** How a party's question was settled. `name` gives the name of a seat. */
export function tellVerdict({ deed, ballots, tiebreak }: Verdict, name: (seat: number) => string): string {
  const { label } = choiceProse(deed, deed.choice);
  const cast = ballots.flatMap((ballot, seat) => (ballot ? [seat] : []));
  const inFavour = ballots.filter((ballot) => ballot === deed.choice).length;
  if (cast[0] === undefined) return `Time ran out: ${label}.`;
  if (cast.length === 1) return `${name(cast[0])} chose: ${label}.`;
  if (tiebreak !== undefined) return `A tie, settled by ${name(tiebreak)}: ${label}.`;
  return inFavour === cast.length ? `All agreed: ${label}.` : `${label}, with ${inFavour} of ${cast.length} votes.`;
}
