import type { ChoiceId, EnemyId, PassageId, SceneId, TellId, WeaponId } from '../../../shared/games/quest/names.ts';
import type { Range } from '../../../shared/games/quest/schemas.ts';

export interface Consequence {
  to: SceneId;
  /** A hero who can pay for Chegg wins instead of going on. */
  buysChegg?: true;
  hurts?: number;
  /** A die that shows this or more spares the hero what `hurts`. */
  savedBy?: number;
  heals?: number;
  gives?: WeaponId;
}

export interface Passage {
  /** In the order that they are offered. */
  choices: Partial<Record<ChoiceId, Consequence>>;
  /** Taken when time runs out with no ballot cast. */
  sensible: ChoiceId;
}

export interface Weapon {
  damage: Range;
  ignoresArmour?: true;
  /** Misses a nimble enemy half the time. */
  slow?: true;
}

export interface Enemy {
  health: number;
  armour: number;
  nimble?: true;
  blows: Record<Exclude<TellId, 'dazed'>, Range>;
  /** One round in this many is a smash. */
  smashesOneIn: number;
  loot: Range;
  /** The loot comes on top of whatever the hero still lacks. */
  coversThePrice?: true;
  beaten: Consequence;
}

const from = (least: number, most = least): Range => ({ least, most });
const onlyChoice = (choice: ChoiceId, consequence: Consequence): Passage => ({
  choices: { [choice]: consequence },
  sensible: choice,
});

export const FIRST_SCENE = 'cell';
export const FULL_HEALTH = 10;
/** What a blocked blow still costs, so that a hero who only defends runs out of health. */
export const BLOCKED_BLOW = 1;

const toFountain: Consequence = { to: 'fountain', heals: 4 };

export const passages: Record<PassageId, Passage> = {
  cell: { choices: { yes: { to: 'lock' }, no: { to: 'lock', hurts: 1 } }, sensible: 'yes' },
  lock: onlyChoice('pick-lock', { to: 'fork', hurts: 1, savedBy: 4 }),
  fork: { choices: { left: toFountain, right: { to: 'armory' } }, sensible: 'right' },
  armory: {
    choices: {
      zweihander: { ...toFountain, gives: 'zweihander' },
      scimitar: { ...toFountain, gives: 'scimitar' },
      mace: { ...toFountain, gives: 'mace' },
    },
    sensible: 'scimitar',
  },
  fountain: onlyChoice('continue', { to: 'guard' }),
  potion: onlyChoice('continue', { to: 'patrol' }),
  patrol: { choices: { wait: { to: 'exit' }, attack: { to: 'second-guard' } }, sensible: 'wait' },
  exit: onlyChoice('continue', { to: 'town' }),
  town: onlyChoice('continue', { to: 'goblin', buysChegg: true }),
  road: onlyChoice('continue', { to: 'bandit' }),
};

export const fists: Weapon = { damage: from(2, 4) };

export const weapons: Record<WeaponId, Weapon> = {
  zweihander: { damage: from(4, 7), slow: true },
  scimitar: { damage: from(4, 5) },
  mace: { damage: from(2, 4), ignoresArmour: true },
};

export const enemies: Record<EnemyId, Enemy> = {
  guard: {
    health: 8,
    armour: 1,
    blows: { jab: from(1, 2), smash: from(5, 7) },
    smashesOneIn: 3,
    loot: from(25),
    beaten: { to: 'potion', heals: 4 },
  },
  'second-guard': {
    health: 9,
    armour: 3,
    blows: { jab: from(2, 4), smash: from(6, 8) },
    smashesOneIn: 3,
    loot: from(16, 32),
    beaten: { to: 'exit' },
  },
  goblin: {
    health: 9,
    armour: 0,
    nimble: true,
    blows: { jab: from(2, 4), smash: from(5, 7) },
    smashesOneIn: 3,
    loot: from(12, 30),
    beaten: { to: 'road', buysChegg: true },
  },
  bandit: {
    health: 17,
    armour: 0,
    blows: { jab: from(2, 4), smash: from(7, 9) },
    smashesOneIn: 3,
    loot: from(0, 9),
    coversThePrice: true,
    beaten: { to: 'victory' },
  },
};
