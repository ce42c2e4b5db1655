// A move alone does not say whether its game counts from 0 or 1, or from which edge. So a plug-in with a board is
// played for a few moves when it loads, to see which cell each of them changes.
import { changedCells, isAt, namesCell, pieceOf, placeOf, rowsIn, type Grid } from '../../shared/games/grid.ts';
import type { Move } from '../../shared/games/index.ts';
import { isFields } from '../../shared/games/labels.ts';
import { seededDice } from '../chance.ts';
import type { InstalledGame } from '../engine/game.ts';
import { awaitedIn } from '../engine/position.ts';
import { pickOne } from '../engine/shuffled.ts';
import type { Described } from '../engine/step.ts';

const SEEDS = [1, 2, 3];
const MOVES_A_MATCH = 20;
/** Fewer moves than this could fit a wrong numbering by chance. */
const FEWEST_SEEN = 5;
/** A server starts only once this is over, so no further move is tried after this long. */
const LONGEST_MS = 15_000;

/** A move that was played, with its seat's views. */
interface Sample {
  seat: number;
  move: Move;
  offers: Move[];
  before: unknown;
  after: unknown;
}

const viewOf = ({ facts }: Described, seat: number): unknown => facts.seatViews?.[seat] ?? facts.view;

const boardsIn = (view: unknown) => Object.keys(isFields(view) ? view : {}).filter((field) => rowsIn(view, field));

/** Undefined if the game is too slow for them. */
async function playTrials({ runner, seats: { min, max }, defaultOptions, plugin }: InstalledGame) {
  const seats = Math.max(min, Math.min(max, 4));
  const samples: Sample[] = [];
  const starts = new Set<string>();
  const endsAt = performance.now() + LONGEST_MS;
  for (const seed of SEEDS) {
    const dice = seededDice(seed);
    let match = await runner.setUp({ seats, options: defaultOptions, hostName: 'Ann' }, dice);
    if (boardsIn(viewOf(match, 0)).length === 0) break;
    starts.add(JSON.stringify(match.position.state));
    for (let left = MOVES_A_MATCH; left > 0; left--) {
      const { position, facts } = match;
      const { seat = 0, moves = [] } = facts.waiting[0] ?? {};
      const offers = moves.filter(({ type }) => !plugin?.moveSchemas[type]);
      if (offers.length === 0) break;
      // A move that was not tried might have shown the numbering to be wrong.
      if (performance.now() >= endsAt) return undefined;
      const untried = offers.filter(
        (offer) => namesCell(offer) && !samples.some(({ move }) => move.type === offer.type),
      );
      const move = pickOne(untried.length > 0 ? untried : offers, dice);
      const next = await runner.step({ position, awaited: awaitedIn(facts) }, { type: 'move', seat, move }, dice);
      samples.push({ seat, move, offers, before: viewOf(match, seat), after: viewOf(next, seat) });
      match = next;
    }
  }
  // Where dice or options may decide who has which side, a trial says nothing about the next match.
  return { samples, seats, hasFixedSides: starts.size === 1 && !plugin?.options };
}

/** Whether a move changed the cell that this numbering takes it to name. Undefined if it shows nothing either way. */
function bearsOut(grid: Grid, { move, offers, before, after }: Sample, start: unknown): boolean | undefined {
  const [old, rows] = [rowsIn(before, grid.field), rowsIn(after, grid.field)];
  if (!old || !rows || !namesCell(move)) return undefined;
  if (offers.some((offer) => offer.type === move.type && namesCell(offer) && !placeOf(offer, grid, old))) return false;
  const changed = changedCells(old, rows) ?? [];
  const isNewRound = changedCells(rowsIn(start, grid.field) ?? [], rows)?.length === 0;
  if (changed.length === 0 || isNewRound) return undefined;
  const place = placeOf(move, grid, old);
  return changed.some((cell) => isAt(place?.to, cell) || isAt(place?.from, cell));
}

