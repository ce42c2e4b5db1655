import { describe, expect, it } from 'vitest';
import { assets } from '../../../../server/assets.ts';
import { analyse } from '../../../../server/games/connect-four/analysis.ts';
import { refusalOf } from '../../match/matches.ts';

const worded = (moves: string) =>
  analyse(moves, assets).columns.map((verdict) => verdict && `${verdict.result} ${verdict.inMoves}`);

describe('the analysis of a Connect Four position', () => {
  it("counts a win for Red and a loss for Red in the winner's pieces", () => {
    expect(worded('121212').slice(2)).toEqual(Array(5).fill('loss 1'));
    expect(worded('121212')[0]).toBe('win 1');
    expect(worded('4455').filter((_, at) => at === 2 || at === 5)).toEqual(['win 2', 'win 2']);
  });

  it('counts the same way for Black', () => {
    expect(worded('1212327')[1]).toBe('win 1');
    expect(worded('44553')).toEqual(Array(7).fill('loss 1'));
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
