import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ComponentType } from 'preact';
import type { SceneId } from '../../../../../shared/games/quest/names.ts';
import {
  Armory,
  Cell,
  Cellar,
  Corridor,
  Fork,
  Fountain,
  HidingPlace,
  Lock,
  Patrol,
  Potion,
} from './dungeon-scenes.tsx';
import { Defeat, Retreat, Victory } from './ending-scenes.tsx';
import type { Mood } from './face.tsx';
import { Alley, Clearing, Exit, Road, Town } from './outdoor-scenes.tsx';

interface Scenery {
  Behind: ComponentType;
  InFront?: ComponentType;
  /** Absent where the scene draws the hero in a pose of its own. */
  hero?: { mood: Mood; x: number };
  /** For those who cannot see it. */
  alt: MessageDescriptor;
}

export const HERO_X = 92;

const hero = (mood: Mood, x = HERO_X) => ({ mood, x });

export const scenery: Record<SceneId, Scenery> = {
  cell: { Behind: Cell, hero: hero('worried'), alt: msg`A moonlit cell. Two yellow eyes peer over the door.` },
  lock: { Behind: Lock, hero: hero('brave'), alt: msg`A wooden door with an enormous golden padlock.` },
  fork: { Behind: Fork, hero: hero('worried', 160), alt: msg`Two archways: one drips, the other glints.` },
  armory: { Behind: Armory, hero: hero('joyful'), alt: msg`A zweihander, a scimitar and a mace on a rack.` },
  fountain: { Behind: Fountain, hero: hero('joyful'), alt: msg`A stone fish spits water into a glowing basin.` },
  guard: { Behind: Corridor, hero: hero('brave'), alt: msg`A round guard with a moustache and a halberd.` },
  potion: { Behind: Potion, hero: hero('joyful'), alt: msg`A red potion in a lunch box, beside a heap of coins.` },
  patrol: {
    Behind: Patrol,
    InFront: HidingPlace,
    hero: hero('worried'),
    alt: msg`The hero hides behind a barrel as a suit of armour walks past.`,
  },
  'second-guard': { Behind: Cellar, hero: hero('brave'), alt: msg`A guard in plate armour, with a huge hammer.` },
  exit: { Behind: Exit, hero: hero('joyful', 134), alt: msg`An open door, sunshine and a little town far off.` },
  town: { Behind: Town, hero: hero('happy'), alt: msg`A market stall. Chegg is a golden egg in a scholar’s cap.` },
  goblin: { Behind: Alley, hero: hero('brave'), alt: msg`A goblin with a frying pan and half a page of homework.` },
  road: { Behind: Road, hero: hero('worried', 116), alt: msg`A wanted poster at sunset. A bush is watching.` },
  bandit: { Behind: Clearing, hero: hero('brave'), alt: msg`A masked bandit in a red cape, under the full moon.` },
  victory: { Behind: Victory, hero: hero('joyful', 120), alt: msg`Chegg dances on the finished homework, marked A+.` },
  defeat: { Behind: Defeat, alt: msg`The hero lies flat and sees stars, under a tower of homework.` },
  retreat: { Behind: Retreat, alt: msg`The hero sits at a desk at night, beside two towers of homework.` },
};