/** The moves that bear a numbering out, leaving aside every type of which a single one does not. */
function weigh(grid: Grid, samples: Sample[]) {
  const verdicts = samples.map((sample) => bearsOut(grid, sample, samples[0]?.before));
  const misfits = new Set(samples.filter((_, at) => verdicts[at] === false).map(({ move }) => move.type));
  const fits = samples.filter(({ move }, at) => verdicts[at] && !misfits.has(move.type));
  const places = fits.map(({ move, before }) => placeOf(move, grid, rowsIn(before, grid.field) ?? []));
  return { grid, misfits, fits, places };
}

type Evidence = ReturnType<typeof weigh>;

/** Each seat's most played piece, if no two seats played the same one. */
function piecesOf({ grid, fits, places }: Evidence, seats: number): string[] | undefined {
  const played = Array.from({ length: seats }, (): string[] => []);
  for (const [at, { seat, before, after }] of fits.entries()) {
    const [old = [], rows = []] = [rowsIn(before, grid.field), rowsIn(after, grid.field)];
    const cell = changedCells(old, rows)?.find((each) => isAt(places[at]?.to, each));
    const piece = cell && pieceOf(rows[cell.row]?.[cell.column]);
    if (piece) played[seat]?.push(piece);
  }
  const kinds = played.flatMap((pieces) => [...new Set(pieces)]);
  if (new Set(kinds).size < kinds.length || played.some((pieces) => pieces.length === 0)) return undefined;
  return played.map((pieces) => {
    const times = (piece: string) => pieces.filter((each) => each === piece).length;
    return pieces.reduce((most, piece) => (times(piece) > times(most) ? piece : most));
  });
}

/** Of two seats that begin in opposite halves, the one in the top half. */
function topSeatOf({ grid, fits }: Evidence): number | undefined {
  const halves = [0, 1].map((seat) => {
    const { offers = [], before } = fits.find((sample) => sample.seat === seat) ?? {};
    const rows = rowsIn(before, grid.field) ?? [];
    const starts = offers.flatMap((offer) => placeOf(offer, grid, rows)?.from ?? []);
    return [...new Set(starts.map(({ row }) => (row < rows.length / 2 ? 'top' : 'bottom')))].join();
  });
  return halves.includes('top') && halves.includes('bottom') ? halves.indexOf('top') : undefined;
}

/** The one numbering that the game's moves bear out. Undefined if there is none, or several that differ. */
async function findGrid(game: InstalledGame): Promise<Grid | undefined> {
  const trials = await playTrials(game);
  if (!trials) return undefined;
  const { samples, seats, hasFixedSides } = trials;
  const fields = boardsIn(samples[0]?.before);
  const weighed = fields.flatMap((field) =>
    [false, true].flatMap((rowsUp) =>
      ([1, 0] as const).map((countFrom) => weigh({ field, countFrom, rowsUp }, samples)),
    ),
  );
  const most = Math.max(FEWEST_SEEN, ...weighed.map(({ fits }) => fits.length));
  const [best, ...rivals] = weighed.filter(({ fits }) => fits.length === most);
  if (!best || rivals.some(({ places }) => JSON.stringify(places) !== JSON.stringify(best.places))) return undefined;
  // A type of move that the trials never played is taken on trust only if there is no sign of another board.
  const isOnlyBoard = fields.length === 1 && best.misfits.size === 0;
  return {
    ...best.grid,
    moves: isOnlyBoard ? undefined : [...new Set(best.fits.map(({ move }) => move.type))],
    chequered: best.places.some((place) => place?.from),
    pieces: hasFixedSides ? piecesOf(best, seats) : undefined,
    topSeat: hasFixedSides && seats === 2 ? topSeatOf(best) : undefined,
  };
}

/** A plug-in with its `gridLayout` filled in, unless it declares one. A fault in its rules is left for a real match to report. */
export async function withGrid<Game extends InstalledGame>(game: Game): Promise<Game> {
  const { plugin } = game;
  if (!plugin || plugin.gridLayout) return game;
  const gridLayout = await findGrid(game).catch(() => undefined);
  return gridLayout ? { ...game, plugin: { ...plugin, gridLayout } } : game;
}
