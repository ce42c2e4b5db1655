import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../server/chance.ts';
import wolves from '../../../../server/games/wolves-at-the-door/index.ts';
import type { State } from '../../../../server/games/wolves-at-the-door/state.ts';
import { deedsOf } from '../../../../shared/games/wolves-at-the-door/deeds.ts';
import { moveNaming } from '../../../../shared/games/wolves-at-the-door/naming.ts';
import { twinOf } from './twin.ts';
import {
  answering,
  dealt,
  firstNight,
  offers,
  phases,
  play,
  playedAtRandom,
  resign,
  targets,
  timeOut,
} from './village.ts';

const night = firstNight('wwshvvvv');
const day = timeOut(night);
const out = ({ alive }: State) => [...alive.keys()].filter((seat) => !alive[seat]);
const awaited = (state: State) => wolves.waiting(state).map(({ seat }) => seat);
const secrets = (state: State, seat: number) => wolves.view(state, seat).secrets;
const sizes = Array.from({ length: 20 }, (_, place) => place + 5);

describe('the deal', () => {
  it('has the wolves and the healer that the size calls for, and one seer', () => {
    const counts = (role: string) =>
      sizes.map((seats) => dealt(seats, seededDice(seats)).roles.filter((each) => each === role).length).join('');
    expect(counts('wolf')).toBe('11222223333334444444');
    expect(counts('healer')).toBe('00111111111111111111');
    expect(counts('seer')).toBe('1'.repeat(20));
  });

  it('can make any seat the wolf', () => {
    const dice = seededDice(1);
    expect(new Set(Array.from({ length: 60 }, () => dealt(5, dice).roles.indexOf('wolf'))).size).toBe(5);
  });

  it('is followed by the first night once everyone is ready', () => {
    const ready = (state: State, seat: number) => play(state, seat, { type: 'ready' });
    const four = [0, 1, 2, 3].reduce(ready, dealt(5, seededDice(1)));
    expect(wolves.view(four, null)).toMatchObject({ phase: 'roles', ready: [0, 1, 2, 3] });
    expect(ready(four, 4)).toMatchObject({ phase: 'night', round: 1 });
  });
});

