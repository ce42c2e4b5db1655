import { describe, expect, it } from 'vitest';
import { dealGroups } from '../../../../server/games/last-laugh/groups.ts';
import type { State } from '../../../../server/games/last-laugh/state.ts';
import { bestAnswers } from '../../../../shared/games/last-laugh/best-answers.ts';
import { manifest } from '../../../../shared/games/last-laugh/manifest.ts';
import prompts from '../../../../shared/games/last-laugh/prompts.messages.ts';
import {
  asHost,
  asWatcher,
  awaited,
  dice,
  game,
  play,
  playOut,
  resign,
  resultOf,
  start,
  timeOut,
  vote,
  write,
} from './table.ts';
import { twinOf } from './twin.ts';

const SIZES = Array.from({ length: 28 }, (_, place) => place + 3);
const pointsOf = (state: State) => resultOf(state).answers.map((answer) => answer && answer.points);
const groupOf = (state: State) => state.groups[state.showing].seats;
const promptsOf = ({ groups, deck }: State) => [...groups.map(({ prompt }) => prompt), ...deck];

describe('the deal', () => {
  it.each(SIZES)('puts %i players in even groups, none of which the round before had', (size) => {
    const seats = [...Array(size).keys()];
    for (let match = 0; match < 10; match++) {
      const rounds: number[][][] = [];
      while (rounds.length < (size < 6 ? 5 : 3)) {
        const groups = dealGroups(seats, rounds, dice);
        const sizes = groups.map(({ length }) => length);
        expect(groups).toHaveLength(Math.min(6, Math.floor(size / 2)));
        expect(groups.flat().sort((one, other) => one - other)).toEqual(seats);
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
        const repeated = groups.filter((group) => rounds.at(-1)?.map(String).includes(String(group)));
        expect(repeated).toHaveLength(size === 3 && rounds.length > 0 ? 1 : 0);
        rounds.push(groups);
      }
    }
  });

  it.each([
    [3, 5, 5],
    [5, 5, 10],
    [6, 3, 9],
    [30, 3, 18],
  ])('gives %i players %i rounds and %i different prompts', (size, rounds, count) => {
    const { results, ...view } = game.view(playOut(start(size)).at(-1), null);
    expect([view.rounds, new Set(results.map(({ prompt }) => prompt.id)).size]).toEqual([rounds, count]);
  });

  it('has prompts that are all different, and no longer than a host’s may be', () => {
    const texts = Object.values(prompts);
    expect(new Set(texts).size).toBe(texts.length);
    expect(texts.filter(({ length }) => length > manifest.phrases.maxLength)).toEqual([]);
  });

  it.each([
    [40, true, 12],
    [40, false, 6],
    [2, true, 2],
    [2, false, 2],
    [0, true, 0],
  ])('takes from a room’s %i prompts, with only %s, %i of the twelve', (length, only, taken) => {
    const list = Array.from({ length }, (_, place) => `Ours ${place}`);
    const dealt = promptsOf(start(8, 'steady', { list: [...list, ...list], only }));
    expect(new Set(dealt.map(({ text }) => text)).size).toBe(12);
    expect(dealt.filter(({ id, text }) => !id && list.includes(text))).toHaveLength(taken);
  });
});

