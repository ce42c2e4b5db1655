import { describe, expect, it } from 'vitest';
import { choicesIn, sensibleChoice, type Adventure } from '../../../../server/games/quest/adventure.ts';
import { enemies } from '../../../../server/games/quest/story.ts';
import { enemyIds, sceneIds, weaponIds } from '../../../../shared/games/quest/names.ts';
import type { EnemyId, SceneId, WeaponId } from '../../../../shared/games/quest/names.ts';
import { always, bestPlay, chanceToWin, everyState, inBattle, solve, successors, winning } from './solver.ts';

const percent = (chance: number) => Math.round(1000 * chance) / 10;
const states = everyState();
const statesIn = (scene: SceneId) => states.filter((state) => state.scene === scene);

/** With health to spare, so that no battle is cut short by a defeat. */
function expectedLoss(weapon: WeaponId, id: EnemyId): number {
  const health = 40;
  const { health: enemyHealth, smashesOneIn, beaten } = enemies[id];
  const { value } = solve(bestPlay, (state) => (state.foe?.id === id ? undefined : state.health - (beaten.heals ?? 0)));
  const opening = (tell: 'jab' | 'smash') =>
    value({ scene: id, health, gold: 0, weapon, foe: { id, health: enemyHealth, tell } });
  return health - (opening('smash') + (smashesOneIn - 1) * opening('jab')) / smashesOneIn;
}

describe('the balance of the Quest, solved exactly', () => {
  it('lets best play win 85 to 99 % of games, and always attacking at least 20 points fewer', () => {
    const best = chanceToWin(bestPlay);
    expect(best).toBeGreaterThanOrEqual(0.85);
    expect(best).toBeLessThanOrEqual(0.99);
    expect(chanceToWin(inBattle(() => 'attack'))).toBeLessThanOrEqual(best - 0.2);
  });

  it('gives the chances that docs/quest.md states', () => {
    expect({
      best: percent(chanceToWin(bestPlay)),
      timedOut: percent(chanceToWin((state) => [sensibleChoice(state)])),
      attacking: percent(chanceToWin(inBattle(() => 'attack'))),
      unarmed: percent(chanceToWin(always('left'))),
      ...Object.fromEntries(weaponIds.map((weapon) => [weapon, percent(chanceToWin(always('right', weapon)))])),
      states: states.length,
    }).toMatchInlineSnapshot(`
      {
        "attacking": 36.5,
        "best": 95.7,
        "mace": 90.6,
        "scimitar": 95.7,
        "states": 43662,
        "timedOut": 92.2,
        "unarmed": 38.4,
        "zweihander": 79.3,
      }
    `);
  });

  it('can be won unarmed', () => {
    expect(chanceToWin(always('left'))).toBeGreaterThan(0.2);
  });

  it.each(enemyIds)('makes the tell of the %s decide between attacking and defending', (id) => {
    const { valueAfter } = solve(bestPlay, winning);
    const gain = (state: Adventure) => valueAfter(state, 'defend') - valueAfter(state, 'attack');
    const facing = (tell: string) => statesIn(id).filter(({ foe }) => foe?.tell === tell);
    expect(facing('smash').some((state) => gain(state) > 0.05)).toBe(true);
    expect(facing('jab').some((state) => gain(state) < -0.05)).toBe(true);
  });

  it('makes each weapon the cheapest in health against some enemy', () => {
    const cheapest = enemyIds.map((id) => {
      const losses = weaponIds.map((weapon) => expectedLoss(weapon, id));
      const [least, next] = losses.toSorted((one, other) => one - other);
      expect(next - least).toBeGreaterThan(0.01);
      return [id, weaponIds[losses.indexOf(least)]];
    });
    expect(Object.fromEntries(cheapest)).toEqual({
      guard: 'zweihander',
      'second-guard': 'mace',
      goblin: 'scimitar',
      bandit: 'zweihander',
    });
  });

  it('makes the gold of the second guard sometimes enough and sometimes not', () => {
    const afterTheFight = statesIn('exit').filter(({ gold }) => gold > 25);
    expect(new Set(afterTheFight.map(({ gold }) => gold >= 50))).toEqual(new Set([true, false]));
  });

  it('makes the gold of the goblin sometimes enough and sometimes not, even after waiting', () => {
    const poorest = statesIn('goblin').filter(({ gold }) => gold === 25);
    const scenes = poorest.flatMap((state) => successors(state, 'attack').map(([next]) => next.scene));
    expect(new Set(scenes)).toEqual(new Set(['goblin', 'defeat', 'road', 'victory']));
  });

  it('never ends in victory short of 50 gold, and never goes on without health', () => {
    expect(statesIn('victory').filter(({ gold }) => gold < 50)).toEqual([]);
    expect(states.filter(({ scene, health }) => (scene === 'defeat') !== (health === 0))).toEqual([]);
  });

  it('can reach every scene, and both endings from every enemy', () => {
    expect(new Set(states.map(({ scene }) => scene))).toEqual(new Set(sceneIds.filter((id) => id !== 'retreat')));
    const { value } = solve(bestPlay, winning);
    for (const id of enemyIds) {
      expect(statesIn(id).some((state) => value(state) > 0 && value(state) < 1)).toBe(true);
    }
  });

  it('ends for a hero who only defends', () => {
    const losing = (state: Adventure) => (state.scene === 'defeat' ? 1 : state.scene === 'victory' ? 0 : undefined);
    const { value } = solve(always('defend'), losing);
    expect(states.filter((state) => state.foe && Math.abs(value(state) - 1) > 1e-9)).toEqual([]);
  });

  it('ends whatever is chosen, since no two rounds in a row leave both sides unharmed', () => {
    const left = ({ health, foe }: Adventure) => health + (foe?.health ?? 0);
    const harmless = (state: Adventure) =>
      choicesIn(state.scene)
        .flatMap((choice) => successors(state, choice))
        .flatMap(([next]) => (next.scene === state.scene && left(next) >= left(state) ? next : []));
    expect(
      states
        .filter(({ foe }) => foe)
        .flatMap(harmless)
        .flatMap(harmless),
    ).toEqual([]);
  });
});
