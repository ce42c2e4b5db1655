import type { Values } from '../../text/english.ts';
import type battle from './battle.messages.ts';
import { CHEGG_PRICE, choiceIds, isEnemy, type ChoiceId, type EnemyId, type SceneId } from './names.ts';
import type recap from './recap.messages.ts';
import type story from './story.messages.ts';
import type { Chapter, Deed, Range, Situation } from './schemas.ts';

export type QuestKey = keyof typeof story | keyof typeof battle | keyof typeof recap;
/** Gives one message of the Quest's tables, in a client's own language. This file picks which, for every client. */
export type Say = (key: QuestKey, values?: Values) => string;

/** Leaves out empty sentences. */
export function joinSentences(say: Say, sentences: string[]): string {
  const [first = '', ...rest] = sentences.filter(Boolean);
  return rest.reduce(
    (firstSentence, secondSentence) => say('quest.two-sentences', { firstSentence, secondSentence }),
    first,
  );
}

const tellPurse = (say: Say, gold: number) =>
  gold >= CHEGG_PRICE ? say('quest.town.enough', { gold }) : say('quest.town.short', { gold: CHEGG_PRICE - gold });

/** Healing comes with the deed that leads to a scene, but is told here, where the hero drinks. */
export function tellScene(say: Say, { scene, gold }: { scene: SceneId; gold?: number }, hero: string, ledHere?: Deed) {
  const text = say(`quest.${scene}.text`, { hero });
  if (ledHere?.healed) return joinSentences(say, [text, say('quest.change.healed', { healed: ledHere.healed })]);
  return scene === 'town' && gold !== undefined ? joinSentences(say, [text, tellPurse(say, gold)]) : text;
}

function tellStakes(say: Say, { tell, strike, threat, chip }: NonNullable<Situation['enemy']>, choice: string): string {
  const span = ({ least, most }: Range) => (most > least ? say('quest.stakes.range', { least, most }) : least);
  if (choice === 'attack') {
    const ranges = { dealRange: span(strike), riskRange: span(threat) };
    return say(threat.most > 0 ? 'quest.stakes.attack' : 'quest.stakes.attack-safely', ranges);
  }
  if (tell === 'smash') return say('quest.stakes.block-smash', { health: chip });
  return chip > 0 ? say('quest.stakes.block-jab', { health: chip }) : say('quest.stakes.block-nothing');
}

/** These choices have no note or result among the story's messages. */
const hasOnlyLabel = (choice: ChoiceId) => choice === 'pick-lock' || choice === 'defend' || choice === 'continue';

/** With an enemy, the note gives what the round may deal and cost. */
export function choiceProse(
  say: Say,
  { scene, enemy }: Pick<Situation, 'scene'> & Partial<Situation>,
  offered: string,
): { label: string; note?: string } {
  const choice = choiceIds.find((id) => id === offered);
  if (!choice) return { label: offered };
  const label = say(scene === 'town' && choice === 'continue' ? 'quest.count-gold.label' : `quest.${choice}.label`);
  if (enemy) return { label, note: tellStakes(say, enemy, choice) };
  if (isEnemy(scene) || hasOnlyLabel(choice)) return { label };
  return { label, note: say(`quest.${choice}.note`) };
}

function roundResult(say: Say, { choice, against, dealt, hurt }: Deed, enemy: EnemyId): string {
  if (choice === 'attack') {
    const blow = dealt ? say('quest.round.hit', { dealt }) : say(`quest.${enemy}.ducks`);
    const answer = against === 'smash' ? 'flattens' : 'jabs-back';
    return hurt ? joinSentences(say, [blow, say(`quest.${enemy}.${answer}`)]) : blow;
  }
  if (against === 'dazed') return say('quest.round.block-nothing');
  return say(against === 'smash' ? `quest.${enemy}.reels` : 'quest.round.block-stings');
}

function resultOf(say: Say, deed: Chapter): string {
  const { scene, choice, roll, hurt, loot, rounds } = deed;
  if (isEnemy(scene)) {
    if (loot !== undefined) return say(`quest.${scene}.beaten`);
    return rounds ? say('quest.round.all', { rounds }) : roundResult(say, deed, scene);
  }
  if (roll) return say(hurt ? 'quest.die.fails' : 'quest.die.unlocks', { roll });
  return hasOnlyLabel(choice) ? '' : say(`quest.${choice}.result`);
}

function changeOf(say: Say, { hurt, loot }: Deed): string {
  if (loot) return hurt ? say('quest.change.loot-and-hurt', { loot, hurt }) : say('quest.change.loot', { loot });
  return hurt ? say('quest.change.hurt', { hurt }) : '';
}

/** What came of a choice, or of a whole battle; empty if the hero only walked on. */
export const tellResult = (say: Say, deed: Chapter) => joinSentences(say, [resultOf(say, deed), changeOf(say, deed)]);
