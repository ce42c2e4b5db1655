import { describe, expect, it } from 'vitest';
import { fairDice } from '../../../../server/chance.ts';
import teaParty from '../../../../server/games/tea-party/index.ts';
import type { State } from '../../../../server/games/tea-party/state.ts';
import { loadSave, writeSave } from '../../../support/games.ts';

const [PLATE, NAPKIN, CUP, CREAM, SANDWICH, FRUIT, DESSERT, LOSE] = [0, 1, 2, 3, 4, 5, 6, 7];
const table = (hands: number[][], more?: Partial<State>): State => ({
  hands,
  turn: 0,
  discarding: false,
  out: [],
  ...more,
});
const spin = (state: State, slot: number) => teaParty.play(state, state.turn, { type: 'spin' }, () => slot);
const choices = (hand: number[]) => teaParty.waiting(spin(table([hand, []]), LOSE).state)[0]?.moves;
const discards = (...items: number[]) => items.map((item) => ({ type: 'discard', item }));

describe('a spin', () => {
  it.each([
    ['gained', [CREAM], NAPKIN, [NAPKIN, CREAM]],
    ['gained', [PLATE], FRUIT, [PLATE, FRUIT]],
    ['held', [CUP], CUP, [CUP]],
    ['no-plate', [CUP], SANDWICH, [CUP]],
    ['no-plate', [], FRUIT, []],
    ['no-plate', [], DESSERT, []],
    ['nothing-to-lose', [], LOSE, []],
  ])('is %s with the hand %j on slot %i, and ends the turn', (result, before, slot, hand) => {
    expect(spin(table([before, []]), slot)).toEqual({
      state: table([hand, []], { turn: 1 }),
      events: [{ type: 'spun', seat: 0, slot, result, hand }],
    });
  });

  it('wins at once with the seventh item', () => {
    const { state } = spin(table([[], [0, 1, 2, 3, 4, 6]], { turn: 1 }), FRUIT);
    expect(teaParty.outcome(state)).toEqual({ winners: [1] });
    expect(teaParty.waiting(state)).toEqual([]);
  });

  it('passes the turn round the table, over those who have resigned', () => {
    expect(spin(table([[], [], [], []], { turn: 2, out: [0, 3] }), CUP).state.turn).toBe(1);
  });
});

describe('losing a piece', () => {
  it('is a choice even with one item', () => {
    expect(choices([NAPKIN])).toEqual(discards(NAPKIN));
  });

  it('offers the plate only while there is no food', () => {
    expect(choices([PLATE, CREAM])).toEqual(discards(PLATE, CREAM));
    expect(choices([PLATE, CREAM, DESSERT])).toEqual(discards(CREAM, DESSERT));
  });

  it('takes the item and ends the turn', () => {
    const choosing = table([[PLATE, CUP], []], { discarding: true });
    expect(teaParty.play(choosing, 0, { type: 'discard', item: CUP }, fairDice).state).toEqual(
      table([[PLATE], []], { turn: 1 }),
    );
  });

  it('says why a move is not offered', () => {
    const choosing = table([[PLATE, FRUIT]], { discarding: true });
    const whyNot = (state: State, item: number) => teaParty.whyNot?.(state, 0, { type: 'discard', item })?.message;
    expect(whyNot(choosing, PLATE)).toBe('The plate stays while there is food on it.');
    expect(whyNot(choosing, CUP)).toBe('You do not have that piece.');
    expect(whyNot(table([[CUP]]), CUP)).toBe('Spin the wheel first.');
    expect(teaParty.whyNot?.(choosing, 0, { type: 'spin' })?.message).toBe('Choose a piece to lose first.');
  });

  it('is done as well as it can be when time runs out', () => {
    const { state } = teaParty.timeOut(table([[PLATE, NAPKIN]], { discarding: true }), fairDice);
    expect(state.hands).toEqual([[PLATE]]);
  });
});

describe('resigning', () => {
  it('in the middle of a discard hands a plain turn to the next player', () => {
    const { state } = teaParty.resign(table([[CUP], [], []], { discarding: true }), 0, fairDice);
    expect(teaParty.waiting(state)).toEqual([{ seat: 1, moves: [{ type: 'spin' }] }]);
  });

  it('makes the last player left the winner, and leaves a lone player none', () => {
    expect(teaParty.outcome(teaParty.resign(table([[], []]), 1, fairDice).state)).toEqual({ winners: [0] });
    expect(teaParty.outcome(teaParty.resign(table([[]]), 0, fairDice).state)).toEqual({ winners: [] });
  });
});

describe('the next spin', () => {
  it('is not in the state, which is no more than every player sees', () => {
    const { state } = spin(teaParty.setup({ seats: 2, options: {}, hostName: 'Ada' }), CUP);
    expect(state).toStrictEqual({ hands: [[CUP], []], turn: 1, discarding: false, out: [] });
  });

  it('can be any of the eight slots, however often the same save file is loaded', () => {
    const file = writeSave({ game: 'tea-party', state: table([[CUP]]), players: [{ name: 'Ada' }] });
    const slots = Array.from({ length: 400 }, () => {
      const [event] = teaParty.play(loadSave(file).state as State, 0, { type: 'spin' }, fairDice).events;
      return event?.type === 'spun' && event.slot;
    });
    // Fair dice miss a slot in 400 spins once in 10^22 runs.
    expect(new Set(slots)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7]));
  });
});
