import { describe, expect, it } from 'vitest';
import type { MatchState } from '../../../server/engine/match/match.ts';
import { answerRequest, requestRewind, rewind } from '../../../server/engine/match/takebacks.ts';
import { viewMatch } from '../../../server/engine/match/view.ts';
import type { Direction } from '../../../shared/protocol/room.ts';
import { gameOf } from '../../support/games.ts';
import { dropped, eventsOf, newMatch, rejectionOf, turnAfter } from './matches.ts';

const game = gameOf('connect-four');
const illegal = (message: string) => expect.objectContaining({ code: 'illegal', message, key: expect.any(String) });
const go = (match: MatchState, direction: Direction, seats: number[]) =>
  rewind(match, direction, seats, turnAfter(match, game));
const ask = (match: MatchState, direction: Direction, seat: number) =>
  requestRewind(match, direction, seat, turnAfter(match, game));
const answer = (match: MatchState, seat: number, accept: boolean) =>
  answerRequest(match, seat, accept, turnAfter(match, game));

describe('undo and redo', async () => {
  it.each([
    ['after the reply', '4453', [0], '44'],
    ['before the reply', '445', [0], '44'],
    ['as Black', '445', [1], '4'],
    ['with both seats', '4453', [0, 1], '445'],
    ['after winning', '1212121', [0], '121212'],
    ['after losing', '1212121', [1], '12121'],
  ])("go to the asker's own turn and back again %s", async (_, moves, seats, before) => {
    const undone = await go(await dropped(moves), 'undo', seats);
    expect(viewMatch(undone, game, null, seats)).toMatchObject({ view: { moves: before, line: [] }, outcome: null });
    expect((await go(undone, 'redo', seats)).position.state).toEqual((await dropped(moves)).position.state);
  });

  it('go all the way to the empty board and forward again, never using a decision twice', async () => {
    const stages = [await dropped('44536217')];
    for (const direction of ['undo', 'redo'] as const) {
      for (let step = 0; step < 4; step++) stages.unshift(await go(stages[0] as MatchState, direction, [0]));
      expect(await rejectionOf(() => go(stages[0] as MatchState, direction, [0]))).toEqual(
        illegal(`There is no move of yours to ${direction}.`),
      );
    }
    expect(stages[4]?.position.state).toEqual({ moves: '', undone: '44536217' });
    expect(stages[0]?.position.state).toEqual({ moves: '44536217', undone: '' });
    expect(new Set(stages.map(({ decision }) => decision)).size).toBe(9);
  });

  it('lose the redo line to a new move, even the same one', async () => {
    const undone = await go(await dropped('4453'), 'undo', [0]);
    expect(viewMatch(undone, game, null, [0]).redo).toEqual([0]);
    expect(viewMatch(await dropped('5', undone), game, null, [0]).redo).toBeUndefined();
  });

  it("cannot take back only the other player's move", async () => {
    expect(await rejectionOf(async () => go(await dropped('4'), 'undo', [1]))).toEqual(
      illegal('There is no move of yours to undo.'),
    );
  });

  it.each(['tea-party', 'quest'] as const)('do not exist in %s, where they would show the dice', async (id) => {
    const match = newMatch(gameOf(id), 2);
    expect(await rejectionOf(() => rewind(match, 'undo', [0], turnAfter(match, gameOf(id))))).toEqual(
      illegal(`Moves cannot be taken back in ${gameOf(id).title}.`),
    );
  });
});

describe('a takeback request', async () => {
  const match = await dropped('445');
  const asked = ask(match, 'undo', 0);

  it('changes nothing until it is answered', async () => {
    expect(asked).toEqual({ ...match, request: { type: 'undo', seat: 0 } });
  });

  it('is carried out for the asker when granted', async () => {
    const granted = await answer(asked, 1, true);
    expect(granted).toMatchObject({
      position: { state: { moves: '44' } },
      request: undefined,
      decision: match.decision + 1,
    });
    expect(eventsOf(granted).at(-1)).toMatchObject({ type: 'undo', seat: 0 });
  });

  it('leaves the position and the decision when declined', async () => {
    const declined = await answer(asked, 1, false);
    expect(declined).toMatchObject({ position: match.position, request: undefined, decision: match.decision });
    expect(eventsOf(declined).at(-1)).toMatchObject({ type: 'declined', seat: 1 });
  });

  it('lapses when a move is made', async () => {
    expect(await rejectionOf(async () => answer(await dropped('3', asked), 1, true))).toEqual(
      illegal('There is no request to answer.'),
    );
  });

  it('is refused while another waits, or when it could not be carried out', async () => {
    expect(await rejectionOf(() => ask(asked, 'undo', 1))).toEqual(
      illegal('A request is already waiting for its answer.'),
    );
    expect(await rejectionOf(() => ask(match, 'redo', 0))).toEqual(illegal('There is no move of yours to redo.'));
  });
});
