import { manifest } from '../../../shared/games/connect-four/manifest.ts';
import type { GameEvent, OwnBot, Question } from '../../../shared/games/index.ts';
import { because } from '../../../shared/text/refuse.ts';
import type { Direction } from '../../../shared/protocol/room.ts';
import type { Step } from '../../engine/definition.ts';
import type { DefinitionOf, SearchContext } from '../../engine/game.ts';
import { analyse, takesLong } from './analysis.ts';
import { boardOf, COLUMNS, hasRoom } from './board.ts';
import { saveFormat } from './save.ts';
import { outcomeOf, seatToMove, type State } from './state.ts';
import { chooseColumn, needsThread, sensibleColumn } from './strategy/index.ts';

const everyDrop = Array.from({ length: COLUMNS }, (_, less) => ({ type: 'drop' as const, column: less + 1 }));
/** The legal moves, by the board's `open` bits. */
const drops = Array.from({ length: 2 ** COLUMNS }, (_, open) =>
  everyDrop.filter(({ column }) => hasRoom(open, column)),
);

function drop({ moves: before }: State, column: number): Step<State, GameEvent<'connect-four'>> {
  const moves = before + column;
  const row = boardOf(moves).lastRow;
  return { state: { moves, undone: '' }, events: [{ type: 'dropped', seat: seatToMove(before), column, row }] };
}

function rewind({ moves, undone, resigned }: State, direction: Direction, seats: number[]): State | undefined {
  if (resigned !== undefined) return undefined;
  const line = moves + undone;
  const step = direction === 'undo' ? -1 : 1;
  for (let plies = moves.length + step; plies >= 0 && plies <= line.length; plies += step) {
    const isLastRecorded = direction === 'redo' && plies === line.length;
    if (seats.includes(plies % 2) || isLastRecorded) return { moves: line.slice(0, plies), undone: line.slice(plies) };
  }
  return undefined;
}

function choose({ view, bot }: { view: { moves: string }; bot: OwnBot<'connect-four'> }, context: SearchContext) {
  const { column, visited } = chooseColumn(view.moves, bot, context);
  context.onVisited?.(visited);
  return { type: 'drop' as const, column };
}

const definition: DefinitionOf<'connect-four', State> = {
  ...manifest,
  setup: () => ({ moves: '', undone: '' }),
  waiting: (state) =>
    outcomeOf(state) ? [] : [{ seat: seatToMove(state.moves), moves: drops[boardOf(state.moves).open] ?? [] }],
  play: (state, _seat, { column }) => drop(state, column),
  whyNot: (_state, _seat, move) => (move.type === 'drop' ? because('column-full', { column: move.column }) : undefined),
  timeOut: (state, dice) => drop(state, sensibleColumn(state.moves, dice(2 ** 32))),
  resign: ({ moves }, seat) => ({ state: { moves, undone: '', resigned: seat }, events: [] }),
  resigned: ({ resigned }) => (resigned === undefined ? [] : [resigned]),
  outcome: outcomeOf,
  view: ({ moves }) => ({ moves, line: boardOf(moves).line }),
  save: saveFormat,
  bots: { random: choose, minimax: choose, level: choose, perfect: choose },
  isQuickBot: (bot) => !needsThread(bot),
  rewind,
  analysis: {
    answer: ({ moves }: Question<'connect-four'>, assets) => analyse(moves, assets),
    isSlow: ({ moves }: Question<'connect-four'>) => takesLong(moves),
  },
  record: ({ moves }) => moves,
};

export default definition;
