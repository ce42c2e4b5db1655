import { makeBoard } from '../../server/games/connect-four/notation-board.ts';

/** All 42 moves, which make a replay as large as one can be. */
export const LONGEST_GAME = '434157334222772726256664673645411371351155';

interface Ending {
  status: string;
  action: unknown;
}

function stepAfter(moves: string, ending?: Ending) {
  const mover = (moves.length + (ending ? 0 : 1)) % 2;
  return [0, 1].map((seat) => ({
    action: seat === mover && moves ? Number(moves.at(-1)) - 1 : 0,
    info: {},
    observation: {
      ...(seat === 0 && { board: makeBoard(moves), step: moves.length }),
      mark: seat + 1,
      remainingOverageTime: 38.411392,
    },
    reward: 0,
    status: seat === mover ? 'INACTIVE' : ending ? 'DONE' : 'ACTIVE',
    ...(seat === mover && ending),
  }));
}

/** A game in the form of Kaggle's episode.json. With `ending`, the side to move then forfeits. */
export function replayOf(moves: string, TeamNames = ['Zoë', 'Deep Drop'], ending?: Ending) {
  const steps = Array.from({ length: moves.length + 1 }, (_, ply) => stepAfter(moves.slice(0, ply)));
  return {
    configuration: { actTimeout: 2, columns: 7, inarow: 4, rows: 6 },
    info: { EpisodeId: 1, LiveVideoPath: null, TeamNames },
    name: 'connectx',
    specification: { observation: { board: { default: [], type: 'array' } } },
    steps: ending ? [...steps, stepAfter(moves, ending)] : steps,
  };
}
