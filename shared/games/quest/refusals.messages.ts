const messages = {
  'hero-missing': 'The file needs a line such as "Hero: Ada".',
  'journal-after-end': 'The quest has already ended in {scene}.',
  'journal-wrong-scene': 'The story is at "{scene}" here, not {text}.',
  'journal-wrong-choice': 'The choice at "{scene}" must be {choices}.',
  'journal-impossible': 'That cannot happen here. "{nearest}" could.',
  'journal-disagrees': 'This disagrees with the journal, which gives "{name}: {value}". Correct the line or delete it.',
  'tell-without-battle': 'The journal does not end in a battle, so there is no tell.',
  'tell-missing': 'The journal ends in a battle that needs the line {lines}.',
  'no-such-player': 'Players are numbered from 1 to {most}.',
  'resigned-twice': 'A player can resign only once.',
  'nobody-stayed': 'Someone must have stayed to the end of the story.',
  'votes-missing':
    'There must be a vote or "{none}" for each of the {count, plural, one {# player} other {# players}}.',
  'bad-vote': 'A vote here can only be {choices}.',
  'bad-watcher-votes': 'Give each choice that watchers voted for once, followed by its number of votes: {choices}.',
  'resigner-voted': 'A player who has resigned cannot vote.',
  'vote-not-closed': 'Everyone has voted, so the vote would have closed.',
  'votes-without-journal': 'The journal is empty, so nothing has been voted on.',
  'votes-on-only-choice': 'The first tap takes an only choice.',
  'votes-disagree': 'These votes choose {chosen}, but the journal ends with {last}.',
} as const;

export default messages;

declare module '../../text/refuse.ts' {
  interface RefusalTables {
    quest: typeof messages;
  }
}