describe('a night', () => {
  it('waits for every living player, and lets each change their choice', () => {
    expect(awaited(night)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    const chosen = answering(night, '4444544.');
    for (const seat of [0, 2, 3, 4]) expect(offers(chosen, seat)).toEqual(offers(night, seat));
    expect(out(answering(chosen, '66.....4'))).toEqual([6]);
  });

  it('offers nobody themselves, and a wolf no wolf', () => {
    expect(targets(night, 0)).toEqual([2, 3, 4, 5, 6, 7]);
    expect(targets(night, 4)).toEqual([0, 1, 2, 3, 5, 6, 7]);
  });

  it('takes a pick that the role rules out as an answer that does nothing', () => {
    const pick = (state: State, seat: number, target: number) =>
      play(state, seat, moveNaming(target, offers(state, seat))!);
    const picked = pick(night, 0, 1);
    expect([secrets(picked, 0)?.choice, awaited(picked).includes(0)]).toEqual(['abstain', false]);
    expect(out(timeOut(picked))).toEqual([]);
    expect(out(timeOut(pick(picked, 0, 4)))).toEqual([4]);
    const healedTwice = pick(phases(night, '44.4', ''), 3, 4);
    expect(out(phases(healedTwice, '44'))).toEqual([4]);
  });

  it('lets nobody abstain who may choose anyone', () => {
    const mayAbstain = (seat: number) => offers(night, seat).some(({ type }) => type === 'abstain');
    expect([...night.roles.keys()].filter(mayAbstain)).toEqual([0, 1]);
  });

  it("shows wolves each other's choices", () => {
    expect(secrets(answering(night, '45'), 0)).toEqual({ choice: 4, pack: [{ seat: 1, choice: 5 }] });
  });

  it('takes whoever most wolves chose, and has the dice settle a tie', () => {
    expect(out(phases(firstNight('wwwshvvvvvvv'), '677666.6666'))).toEqual([7]);
    const tied = answering(night, '45');
    expect([0, 1].map((roll) => out(timeOut(tied, () => roll)))).toEqual([[4], [5]]);
  });

  it('takes nobody if no wolf chose', () => {
    expect(phases(night, '..445444')).toMatchObject({ phase: 'day', story: [{ type: 'night', out: null }] });
  });

  it("spares the healer's choice, which cannot be the same the next night", () => {
    const second = phases(night, '44.4', '');
    expect(out(second)).toEqual([]);
    expect(targets(second, 3)).toEqual([0, 1, 2, 5, 6, 7]);
    expect(targets(phases(second, '55.6', ''), 3)).toContain(4);
  });

  it('tells the seer of their last choice, and only in the morning', () => {
    const changed = answering(answering(night, '..4'), '..0');
    expect(secrets(changed, 2)?.visions).toEqual([]);
    expect(secrets(phases(changed, '', '', '..5'), 2)?.visions).toEqual([
      { seat: 0, isWolf: true },
      { seat: 5, isWolf: false },
    ]);
  });
});

describe('a day', () => {
  it('shows who was taken with their role, and each vote as it is cast or changed', () => {
    const voted = answering(answering(phases(night, '22'), '4..0'), '5...-');
    expect(wolves.view(voted, null)).toMatchObject({
      roles: [null, null, 'seer', null, null, null, null, null],
      votes: [5, null, null, 0, 'abstain', null, null, null],
    });
  });

  it.each([
    ['the most votes', '4400000-', [0]],
    ['a tie', '444-000-', []],
    ['as many abstentions', '4000---5', []],
    ['seats that ran out of time, which abstain', '..000', []],
    ['more votes than abstentions', '45000..6', [0]],
  ])('ends with %s', (_, votes, expected) => {
    const after = phases(day, votes);
    expect([after.phase, after.round, out(after)]).toEqual(['night', 2, expected]);
  });
});

describe('the end', () => {
  const small = firstNight('wsvvv');

  it('is a win for the whole village when no wolf is left', () => {
    expect(wolves.outcome(phases(small, '1', '2.000'))).toEqual({ winners: [1, 2, 3, 4] });
  });

  it('is a win for all the wolves once they are as many as the rest', () => {
    const late = phases(night, '22', '40.00000', '.3', '.4..5444', '.5');
    expect(wolves.outcome(late)).toBeNull();
    expect(wolves.outcome(phases(late, '.6....76'))).toEqual({ winners: [0, 1] });
  });

  it('has no winners after three days and nights running with nobody out', () => {
    const quiet = (state: State, count: number) => phases(state, ...Array<string>(count).fill(''));
    for (const start of [night, phases(night, '44'), timeOut(resign(night, 7))]) {
      expect(wolves.outcome(quiet(start, 5))).toBeNull();
      expect(wolves.outcome(quiet(start, 6))).toEqual({ winners: [] });
    }
  });

  it('shows every role and every night', () => {
    const shown = wolves.view(phases(night, '4404', '1.000000', '.515', '..111111'), null);
    expect(shown.roles).toEqual(night.roles);
    expect(deedsOf(shown, 2)).toEqual([
      { type: 'hunted', wolves: [1], target: 5 },
      { type: 'saw', seat: 2, target: 1, isWolf: true },
      { type: 'healed', seat: 3, target: 5, saved: true },
    ]);
  });

  it.each(sizes)("can be either side's with random play by %i", (seats) => {
    const dice = seededDice(seats);
    const sides = new Set<unknown>();
    for (let match = 0; match < 300 && !(sides.has('village') && sides.has('wolves')); match++)
      sides.add(wolves.view(playedAtRandom(seats, dice), null).ending?.side);
    expect([...sides]).toEqual(expect.arrayContaining(['village', 'wolves']));
  });
});

describe('a seat that resigns', () => {
  it('is out and shown, and does not win, even if it was out before', () => {
    const state = resign(resign(phases(night, '44'), 4), 5);
    expect(wolves.view(state, null).roles[5]).toBe('villager');
    expect(wolves.outcome(resign(resign(state, 0), 1))).toEqual({ winners: [2, 3, 6, 7] });
  });

  it('has those who voted for it vote again, in the same time', () => {
    const step = wolves.resign!(answering(day, '7750'), 7, seededDice(1));
    expect([awaited(step.state), step.sameDecision]).toEqual([[0, 1, 4, 5, 6], true]);
  });

  it('closes a phase that waited only for it, and is not taken as well', () => {
    expect(resign(answering(night, '7745544'), 7).story).toMatchObject([{ type: 'left' }, { out: null }]);
  });
});

describe('guesses', () => {
  const guess = (state: State, seat: number, suspects: number[]) =>
    suspects.reduce((sofar, suspect) => play(sofar, seat, { type: 'guess', seat: suspect }), state);
  const taken = phases(night, '44');

  it('are one for each wolf that is left, and can be taken back', () => {
    expect(wolves.view(guess(taken, 4, [5, 6, 7]), 4).suspects).toEqual([6, 7]);
    expect(wolves.view(guess(taken, 4, [5, 6, 5]), 4).suspects).toEqual([6]);
  });

  it('stand once their suspect is out, and are mentioned at the end', () => {
    const oneLeft = phases(guess(taken, 4, [0]), '1000.000', '.5');
    expect(offers(oneLeft, 0)).toEqual([]);
    const guessed = guess(guess(oneLeft, 4, [6, 1]), 5, [7]);
    const watched = [1, 2].reduce(
      (state, seat) => wolves.audience!.play(state, `w${seat}`, { type: 'guess', seat }, seededDice(1)).state,
      guessed,
    );
    expect(wolves.view(phases(watched, '..11..11'), null).ending).toMatchObject({
      guessers: [{ seat: 4, right: 2, wrong: 0 }],
      watchers: { guessed: 2, right: 1 },
    });
  });
});

it.each([
  ['quick', 20, 90],
  [undefined, 40, 180],
  ['relaxed', 60, 300],
  ['untimed', 'none', 'none'],
] as const)('times a night and a day at the pace %s', (pace, ...expected) => {
  const first = timeOut(dealt(5, seededDice(1), pace));
  expect([first, timeOut(first)].map(wolves.timeLimit!)).toEqual(expected);
  expect(wolves.host?.moves(first)).toEqual(pace === 'untimed' ? [{ type: 'move-on' }] : []);
});

it('shows the same to anyone after every secret that is not theirs has changed', () => {
  const state = answering(phases(night, '4405', '1.00.000'), '.516.3');
  for (const viewer of [null, ...state.roles.keys()]) {
    const twin = twinOf(state, viewer);
    expect(twin.roles).not.toEqual(state.roles);
    expect(wolves.view(twin, viewer)).toEqual(wolves.view(state, viewer));
  }
});
