/**
 * The story, in the order that it is met. It is told to "you", and the hero may be of any gender. Names and jokes are
 * to be made anew in each language, but Chegg, a golden egg that does homework, stays Chegg.
 */
export default {
  'quest.cell.title': 'The cell',
  'quest.cell.text':
    '{hero} wakes in a dungeon, with homework due on Monday. Only Chegg can finish that pile, and Chegg costs 50 gold. A voice booms: “Were you crossing the border?”',
  'quest.lock.title': 'The lock',
  'quest.lock.text':
    'The door has a lock the size of a cabbage. You have a bent paperclip. Roll 4 or more and that will do.',
  'quest.fork.title': 'The fork',
  'quest.fork.text':
    'The passage forks. From the left comes a gentle trickle. From the right, the clank of something pointy falling off a shelf.',
  'quest.armory.title': 'The armory',
  'quest.armory.text': 'An armory! The sign says “Please take only one”, and you were brought up properly.',
  'quest.fountain.title': 'The fountain',
  'quest.fountain.text':
    'A stone fish spits sparkling water. You try not to think about that, and drink. Even your paper cuts close up.',
  'quest.guard.title': 'Sergeant Grumble',
  'quest.guard.text': 'A guard fills the corridor. “Hall pass?” asks Sergeant Grumble. You have no hall pass.',
  'quest.potion.title': 'The potion',
  'quest.potion.text': 'In his lunch box is a potion marked “Grumble’s. DO NOT DRINK.” It tastes of strawberries.',
  'quest.patrol.title': 'The patrol',
  'quest.patrol.text':
    'Footsteps! You duck behind a barrel. A second guard clanks by in very thick armour, with a very fat purse. He has not seen you.',
  'quest.second-guard.title': 'Private Clank',
  'quest.second-guard.text': '“Who goes there?” echoes Private Clank, from somewhere deep inside his armour.',
  'quest.exit.title': 'The way out',
  'quest.exit.text': 'A door marked PUSH. You pull for a while, then push. Daylight! A town twinkles down the hill.',
  'quest.town.title': 'The merchant',
  'quest.town.text': '“Chegg? Last one in the shop,” says the merchant. “Fifty gold. For students, fifty gold.”',
  'quest.goblin.title': 'Snik the goblin',
  'quest.goblin.text':
    'Behind the shop, a quick little goblin is eating somebody’s homework. So that does happen. He jingles.',
  'quest.road.title': 'The forest road',
  'quest.road.text':
    'Still short. You trudge into the woods, past a poster: “WANTED: Dame Filch. Rich, rude, and right behind you.”',
  'quest.bandit.title': 'Dame Filch',
  'quest.bandit.text':
    '“Your money or your life!” cries Dame Filch, the bandit. “Funny,” you say. “I was about to ask.”',
  'quest.victory.title': 'Chegg at last',
  'quest.victory.text':
    'Fifty gold hits the counter, and Chegg is yours. The endless pile of homework ends. {hero} sleeps until noon.',
  'quest.defeat.title': 'Out cold',
  'quest.defeat.text':
    '{hero} sees stars, and cannot even name the constellations. Far away, the homework grows a little taller.',
  'quest.retreat.title': 'Home early',
  'quest.retreat.text': '{hero} gives up, goes home and sharpens a pencil. Question one of nine thousand…',
  'quest.town.enough': '{gold, plural, one {You have #. Enough!} other {You have #. Enough!}}',
  'quest.town.short': '{gold, plural, one {You are # short.} other {You are # short.}}',

  // A button's label, the note beneath it, and what comes of it.
  'quest.yes.label': 'Yes',
  'quest.yes.note': 'Own up',
  'quest.yes.result': '“An honest one,” says the voice, and goes to lunch.',
  'quest.no.label': 'No',
  'quest.no.note': 'What border?',
  'quest.no.result': '“You are wearing the souvenir hat.” A boot flies in.',
  'quest.pick-lock.label': 'Pick the lock',
  'quest.left.label': 'Left',
  'quest.left.note': 'To the trickle',
  'quest.left.result': 'You follow the trickle, armed with both fists.',
  'quest.right.label': 'Right',
  'quest.right.note': 'To the clank',
  'quest.right.result': 'You follow the clank.',
  'quest.zweihander.label': 'Zweihander',
  'quest.zweihander.note': 'Huge but slow',
  'quest.zweihander.result': 'You drag the zweihander back and try the other way.',
  'quest.scimitar.label': 'Scimitar',
  'quest.scimitar.note': 'Quick and sure',
  'quest.scimitar.result': 'You swish the scimitar all the way to the other passage.',
  'quest.mace.label': 'Mace',
  'quest.mace.note': 'Ignores armour',
  'quest.mace.result': 'You shoulder the mace and go back to try the other way.',
  'quest.wait.label': 'Wait',
  'quest.wait.note': 'Let him pass',
  'quest.wait.result': 'You do your best impression of a barrel. He passes.',
  'quest.attack.label': 'Attack',
  'quest.attack.note': 'Go for the purse',
  'quest.attack.result': 'You leap out, shouting something brave.',
  'quest.defend.label': 'Defend',
  'quest.continue.label': 'Continue',
  'quest.count-gold.label': 'Count your gold',
  'quest.die.unlocks': 'A {roll, number}! The lock clicks open.',
  'quest.die.fails': 'A {roll, number}. You smash it with a rock, and your thumb too.',

  // These follow a sentence.
  'quest.change.healed': '({healed, plural, one {+# health} other {+# health}})',
  'quest.change.hurt': '({hurt, plural, one {-# health} other {-# health}})',
  'quest.change.loot': '({loot, plural, one {+# gold} other {+# gold}})',
  'quest.change.loot-and-hurt':
    '({loot, plural, one {+# gold} other {+# gold}}, {hurt, plural, one {-# health} other {-# health}})',
  // Chinese puts no space between them.
  'quest.two-sentences': '{firstSentence} {secondSentence}',
} as const;
