import { describe, expect, it } from 'vitest';
import { assets } from '../../../../server/assets.ts';
import { analyse } from '../../../../server/games/connect-four/analysis.ts';
import { refusalOf } from '../../match/matches.ts';

const worded = (moves: string) =>
  analyse(moves, assets).columns.map((verdict) => verdict && `${verdict.result} ${verdict.inMoves}`);

describe('the analysis of a Connect Four position', () => {
  it("counts Red's wins and losses in the winner's pieces", () => {
    expect(worded('4444432655')).toEqual(['loss 2', 'loss 3', 'win 16', 'loss 2', 'loss 2', 'loss 15', 'loss 2']);
    expect(worded('44444326555553')).toEqual(Array(7).fill('loss 1'));
  });

  it('counts the same way for Black', () => {
    expect(worded('444443265555532')).toEqual(['loss 12', 'win 13', 'win 2', 'loss 12', 'loss 12', 'win 1', 'loss 12']);
  });

  it('has no verdict for a full column, and none once the game is over', () => {
    expect(worded('444444121212')[3]).toBeNull();
    expect(worded('1212121')).toEqual(Array(7).fill(null));
    expect(analyse('1212121', assets).view.line).toHaveLength(4);
  });

  it('calls the last piece of a drawn game a draw', () => {
    expect(worded('343771746712575235662524433742656126511413'.slice(0, -1)).filter(Boolean)).toEqual(['draw 1']);
  });

  it('refuses a position that no game reaches', () => {
    expect(refusalOf(() => analyse('4444444', assets))).toEqual({
      code: 'invalid',
      message: 'Move 7 is in column 4, which is full.',
    });
  });
});
