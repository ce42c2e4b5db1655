import type { Analysis } from '../../../../shared/games/index.ts';
import type { Outcome } from '../../../../shared/protocol/room.ts';
import { count, listOf } from '../../wording.ts';
import { flags, readBot, setUp } from './opponents.ts';
import type { Scene, TerminalGame } from '../terminal-game.ts';

type Id = 'connect-four';

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const ROWS_FROM_TOP = [6, 5, 4, 3, 2, 1];
const shades = { board: 222, winningCell: 231, hole: 137 };
/** Pieces differ in shape as well as in colour. */
const pieces = [
  { colour: 'Red', letter: 'R', shape: '●', ink: 160 },
  { colour: 'Black', letter: 'B', shape: '◆', ink: 16 },
];
const hole = { letter: '.', shape: '·', ink: shades.hole };

const colourOf = (seat: number) => pieces[seat]?.colour ?? '';
const isBot = (seat: number, { room }: Scene<Id>) => 'bot' in (room.seats[seat] ?? {});

/** At one keyboard the colour says who is meant. */
function who(seat: number, scene: Scene<Id>): string {
  return scene.local && !isBot(seat, scene) ? colourOf(seat) : `${colourOf(seat)} (${scene.name(seat)})`;
}

/** The last piece stands in round brackets, a winning line in square ones. */
function draw({ match: { view }, paint }: Scene<Id>): string[] {
  const plies = COLUMNS.map((column) => [...view.moves].flatMap((move, ply) => (Number(move) === column ? ply : [])));
  const cell = (column: number, row: number) => {
    const ply = plies[column - 1]?.[row - 1];
    const { letter, shape, ink } = (ply === undefined ? undefined : pieces[ply % 2]) ?? hole;
    const wins = view.line.some((at) => at.column === column && at.row === row);
    const [left, right] = wins ? '[]' : ply === view.moves.length - 1 ? '()' : '  ';
    const paper = wins ? shades.winningCell : shades.board;
    return paint({ ink, paper }, `${left}${paint.coloured ? shape : letter}${right}`);
  };
  const side = paint.coloured ? paint({ ink: shades.hole, paper: shades.board }, ' ') : '|';
  return [
    '',
    ...ROWS_FROM_TOP.map((row) => ` ${side}${COLUMNS.map((column) => cell(column, row)).join('')}${side}`),
    ...(paint.coloured ? [] : [` +${'---'.repeat(COLUMNS.length)}+`]),
    paint('bold', `   ${COLUMNS.join('  ')}`),
    '',
  ];
}

function verdict({ winners: [winner] }: Outcome, scene: Scene<Id>): string {
  if (winner === undefined) return 'Draw: the board is full.';
  const againstBot = scene.mine.length === 1 && pieces.some((_, seat) => isBot(seat, scene));
  if (!againstBot) return `${who(winner, scene)} wins!`;
  return `${colourOf(winner)} wins! ${isBot(winner, scene) ? 'Computer' : 'Player'} wins.`;
}

function describeHint({ columns }: Analysis<Id>, { paint }: Scene<Id>): string[] {
  const best = Math.max(...columns.map((column) => column?.score ?? -Infinity));
  return columns.map((column, index) => {
    const label = `Column ${index + 1}:`;
    if (!column) return paint('dim', `${label} full`);
    const { result, inMoves, score } = column;
    const text = result === 'draw' ? result : `${result} in ${count(inMoves, 'move')}`;
    const style = ({ win: 'green', draw: 'yellow', loss: 'red' } as const)[result];
    return `${label} ${paint(style, text)}${score === best ? ' (best)' : ''}`;
  });
}

const game: TerminalGame<Id> = {
  about: 'Line up four, against a friend or the computer.',
  examples: ['--vs fox', '--vs random --seed 7 --as black', '--vs minimax --depth 6 --no-alpha-beta --stats'],
  flags,
  setUp,

  howToPlay: 'Type a column, 1 to 7, to drop a piece there. Four in a line across, down or diagonally wins.',
  seatLabel: colourOf,

  describe: ({ seat, column }, scene) => [`${who(seat, scene)} plays column ${column}.`],
  draw,
  ask({ seat }, { paint }) {
    const { letter, shape, ink } = pieces[seat] ?? hole;
    const piece = paint({ ink, paper: shades.board }, ` ${shape} `);
    const player = paint.coloured ? `${piece} ${colourOf(seat)}` : `${colourOf(seat)} (${letter})`;
    return [`${player}, it is your turn. Which column?`];
  },
  read(answer, { moves }) {
    const value = moves.find(({ column }) => String(column) === answer);
    if (value) return { value };
    if (!COLUMNS.map(String).includes(answer)) return { complaint: 'That is not a column. Type 1 to 7, or help.' };
    const open = moves.map(({ column }) => column);
    return { complaint: `Column ${answer} is full. Choose ${listOf(open, 'or')}.` };
  },
  verdict: (outcome, scene) => [scene.paint('bold', verdict(outcome, scene))],

  readBot,
  analysis: {
    command: 'hint',
    question: ({ moves }) => ({ moves }),
    describe: describeHint,
  },
};

export default game;
