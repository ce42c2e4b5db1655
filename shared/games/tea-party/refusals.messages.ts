const messages = {
  'discard-first': 'Choose a piece to lose first.',
  'spin-first': 'Spin the wheel first.',
  'plate-has-food': 'The plate stays while there is food on it.',
  'piece-not-held': 'You do not have that piece.',
  'not-an-item': '{text} is not an item. The items are {items}.',
  'item-twice': 'Nobody can hold the {item} twice.',
  'bad-turn': 'A turn is "player 1 to spin" or "player 1 to discard", not {text}.',
  'bad-resigners': 'Name each player who has resigned once, by a number from 1 to {most}.',
  'all-resigned': 'The last player left wins, so not all can resign.',
  'hand-without-player': 'There is no player for {text}.',
  'turn-after-win': 'Player {player} holds everything, so the game ended on their turn.',
  'hand-disordered': 'Player {player} has items twice or out of order.',
  'food-without-plate': 'Player {player} has food without a plate.',
  'second-winner': 'Player {player} cannot be a second winner.',
  'winner-resigned': 'Player {player} cannot both win and resign.',
  'resigner-absent': 'Only players at the table can resign, and only once.',
  'turn-out-of-range': 'It cannot be the turn of player {player} of {count}.',
  'turn-of-resigner': 'It cannot be the turn of player {player}, who has resigned.',
  'discard-after-end': 'Nobody can be choosing a piece to lose once the game is over.',
  'nothing-to-discard': 'Player {player} has no piece to lose.',
} as const;

export default messages;

declare module '../../text/refuse.ts' {
  interface RefusalTables {
    'tea-party': typeof messages;
  }
}
