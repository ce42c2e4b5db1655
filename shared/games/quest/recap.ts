import type { View } from '../index.ts';
import { weaponIds, type ChoiceId, type SceneId } from './names.ts';
import { choiceProse, type QuestKey, type Say } from './prose.ts';
import type { Chapter, Verdict } from './schemas.ts';
import { votesCast, votesFor } from './votes.ts';

type Run = Pick<View<'quest'>, 'scene' | 'weapon' | 'health' | 'journal' | 'last'>;

const total = (journal: Chapter[], part: 'rounds' | 'dealt' | 'hurt') =>
  journal.reduce((sum, chapter) => sum + (chapter[part] ?? 0), 0);

const chose = ({ journal }: Run, scene: SceneId, choice: ChoiceId) =>
  journal.some((chapter) => chapter.scene === scene && chapter.choice === choice);

const met = ({ journal }: Run, scene: SceneId) => journal.some((chapter) => chapter.scene === scene);

function rankOf(run: Run): QuestKey {
  if (run.scene === 'retreat') return 'quest.rank.gave-up';
  if (run.scene === 'defeat') return met(run, 'town') ? 'quest.rank.fell-late' : 'quest.rank.fell-early';
  if (!run.weapon) return 'quest.rank.won-unarmed';
  if (run.health <= 2) return 'quest.rank.won-barely-alive';
  if (met(run, 'bandit')) return 'quest.rank.beat-the-bandit';
  return met(run, 'goblin') ? 'quest.rank.beat-the-goblin' : 'quest.rank.won-quickly';
}

/** Most useful first: what went wrong, then what was never seen. */
function ideasAfter(run: Run): QuestKey[] {
  const { scene, weapon, last } = run;
  const otherWeapon = weapon && weaponIds[(weaponIds.indexOf(weapon) + 1) % weaponIds.length];
  const walkedIntoSmash = scene === 'defeat' && last?.deed.choice === 'attack' && last.deed.against === 'smash';
  const ideas: (QuestKey | false | null | undefined)[] = [
    walkedIntoSmash && 'quest.idea.defend',
    chose(run, 'fork', 'left') && 'quest.idea.armory',
    chose(run, 'patrol', 'wait') && 'quest.idea.ambush',
    scene === 'victory' && !met(run, 'bandit') && 'quest.idea.bandit',
    scene !== 'victory' && chose(run, 'patrol', 'attack') && 'quest.idea.wait',
    otherWeapon && `quest.idea.${otherWeapon}`,
    scene === 'victory' && weapon && 'quest.idea.unarmed',
    !met(run, 'fork') && 'quest.idea.dungeon',
  ];
  return ideas.flatMap((idea) => idea || []).slice(0, 2);
}

/** A finished run in a title, a few figures and reasons to go again. */
export function recap(say: Say, run: Run) {
  const { journal } = run;
  return {
    rank: say(rankOf(run)),
    figures: [
      { label: say('quest.figure.battles'), value: journal.filter(({ loot }) => loot !== undefined).length },
      { label: say('quest.figure.rounds'), value: total(journal, 'rounds') },
      { label: say('quest.figure.dealt'), value: total(journal, 'dealt') },
      { label: say('quest.figure.hurt'), value: total(journal, 'hurt') },
    ],
    ideas: ideasAfter(run).map((idea) => say(idea)),
  };
}

export const tellBallot = (say: Say, scene: SceneId, choice: string, name: string) =>
  say('quest.vote.cast', { name, label: choiceProse(say, { scene }, choice).label });

/** How a party's question was settled. `name` gives the name of a seat. */
export function tellVerdict(say: Say, verdict: Verdict, name: (seat: number) => string): string {
  const { deed, ballots, watcherVotes, tiebreak } = verdict;
  const { label } = choiceProse(say, deed, deed.choice);
  const [inFavour, votes] = [votesFor(deed.choice, verdict), votesCast(verdict)];
  if (votes === 0) return say('quest.vote.none', { label });
  if (votes === 1 && !watcherVotes)
    return say('quest.vote.single', { name: name(ballots.indexOf(deed.choice)), label });
  if (tiebreak !== undefined) return say('quest.vote.tied', { name: name(tiebreak), label });
  if (inFavour === votes && votes > 1) return say('quest.vote.unanimous', { label });
  return say('quest.vote.carried', { label, inFavour, votes });
}
