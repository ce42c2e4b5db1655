import { describe, expect, it } from 'vitest';
import quest from '../../../../server/games/quest/index.ts';
import type { State } from '../../../../server/games/quest/state.ts';
import { highest, lowest, start, vote, walk } from './party.ts';

const waitingSeats = (state: State) => quest.waiting(state).map(({ seat }) => seat);

/** The ballots by seat, with - for a seat that does not vote. */
const cast = (from: State, ballots: string) =>
  ballots.split(' ').reduce((state, choice, seat) => (choice === '-' ? state : vote(state, seat, choice).state), from);

describe('a party', () => {
  it('shows each ballot and stops waiting for its seat, on the same question', () => {
    const { state, events, sameDecision } = vote(start(3), 1, 'no');
    expect(events).toEqual([{ type: 'voted', seat: 1, choice: 'no' }]);
    expect(sameDecision).toBe(true);
    expect(waitingSeats(state)).toEqual([0, 2]);
    expect(quest.view(state)).toMatchObject({ scene: 'cell', ballots: [null, 'no', null] });
  });

  it('follows the most votes, even against the lead seat, and keeps the count on show', () => {
    const view = quest.view(cast(start(3), 'yes no no'));
    expect(view).toMatchObject({ scene: 'lock', health: 9, ballots: [null, null, null] });
    expect(view.last).toEqual({ deed: { scene: 'cell', choice: 'no', hurt: 1 }, ballots: ['yes', 'no', 'no'] });
  });

  it('moves the lead on with each question and settles a tie from there', () => {
    expect(quest.view(cast(start(4), 'no yes yes no')).last).toMatchObject({ deed: { choice: 'no' }, tiebreak: 0 });
    const fork = walk(start(4), 'yes pick-lock');
    expect(quest.view(fork).lead).toBe(2);
    expect(quest.view(cast(fork, 'left left right right')).last).toMatchObject({
      deed: { choice: 'right' },
      tiebreak: 2,
    });
  });

  it('passes over a lead seat whose choice is not among the tied', () => {
    const armory = walk(start(5), 'yes pick-lock right');
    const { last } = quest.view(cast(armory, 'mace mace scimitar zweihander scimitar'));
    expect(last).toMatchObject({ deed: { choice: 'scimitar' }, tiebreak: 4 });
  });

  it('lets the first tap take an only choice', () => {
    expect(vote(walk(start(3), 'yes'), 2, 'pick-lock').state.adventure.scene).toBe('fork');
  });

  it('can close a vote once it has a ballot, by the ballots so far', () => {
    expect(quest.votes?.hasBallot(start(3))).toBe(false);
    const open = cast(start(3), '- - no');
    expect(quest.votes?.hasBallot(open)).toBe(true);
    expect(quest.votes?.close(open, highest).state.deeds).toMatchObject([{ choice: 'no' }]);
  });

  it('counts a seat that times out as abstaining, and acts sensibly if all do', () => {
    expect(quest.timeOut(cast(start(3), '- no -'), highest).state.deeds).toMatchObject([{ choice: 'no' }]);
    const smashing = walk(start(3), 'yes pick-lock left continue', lowest);
    expect(quest.timeOut(smashing, highest).state.deeds.at(-1)).toMatchObject({ choice: 'defend' });
  });

  it('closes the vote when the last seat that it waited for resigns, and never asks that seat again', () => {
    const { state } = quest.resign(cast(start(3), 'no no -'), 2, highest);
    expect(state.adventure.scene).toBe('lock');
    expect(waitingSeats(state)).toEqual([0, 1]);
    expect(quest.view(walk(state, 'pick-lock')).lead).toBe(0);
  });

  it('drops the ballot of a seat that resigns', () => {
    const { state } = quest.resign(cast(start(2), 'no -'), 0, highest);
    expect(quest.view(state)).toMatchObject({ scene: 'cell', ballots: [null, null] });
  });

  it('goes home when the last seat resigns', () => {
    const fighting = walk(start(2), 'yes pick-lock left continue');
    const { state } = quest.resign(quest.resign(fighting, 0, highest).state, 1, highest);
    expect(quest.outcome(state)).toEqual({ winners: [] });
    expect(quest.view(state)).toMatchObject({ scene: 'retreat', enemy: null, last: null });
  });

  it('wins together', () => {
    const path = 'yes pick-lock right scimitar continue attack attack continue wait continue continue attack attack';
    expect(quest.outcome(walk(start(3), path))).toEqual({ winners: [0, 1, 2] });
  });
});