describe('an answer', () => {
  const whyNot = (text: string, draft?: boolean) => game.whyNot(start(3), 0, { type: 'answer', text, draft });

  it('has up to 80 characters as a reader counts them, and is one line that can be seen', () => {
    expect([whyNot('👩‍👩‍👧'.repeat(80)), whyNot(' ', true)]).toEqual([undefined, undefined]);
    expect([whyNot('a'.repeat(81)), whyNot(' \u200b'), whyNot('a\nb', true)]).toMatchObject(
      ['phrase-too-long', 'phrase-empty', 'phrase-controls'].map((key) => ({ key })),
    );
  });

  it('is handed in as it was drafted when time is up, after a moment for the last keys', () => {
    let state = play(start(3), 0, { type: 'answer', text: 'Half a', draft: true });
    state = play(play(state, 1, { type: 'answer', text: 'Oops', draft: true }), 1, {
      type: 'answer',
      text: '',
      draft: true,
    });
    state = play(timeOut(state), 2, { type: 'answer', text: '  Just  in time', draft: true });
    expect(game.view(state, 2)).toMatchObject({ phase: 'writing', closing: true, yourText: 'Just in time' });
    expect(game.view(timeOut(state), null).answers.toSorted()).toEqual(['Half a', 'Just in time']);
  });

  it('can be taken back while others write', () => {
    const state = play(start(3), 0, { type: 'answer', text: 'First thought' });
    expect([game.extraMoves(state, 0), game.extraMoves(state, 1)]).toEqual([[{ type: 'take-back' }], []]);
    expect(awaited(play(state, 0, { type: 'take-back' }))).toEqual([0, 1, 2]);
  });

  it('is shown in any place, whoever wrote it', () => {
    const firsts = Array.from({ length: 30 }, () => game.view(write(start(3)), null).answers[0]);
    expect(new Set(firsts).size).toBe(3);
  });
});

