import {
  CHEGG_PRICE,
  isEnding,
  isEnemy,
  type ChoiceId,
  type EnemyId,
  type SceneId,
  type TellId,
  type WeaponId,
} from '../../../shared/games/quest/names.ts';
import type { Deed, Range, Situation } from '../../../shared/games/quest/schemas.ts';
import type { Dice } from '../../engine/definition.ts';
import { BLOCKED_BLOW, enemies, FIRST_SCENE, fists, FULL_HEALTH, passages, weapons } from './story.ts';
import type { Consequence, Enemy } from './story.ts';

interface Foe {
  id: EnemyId;
  health: number;
  tell: TellId;
}

/** Where the hero stands, whoever makes the choices. */
export interface Adventure {
  scene: SceneId;
  health: number;
  gold: number;
  weapon: WeaponId | null;
  foe: Foe | null;
}

export interface Progress {
  adventure: Adventure;
  deed: Deed;
}

export const beginning: Adventure = { scene: FIRST_SCENE, health: FULL_HEALTH, gold: 0, weapon: null, foe: null };

export function choicesIn(scene: SceneId): ChoiceId[] {
  if (isEnding(scene)) return [];
  return isEnemy(scene) ? ['attack', 'defend'] : (Object.keys(passages[scene].choices) as ChoiceId[]);
}

export function sensibleChoice({ scene, foe }: Adventure): ChoiceId {
  if (isEnemy(scene) || isEnding(scene)) return foe?.tell === 'smash' ? 'defend' : 'attack';
  return passages[scene].sensible;
}

const rollWithin = ({ least, most }: Range, dice: Dice) => (most > least ? least + dice(most - least + 1) : least);
const rollTell = (enemy: Enemy, dice: Dice): TellId => (dice(enemy.smashesOneIn) === 0 ? 'smash' : 'jab');

function attackOn(enemy: Enemy, weaponId: WeaponId | null) {
  const { damage, ignoresArmour, slow } = weaponId ? weapons[weaponId] : fists;
  const armour = ignoresArmour ? 0 : enemy.armour;
  return { damage, mayMiss: slow && enemy.nimble, pastArmour: (blow: number) => Math.max(1, blow - armour) };
}

const threatOf = ({ id, tell }: Foe): Range => (tell === 'dazed' ? { least: 0, most: 0 } : enemies[id].blows[tell]);
const chipOf = ({ tell }: Foe) => (tell === 'dazed' ? 0 : BLOCKED_BLOW);

function wound({ adventure, deed }: Progress, blow: number): Progress {
  if (blow === 0) return { adventure, deed };
  const hurt = Math.min(blow, adventure.health);
  const health = adventure.health - hurt;
  const fallen = health === 0 && { scene: 'defeat' as const, foe: null };
  return { adventure: { ...adventure, health, ...fallen }, deed: { ...deed, hurt } };
}

function follow({ adventure, deed }: Progress, consequence: Consequence, dice: Dice): Progress {
  const { to, buysChegg, hurts = 0, savedBy, heals, gives } = consequence;
  const roll = savedBy && dice(6) + 1;
  const scene = buysChegg && adventure.gold >= CHEGG_PRICE ? 'victory' : to;
  const arrived: Progress = {
    adventure: {
      scene,
      health: adventure.health + (heals ?? 0),
      gold: adventure.gold,
      weapon: gives ?? adventure.weapon,
      foe: isEnemy(scene) ? { id: scene, health: enemies[scene].health, tell: rollTell(enemies[scene], dice) } : null,
    },
    deed: { ...deed, ...(roll && { roll }), ...(heals && { healed: heals }) },
  };
  return roll && roll >= savedBy ? arrived : wound(arrived, hurts);
}

function plunder({ adventure, deed }: Progress, enemy: Enemy, dice: Dice): Progress {
  const loot = rollWithin(enemy.loot, dice) + (enemy.coversThePrice ? CHEGG_PRICE - adventure.gold : 0);
  const richer = { adventure: { ...adventure, gold: adventure.gold + loot }, deed: { ...deed, loot } };
  return follow(richer, enemy.beaten, dice);
}

/** The hero strikes first, so a winning attack is never answered. */
function attack(adventure: Adventure, foe: Foe, dice: Dice): Progress {
  const enemy = enemies[foe.id];
  const { damage, mayMiss, pastArmour } = attackOn(enemy, adventure.weapon);
  const dealt = mayMiss && dice(2) === 0 ? 0 : Math.min(foe.health, pastArmour(rollWithin(damage, dice)));
  const deed: Deed = { scene: foe.id, choice: 'attack', against: foe.tell, dealt };
  if (dealt === foe.health) return plunder({ adventure, deed }, enemy, dice);
  const next = { ...foe, health: foe.health - dealt, tell: rollTell(enemy, dice) };
  return wound({ adventure: { ...adventure, foe: next }, deed }, rollWithin(threatOf(foe), dice));
}

/** A blocked smash dazes the enemy for a round. */
function defend(adventure: Adventure, foe: Foe, dice: Dice): Progress {
  const tell = foe.tell === 'smash' ? 'dazed' : rollTell(enemies[foe.id], dice);
  const deed: Deed = { scene: foe.id, choice: 'defend', against: foe.tell };
  return wound({ adventure: { ...adventure, foe: { ...foe, tell } }, deed }, chipOf(foe));
}

/** Only ever called with a choice that the scene offers. */
export function advance(adventure: Adventure, choice: ChoiceId, dice: Dice): Progress {
  const { scene, foe } = adventure;
  if (foe) return (choice === 'attack' ? attack : defend)(adventure, foe, dice);
  const consequence = !isEnemy(scene) && !isEnding(scene) && passages[scene].choices[choice];
  if (!consequence) throw new Error(`The scene ${scene} does not offer ${choice}.`);
  return follow({ adventure, deed: { scene, choice } }, consequence, dice);
}

/** The adventure as clients see it, with the stakes of a round worked out for them. */
export function situationOf({ foe, ...hero }: Adventure): Situation {
  if (!foe) return { ...hero, enemy: null };
  const enemy = enemies[foe.id];
  const { damage, mayMiss, pastArmour } = attackOn(enemy, hero.weapon);
  const strike = { least: mayMiss ? 0 : pastArmour(damage.least), most: pastArmour(damage.most) };
  return { ...hero, enemy: { ...foe, fullHealth: enemy.health, strike, threat: threatOf(foe), chip: chipOf(foe) } };
}
