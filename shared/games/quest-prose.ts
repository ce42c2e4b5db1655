import { CHEGG_PRICE, isEnemy, type ChoiceId, type EnemyId, type SceneId, type TellId } from './quest-names.ts';
import type { Chapter, Deed, Range, Situation } from './quest.ts';

/** The words of the story, for every client. `{hero}` stands for the hero's name. */
export const scenes: Record<SceneId, { title: string; text: string }> = {
  cell: {
    title: 'The cell',
    text: '{hero} wakes in a dungeon, with homework due on Monday. Only Chegg can finish that pile, and Chegg costs 50 gold. A voice booms: “Were you crossing the border?”',
  },
  lock: {
    title: 'The lock',
    text: 'The door has a lock the size of a cabbage. You have a bent paperclip. Roll 4 or more and that will do.',
  },
  fork: {
    title: 'The fork',
    text: 'The passage forks. From the left comes a gentle trickle. From the right, the clank of something pointy falling off a shelf.',
  },
  armory: {
    title: 'The armory',
    text: 'An armory! The sign says “Please take only one”, and you were brought up properly.',
  },
  fountain: {
    title: 'The fountain',
    text: 'A stone fish spits sparkling water. You try not to think about that, and drink. Even your paper cuts close up.',
  },
  guard: {
    title: 'Sergeant Grumble',
    text: 'A guard fills the corridor. “Hall pass?” asks Sergeant Grumble. You have no hall pass.',
  },
  potion: {
    title: 'The potion',
    text: 'In his lunch box is a potion marked “Grumble’s. DO NOT DRINK.” It tastes of strawberries.',
  },
  patrol: {
    title: 'The patrol',
    text: 'Footsteps! You duck behind a barrel. A second guard clanks by in very thick armour, with a very fat purse. He has not seen you.',
  },
  'second-guard': {
    title: 'Private Clank',
    text: '“Who goes there?” echoes Private Clank, from somewhere deep inside his armour.',
  },
  exit: {
    title: 'The way out',
    text: 'A door marked PUSH. You pull for a while, then push. Daylight! A town twinkles down the hill.',
  },
  town: {
    title: 'The merchant',
    text: '“Chegg? Last one in the shop,” says the merchant. “Fifty gold. For students, fifty gold.”',
  },
  goblin: {
    title: 'Snik the goblin',
    text: 'Behind the shop, a quick little goblin is eating somebody’s homework. So that does happen. He jingles.',
  },
  road: {
    title: 'The forest road',
    text: 'Still short. You trudge into the woods, past a poster: “WANTED: Dame Filch. Rich, rude, and right behind you.”',
  },
  bandit: {
    title: 'Dame Filch',
    text: '“Your money or your life!” cries Dame Filch, the bandit. “Funny,” you say. “I was about to ask.”',
  },
  victory: {
    title: 'Chegg at last',
    text: 'Fifty gold hits the counter, and Chegg is yours. The endless pile of homework ends. {hero} sleeps until noon.',
  },
  defeat: {
    title: 'Out cold',
    text: '{hero} sees stars, and cannot even name the constellations. Far away, the homework grows a little taller.',
  },
  retreat: {
    title: 'Home early',
    text: '{hero} gives up, goes home and sharpens a pencil. Question one of nine thousand…',
  },
};

const tellPurse = (gold: number) =>
  gold >= CHEGG_PRICE ? `You have ${gold}. Enough!` : `You are ${CHEGG_PRICE - gold} short.`;

/** Healing comes with the deed that leads to a scene, but is told here, where the hero drinks. */
export function tellScene({ scene, gold }: { scene: SceneId; gold?: number }, hero: string, ledHere?: Deed): string {
  const text = scenes[scene].text.replaceAll('{hero}', () => hero);
  if (ledHere?.healed) return `${text} (+${ledHere.healed} health)`;
  return scene === 'town' && gold !== undefined ? `${text} ${tellPurse(gold)}` : text;
}

interface EnemyProse {
  name: string;
  tells: Record<TellId, string>;
  beaten: string;
}

