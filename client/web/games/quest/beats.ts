import { useEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../../../shared/games/index.ts';
import { weaponIds } from '../../../../shared/games/quest/names.ts';
import type { Situation } from '../../../../shared/games/quest/schemas.ts';
import { votesCast, votesFor } from '../../../../shared/games/quest/votes.ts';
import type { Sound } from '../../device/sounds.ts';

export type Decided = Extract<GameEvent<'quest'>, { type: 'decided' }>;

/** A decision is acted out as a few beats. beats.css has an animation of the same length for each. */
const beats = {
  tally: { ms: 650 },
  walk: { ms: 400, sound: 'tap' },
  take: { ms: 600, sound: 'gain' },
  boot: { ms: 900, sound: 'hit' },
  roll: { ms: 1000, sound: 'roll' },
  unlock: { ms: 800, sound: 'gain' },
  rock: { ms: 900, sound: 'hit' },
  strike: { ms: 600, sound: 'hit' },
  miss: { ms: 600, sound: 'tick' },
  struck: { ms: 650, sound: 'lose' },
  block: { ms: 700, sound: 'drop' },
  beaten: { ms: 1100, sound: 'gain' },
  fall: { ms: 700 },
} satisfies Record<string, { ms: number; sound?: Sound }>;

export type Beat = keyof typeof beats;

export const hurtsHero = (beat: Beat) => ['boot', 'rock', 'struck', 'block'].includes(beat);

function actionOf({ deed }: Decided): Beat[] {
  const { choice, roll, against, dealt, hurt, loot } = deed;
  if (roll) return ['roll', hurt ? 'rock' : 'unlock'];
  if (!against) return [hurt ? 'boot' : weaponIds.some((weapon) => weapon === choice) ? 'take' : 'walk'];
  if (choice === 'defend') return ['block'];
  if (loot !== undefined) return ['strike', 'beaten'];
  return [dealt ? 'strike' : 'miss', ...(hurt ? (['struck'] as const) : [])];
}

export function beatsOf(event: Decided): Beat[] {
  const wasSplit = votesFor(event.deed.choice, event) < votesCast(event);
  return [
    ...(wasSplit ? (['tally'] as const) : []),
    ...actionOf(event),
    ...(event.after.scene === 'defeat' ? (['fall'] as const) : []),
  ];
}

export const lengthOf = (some: Beat[]) => some.reduce((ms, beat) => ms + beats[beat].ms, 0);

/** What the bars and the purse show once these beats have begun, so that no number gives away a later one. */
export function situationDuring(before: Situation, { deed, after }: Decided, begun: Beat[]): Situation {
  const { enemy } = before;
  return {
    ...before,
    health: before.health - (begun.some(hurtsHero) ? (deed.hurt ?? 0) : 0),
    gold: begun.includes('beaten') ? after.gold : before.gold,
    weapon: begun.includes('take') ? after.weapon : before.weapon,
    enemy: enemy && begun.includes('strike') ? { ...enemy, health: enemy.health - (deed.dealt ?? 0) } : enemy,
  };
}

/** The beats of `event` that have begun, the current one last. */
export function useBeats(event: (Decided & { n: number }) | undefined, sound: (sound: Sound) => void): Beat[] {
  const [reached, setReached] = useState({ n: -1, index: 0 });
  const all = event ? beatsOf(event) : [];
  useEffect(() => {
    if (!event) return undefined;
    const timers = all.map((beat, index) =>
      setTimeout(
        () => {
          const cue = beats[beat];
          if ('sound' in cue) sound(cue.sound);
          setReached({ n: event.n, index });
        },
        lengthOf(all.slice(0, index)),
      ),
    );
    return () => timers.forEach(clearTimeout);
  }, [event?.n]);
  return all.slice(0, 1 + (reached.n === event?.n ? reached.index : 0));
}
