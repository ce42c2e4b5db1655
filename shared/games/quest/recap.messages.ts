export default {
  // The title that a run earns, for a player of any gender.
  'quest.rank.gave-up': 'Sensible Student',
  'quest.rank.fell-early': 'Dungeon Doormat',
  'quest.rank.fell-late': 'Nearly a Legend',
  'quest.rank.won-unarmed': 'Bare-Knuckle Scholar',
  'quest.rank.won-barely-alive': 'Last-Minute Legend',
  'quest.rank.beat-the-bandit': 'Robber of Robbers',
  'quest.rank.beat-the-goblin': 'Goblin Botherer',
  'quest.rank.won-quickly': 'Top of the Class',

  'quest.figure.battles': 'Battles won',
  'quest.figure.rounds': 'Rounds',
  'quest.figure.dealt': 'Damage dealt',
  'quest.figure.hurt': 'Health lost',

  // What to try next time.
  'quest.idea.defend': 'Defend when a big blow is coming: it earns you a free hit.',
  'quest.idea.armory': 'Something pointy is waiting down the right-hand passage.',
  'quest.idea.ambush': 'Just how fat was the second guard’s purse?',
  'quest.idea.bandit': 'Poorer heroes get to meet the terror of the forest road.',
  'quest.idea.wait': 'You could let the second guard walk by.',
  'quest.idea.zweihander': 'The zweihander flattens anything that stands still.',
  'quest.idea.scimitar': 'No goblin has ever dodged the scimitar.',
  'quest.idea.mace': 'The mace opens armour like a tin of beans.',
  'quest.idea.unarmed': 'They say that it can be done with bare hands.',
  'quest.idea.dungeon': 'There is a whole dungeon beyond that door.',

  // `label` is that of a choice's button.
  'quest.choice-made': '{label}.',
  'quest.vote.cast': '{name} votes: {label}.',
  'quest.vote.none': 'Time ran out: {label}.',
  'quest.vote.single': '{name} chose: {label}.',
  'quest.vote.tied': 'A tie, settled by {name}: {label}.',
  'quest.vote.unanimous': 'All agreed: {label}.',
  'quest.vote.carried':
    '{votes, plural, one {{label}, with {inFavour, number} of # vote.} other {{label}, with {inFavour, number} of # votes.}}',
} as const;