export const enemies: Record<EnemyId, EnemyProse> = {
  guard: {
    name: 'Grumble',
    tells: {
      jab: 'Grumble lines up a bored little poke.',
      smash: 'Grumble heaves his halberd high over his head!',
      dazed: 'Grumble’s helmet has slipped over his eyes.',
    },
    beaten: 'Grumble sits down and declares a tea break.',
  },
  'second-guard': {
    name: 'Clank',
    tells: {
      jab: 'Clank creaks forward for a prod.',
      smash: 'Clank winds up his enormous hammer!',
      dazed: 'Clank is ringing like a bell.',
    },
    beaten: 'Clank topples like a drawer of saucepans.',
  },
  goblin: {
    name: 'Snik',
    tells: {
      jab: 'Snik is eyeing your ankles.',
      smash: 'Snik whirls his frying pan and shrieks!',
      dazed: 'Snik is spinning in small circles.',
    },
    beaten: 'Snik coughs up some long division and runs off.',
  },
  bandit: {
    name: 'Filch',
    tells: {
      jab: 'Filch flicks her rapier, showing off.',
      smash: 'Filch leans back for her famous lunge!',
      dazed: 'Filch is tangled in her own cape.',
    },
    beaten: 'Filch surrenders her purse and asks for a receipt.',
  },
};

const labels: Record<ChoiceId, { label: string; note?: string }> = {
  yes: { label: 'Yes', note: 'Own up' },
  no: { label: 'No', note: 'What border?' },
  'pick-lock': { label: 'Pick the lock' },
  left: { label: 'Left', note: 'To the trickle' },
  right: { label: 'Right', note: 'To the clank' },
  zweihander: { label: 'Zweihander', note: 'Huge but slow' },
  scimitar: { label: 'Scimitar', note: 'Quick and sure' },
  mace: { label: 'Mace', note: 'Ignores armour' },
  wait: { label: 'Wait', note: 'Let him pass' },
  attack: { label: 'Attack' },
  defend: { label: 'Defend' },
  continue: { label: 'Continue' },
};

const span = ({ least, most }: Range) => (most > least ? `${least}–${most}` : `${least}`);

function stakes({ tell, strike, threat, chip }: NonNullable<Situation['enemy']>, choice: string): string {
  if (choice === 'attack') return `Deal ${span(strike)}, ${threat.most > 0 ? `risk ${span(threat)}` : 'no risk'}`;
  if (tell === 'smash') return `Lose ${chip}, daze them`;
  return chip > 0 ? `Lose ${chip}` : 'Nothing to block';
}

/** With an enemy, the note gives what the round may deal and cost. */
export function choiceProse(
  { scene, enemy }: Pick<Situation, 'scene'> & Partial<Situation>,
  choice: string,
): { label: string; note?: string } {
  if (scene === 'patrol' && choice === 'attack') return { label: 'Attack', note: 'Go for the purse' };
  if (scene === 'town' && choice === 'continue') return { label: 'Count your gold' };
  const plain = Object.entries(labels).find(([id]) => id === choice)?.[1] ?? { label: choice };
  return enemy ? { ...plain, note: stakes(enemy, choice) } : plain;
}

const results: Partial<Record<ChoiceId, string>> = {
  yes: '“An honest one,” says the voice, and goes to lunch.',
  no: '“You are wearing the souvenir hat.” A boot flies in.',
  left: 'You follow the trickle, armed with both fists.',
  right: 'You follow the clank.',
  zweihander: 'You drag the zweihander back and try the other way.',
  scimitar: 'You swish the scimitar all the way to the other passage.',
  mace: 'You shoulder the mace and go back to try the other way.',
  wait: 'You do your best impression of a barrel. He passes.',
  attack: 'You leap out, shouting something brave.',
};

function roundResult({ choice, against, dealt, hurt }: Deed, name: string): string {
  if (choice === 'attack') {
    const blow = dealt ? `You hit for ${dealt}.` : `${name} ducks. A miss!`;
    return hurt ? `${blow} ${name} ${against === 'smash' ? 'flattens you' : 'jabs back'}.` : blow;
  }
  if (against === 'dazed') return 'You bravely defend against nothing.';
  return against === 'smash' ? `Blocked! ${name} reels.` : 'You block, but it stings.';
}

function resultOf(deed: Chapter): string {
  const { scene, choice, roll, hurt, loot, rounds } = deed;
  if (isEnemy(scene)) {
    if (loot !== undefined) return enemies[scene].beaten;
    return rounds
      ? `You trade blows for ${rounds} ${rounds > 1 ? 'rounds' : 'round'}.`
      : roundResult(deed, enemies[scene].name);
  }
  if (roll)
    return hurt ? `A ${roll}. You smash it with a rock, and your thumb too.` : `A ${roll}! The lock clicks open.`;
  return results[choice] ?? '';
}

/** What came of a choice, or of a whole battle; empty if the hero only walked on. */
export function tellResult(deed: Chapter): string {
  const { hurt, loot } = deed;
  const changes = [loot && `+${loot} gold`, hurt && `-${hurt} health`].filter(Boolean);
  return changes.length > 0 ? `${resultOf(deed)} (${changes.join(', ')})` : resultOf(deed);
}
