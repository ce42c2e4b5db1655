/** The ids that the story, its prose and its pictures share. Save files hold them, so none may be renamed. */
export const enemyIds = ['guard', 'second-guard', 'goblin', 'bandit'] as const;
const passageIds = ['cell', 'lock', 'fork', 'armory', 'fountain', 'potion', 'patrol', 'exit', 'town', 'road'] as const;
const endingIds = ['victory', 'defeat', 'retreat'] as const;
/** A battle's scene is named for its enemy. */
export const sceneIds = [...passageIds, ...enemyIds, ...endingIds] as const;
export const weaponIds = ['zweihander', 'scimitar', 'mace'] as const;
export const choiceIds = [
  'yes',
  'no',
  'pick-lock',
  'left',
  'right',
  ...weaponIds,
  'wait',
  'attack',
  'defend',
  'continue',
] as const;
/** What an enemy is about to do. */
export const tellIds = ['jab', 'smash', 'dazed'] as const;

export type EnemyId = (typeof enemyIds)[number];
export type PassageId = (typeof passageIds)[number];
type EndingId = (typeof endingIds)[number];
export type SceneId = (typeof sceneIds)[number];
export type WeaponId = (typeof weaponIds)[number];
export type ChoiceId = (typeof choiceIds)[number];
export type TellId = (typeof tellIds)[number];

export const CHEGG_PRICE = 50;

export const isEnemy = (scene: SceneId): scene is EnemyId => enemyIds.some((id) => id === scene);
export const isEnding = (scene: SceneId): scene is EndingId => endingIds.some((id) => id === scene);
