import type { Dice } from '../../engine/definition.ts';

/** Runs `act` once for each way that its dice can fall. */
export function everyRoll<Result>(act: (dice: Dice) => Result): { result: Result; chance: number }[] {
  const results = [];
  const scripts: number[][] = [[]];
  for (let script = scripts.pop(); script; script = scripts.pop()) {
    const faces = script;
    let thrown = 0;
    let chance = 1;
    const result = act((sides) => {
      chance /= sides;
      if (thrown === faces.length) {
        for (let face = 1; face < sides; face++) scripts.push([...faces, face]);
        faces.push(0);
      }
      return faces[thrown++] ?? 0;
    });
    results.push({ result, chance });
  }
  return results;
}
