const messages = {
  'column-full': 'Column {column} is full.',
  'moves-missing': 'The moves are missing, as in "Moves: 4 4 5 3".',
  'not-a-column': '{text} is not a column. The columns are 1 to 7.',
  'not-a-position': '{text} is not a position. A position is its columns, 1 to 7, as in 4453.',
  'move-off-board': 'Move {move} is "{text}", but the columns are 1 to 7.',
  'move-after-win': 'Move {move} comes after the game was won.',
  'move-in-full-column': 'Move {move} is in column {column}, which is full.',
  'position-twice': 'A second position starts here. Keep one to a file.',
  'several-links': 'These are links to several positions. Give one.',
  'bad-link': "The link's position, {text}, is not columns from 1 to 7.",
  'score-or-moves':
    'The last number, {number}, could be either a score or {count, plural, =1 {one more move} other {two more moves}}. Write {moves} if it is a score, or {longer} if it is played.',
  'letters-grouped': '{text} is not a move. Write the columns as in "d d e c".',
  'not-a-letter': '{text} is not a move. The columns are a to g.',
  'wrong-move-number': '{text} stands where move number {move} is due.',
  'wrong-square': 'Move {move} is {square}, but that piece lands on {landing}.',
  'board-size': 'A ConnectX board has {expected, plural, one {# cell} other {# cells}} here, not {count}.',
  'board-marks': 'A ConnectX board holds only 0, 1 and 2.',
  'board-floating': 'A piece floats in column {column}. A ConnectX board gives the top row first.',
  'board-counts':
    "Player 1 starts, so cannot have {first, plural, one {# piece} other {# pieces}} to player 2's {second}.",
  'board-unreachable': 'No order of legal moves leads to this board.',
  'replay-damaged': 'This replay is cut short or damaged. It has to be the whole JSON file that Kaggle gives.',
  'replay-of-other-game': 'This is a replay of {text}, not of ConnectX.',
  'replay-of-other-board':
    'This replay is of {inarow} in a row on a board of {columns} by {rows}. Connect Four is 4 in a row on 7 by 6.',
  'replay-step': 'Step {step} of this replay does not follow from legal play.',
  'picture-rows':
    'The picture has {count, plural, one {# row} other {# rows}}, not {expected}. Correct the picture or delete it.',
  'picture-cells':
    'This row has {count, plural, one {# cell} other {# cells}}, not {expected}. Correct the picture or delete it.',
  'picture-differs':
    'The picture {shown, select, red {shows a red piece} black {shows a black piece} empty {shows nothing} other {shows {shown}}} in column {column}, but the moves {expected, select, red {put a red piece} black {put a black piece} other {put nothing}} there. Correct the picture or delete it.',
  'bad-resigner': 'Red or Black can resign, not {text}.',
  'resigned-after-end': 'Nobody can resign once the game is over.',
  'redo-after-resigning': 'A resigned game has no moves to redo.',
} as const;

export default messages;

declare module '../../text/refuse.ts' {
  interface RefusalTables {
    'connect-four': typeof messages;
  }
}