describe('a vote', () => {
  it('is for everyone outside the group, and scores each answer its rounded percentage', () => {
    const voting = write(start(8));
    const [group, voters] = [groupOf(voting), awaited(voting)];
    expect([...group, ...voters].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    const state = vote(voting, 0, 1, 1, 0, 1, 1);
    const [first, second] = resultOf(state).answers;
    expect(first).toMatchObject({ voters: [voters[0], voters[3]], votes: 2, points: 33 });
    expect([first.text, state.scores[second.writers[0]]]).toEqual([`Answer ${first.writers[0]}`, 67]);
  });

  it('counts twice in the last round, and the most points win', () => {
    const end = playOut(start(8)).at(-1);
    for (const { round, answers } of end.results)
      for (const { share, points } of answers) expect(points).toBe(round === 2 ? 2 * share : share);
    expect(game.outcome(end).winners.map((seat) => end.scores[seat])).toContain(Math.max(...end.scores));
    expect(game.outcome({ ...end, scores: [1, 9, 0, 9, 2, 9, 0, 0], out: [5] })).toEqual({ winners: [1, 3] });
  });

  it('takes in the members of an only group, never for their own answer', () => {
    const state = write(start(3));
    for (const { seat, moves } of game.waiting(state)) {
      const own = { type: 'vote' as const, answer: game.view(state, seat).yourAnswer };
      expect([moves.length, game.whyNot(state, seat, own)]).toMatchObject([2, { key: 'own-answer' }]);
      expect(moves).not.toContainEqual(own);
    }
    expect(awaited(state)).toEqual([0, 1, 2]);
  });

  it('can be changed until it ends', () => {
    const voting = write(start(4));
    const changed = play(vote(voting, 0), awaited(voting)[0], { type: 'vote', answer: 1 });
    expect(pointsOf(vote(changed, 1))).toEqual([0, 100]);
  });

  it('shows as one the answers that differ only in case or spacing, and pays each writer', () => {
    const voting = write(start(3), (seat) => ['Große Eis Creme', 'GROSSE eiscreme', 'Soup'][seat]);
    const same = voting.answers.findIndex(({ writers }) => writers.length === 2);
    expect(vote(voting, 1 - same, 1 - same, same).scores).toEqual([33, 33, 67]);
  });

  it('gives 50 for a lone answer without asking, and to each answer if nobody votes', () => {
    expect(write(start(3), () => 'Soup')).toMatchObject({ phase: 'result', scores: [50, 50, 50] });
    expect(timeOut(timeOut(play(start(8), 4, { type: 'answer', text: 'Soup' }))).scores).toEqual([
      0, 0, 0, 0, 50, 0, 0, 0,
    ]);
    expect(pointsOf(timeOut(write(start(30))))).toEqual([50, 50, 50, 50, 50]);
  });

  it('is left out where nobody wrote', () => {
    expect(timeOut(timeOut(start(8)))).toMatchObject({ phase: 'writing', round: 1, results: [] });
  });
});

describe('a watcher', () => {
  it('has one vote, like a player', () => {
    let state = asWatcher(write(start(4)), 'w', { type: 'vote', answer: 1 });
    state = asWatcher(state, 'w', { type: 'vote', answer: 0 });
    expect(game.audience.chosen(state)).toEqual({ w: { type: 'vote', answer: 0 } });
    expect(resultOf(vote(state, 1, 1)).answers[0]).toMatchObject({ voters: [], votes: 1, points: 33 });
  });

  it('who follows the match has a last call once the players are done, until they let a vote go by', () => {
    const called = vote(write(asWatcher(start(4, 'untimed'), 'w', { type: 'ready' })), 0, 0);
    expect([called.phase, game.timeLimit(called)]).toEqual(['voting', 6]);
    const voted = asWatcher(called, 'w', { type: 'vote', answer: 1 });
    expect(pointsOf(voted)).toEqual([67, 33]);
    expect(vote(timeOut(voted), 0, 0).phase).toBe('voting');
    expect(vote(timeOut(timeOut(called)), 0, 0).phase).toBe('result');
  });
});

describe('an answer that the host hides', () => {
  it('is gone from the match, and those who chose it vote again', () => {
    const voting = write(start(18));
    const { text, writers } = voting.answers[0];
    const hidden = asHost(asWatcher(vote(voting, 0, 1), 'w', { type: 'vote', answer: 0 }), { type: 'hide', answer: 0 });
    expect([game.view(hidden, null).votes, awaited(hidden)[0]]).toEqual([1, awaited(voting)[0]]);
    const state = timeOut(hidden);
    expect([pointsOf(state), state.scores[writers[0]]]).toEqual([[null, 100, 0], 0]);
    expect(JSON.stringify(state)).not.toContain(`"${text}"`);
  });

  it('leaves its only rival with 50', () => {
    expect(pointsOf(asHost(vote(write(start(8)), 0, 1), { type: 'hide', answer: 1 }))).toEqual([50, null]);
  });

  it('loses the points that it had been given', () => {
    const scored = vote(write(start(4)), 0, 1);
    const state = asHost(scored, { type: 'hide', answer: 0 });
    expect([pointsOf(state), state.scores.toSorted()]).toEqual([
      [null, 50],
      [0, 0, 0, 50],
    ]);
    expect(JSON.stringify(state)).not.toContain(resultOf(scored).answers[0].text);
  });
});

describe('a player who leaves', () => {
  it('is not waited for, and is in no later group', () => {
    const states = playOut(resign(start(6), 2));
    expect(states.flatMap(awaited)).not.toContain(2);
    expect(states.at(-1).earlier[1].flat().sort()).toEqual([0, 1, 3, 4, 5]);
  });

  it('leaves their answer up, since its going would name them', () => {
    const voting = write(start(8));
    expect(game.view(resign(voting, groupOf(voting)[0]), null).answers).toEqual(game.view(voting, null).answers);
  });

  it('ends the match if one is left, which then holds nothing that was never shown', () => {
    const state = play(start(3, 'steady', { list: ['Private'], only: true }), 0, { type: 'answer', text: 'Unseen' });
    const end = resign(resign(state, 1), 2);
    expect(game.outcome(end)).toEqual({ winners: [0] });
    expect(JSON.stringify(end)).not.toMatch(/Private|Unseen/);
  });
});

it.each([3, 5, 8, 30])('shows %i players and the watchers the same whatever the secrets of others are', (size) => {
  const shown = (state: State, seat: number | null) => [
    game.view(state, seat),
    game.waiting(state).find((each) => each.seat === seat),
    seat !== null && game.extraMoves(state, seat),
    [game.host.moves(state), game.audience.moves(state), game.timeLimit(state), game.absence.phase(state)],
  ];
  for (const state of playOut(start(size))) {
    for (const seat of [null, 0, size - 1]) expect(shown(twinOf(state, seat), seat)).toEqual(shown(state, seat));
  }
});

it('counts as best the answers that won their votes, the clearest first', () => {
  const first = vote(write(start(8)), 0, 0, 0, 0, 1, 1);
  const second = vote(timeOut(first), 1, 1, 1, 1, 1, 1);
  const unvoted = timeOut(timeOut(second));
  expect(bestAnswers(unvoted.results, 5).map(({ share }) => share)).toEqual([100, 67]);
});
