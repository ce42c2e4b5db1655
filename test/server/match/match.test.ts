import { describe, expect, it } from 'vitest';
import { closeVote, playMove, resign, takeHint, timeOut, type MatchState } from '../../../server/engine/match/match.ts';
import { withEvents } from '../../../server/engine/match/events.ts';
import { viewMatch } from '../../../server/engine/match/view.ts';
import { gameOf } from '../../support/games.ts';
import { dropped, eventsOf, newMatch, rejectionOf, turnAfter } from './matches.ts';

const [connectFour, teaParty, quest] = [gameOf('connect-four'), gameOf('tea-party'), gameOf('quest')];
const illegal = (message: string) => expect.objectContaining({ code: 'illegal', message, key: expect.any(String) });
const drop = (match: MatchState, seat: number, column: number) => () =>
  playMove(match, seat, { type: 'drop', column }, turnAfter(match, connectFour));

describe('a move', async () => {
  it('opens a new decision and is told as a numbered event', async () => {
    expect((await dropped('44')).decision).toBe(3);
    expect(eventsOf(await dropped('44'))).toEqual([
      { n: 1, type: 'dropped', seat: 0, column: 4, row: 1 },
      { n: 2, type: 'dropped', seat: 1, column: 4, row: 2 },
    ]);
  });

  it('is refused with its reason out of turn, in a full column, from another game and after the end', async () => {
    const match = await dropped('444444');
    const spin = () => playMove(match, 0, { type: 'spin' }, turnAfter(match, connectFour));
    expect(await rejectionOf(drop(match, 1, 3))).toEqual(illegal('It is not your turn.'));
    expect(await rejectionOf(drop(match, 0, 4))).toEqual(illegal('Column 4 is full.'));
    expect(await rejectionOf(spin)).toEqual(illegal('That move cannot be played now.'));
    expect(await rejectionOf(drop(await dropped('1212121'), 1, 2))).toEqual(illegal('The match is over.'));
  });
});

describe('events', async () => {
  it('are kept for the last four only, and go on counting', async () => {
    expect(eventsOf(await dropped('1234567')).map(({ n }) => n)).toEqual([4, 5, 6, 7]);
  });

  it('of one step are all kept, however many', async () => {
    const late = Array.from({ length: 8 }, (_, seat) => ({ type: 'timed-out' as const, seat }));
    expect(eventsOf(withEvents(await dropped('12'), late)).map(({ n }) => n)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
  });
});

describe('resigning', async () => {
  it('gives Connect Four to the other seat, whoever is to move', async () => {
    const match = await dropped('4');
    for (const seat of [0, 1]) {
      const shown = viewMatch(await resign(match, seat, turnAfter(match, connectFour)), connectFour, null, [0, 1]);
      expect(shown).toMatchObject({ outcome: { winners: [1 - seat] }, resigned: [seat], waiting: [], undo: undefined });
    }
  });

  it("leaves another seat's open decision as it is, and cannot be done twice", async () => {
    const start = newMatch(teaParty, 3);
    const match = await resign(start, 2, turnAfter(start, teaParty));
    expect([match.decision, eventsOf(match)]).toMatchObject([start.decision, [{ type: 'resigned', seat: 2 }]]);
    expect(await rejectionOf(() => resign(match, 2, turnAfter(match, teaParty)))).toEqual(
      illegal('That seat has resigned already.'),
    );
  });

  it('is refused once the match is over', async () => {
    const match = await dropped('1212121');
    expect(await rejectionOf(() => resign(match, 0, turnAfter(match, connectFour)))).toEqual(
      illegal('The match is over.'),
    );
  });
});

describe('a turn that times out', async () => {
  it('is said to have, and is then played sensibly', async () => {
    const match = await dropped('121212');
    expect(eventsOf(await timeOut(match, turnAfter(match, connectFour))).slice(-2)).toMatchObject([
      { type: 'timed-out', seat: 0 },
      { type: 'dropped', seat: 0, column: 1 },
    ]);
  });
});

describe('a vote', async () => {
  function vote(match: MatchState) {
    const [move] = match.facts.waiting[0]?.moves ?? [];
    return playMove(match, 0, move ?? { type: 'spin' }, turnAfter(match, quest));
  }
  let open = newMatch(quest, 3);
  while (open.facts.waiting[0]?.moves.length === 1) open = await vote(open);

  it('keeps its decision until it is closed', async () => {
    const voted = await vote(open);
    expect(viewMatch(voted, quest, null, [])).toMatchObject({ decision: open.decision, closable: true });
    const closed = await closeVote(voted, turnAfter(voted, quest));
    expect(viewMatch(closed, quest, null, [])).toMatchObject({ decision: open.decision + 1, closable: undefined });
  });

  it('takes one ballot a seat', async () => {
    expect(await rejectionOf(async () => vote(await vote(open)))).toEqual(
      illegal('That seat has no vote to cast just now.'),
    );
  });

  it('cannot be closed without a ballot, or in a game without votes', async () => {
    const refusal = illegal('A vote can be closed once somebody has voted.');
    expect(await rejectionOf(() => closeVote(open, turnAfter(open, quest)))).toEqual(refusal);
    expect(await rejectionOf(async () => closeVote(await dropped('4'), turnAfter(open, connectFour)))).toEqual(refusal);
  });
});

describe('a hint', async () => {
  it('is counted for its seat and shown to all, and leaves the decision open', async () => {
    const match = await dropped('4');
    const hinted = takeHint(takeHint(match, 1), 1);
    expect(viewMatch(hinted, connectFour, null, [])).toMatchObject({ hints: [0, 2], decision: match.decision });
    expect(eventsOf(hinted).at(-1)).toEqual({ n: 3, type: 'hint', seat: 1 });
  });
});

describe('the view of a match', async () => {
  it('holds what clients draw, and leaves out whatever does not apply', async () => {
    expect(JSON.parse(JSON.stringify(viewMatch(newMatch(teaParty, 2), teaParty, null, [0, 1])))).toEqual({
      number: 1,
      decision: 1,
      waiting: [{ seat: 0, moves: [{ type: 'spin' }] }],
      view: { hands: [[], []], turn: 0, discarding: false, out: [] },
      events: [],
      outcome: null,
    });
  });

  it('offers undo only to the askers who have a move to take back', async () => {
    expect(viewMatch(await dropped(''), connectFour, null, [0, 1]).undo).toBeUndefined();
    expect(viewMatch(await dropped('4'), connectFour, null, [0, 1]).undo).toEqual([0]);
    expect(viewMatch(await dropped('44'), connectFour, null, [0, 1]).undo).toEqual([0, 1]);
    expect(viewMatch(await dropped('44'), connectFour, null, [1]).undo).toEqual([1]);
  });
});
