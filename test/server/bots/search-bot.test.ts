import { describe, expect, it } from 'vitest';
import { assets } from '../../../server/assets.ts';
import { seededDice } from '../../../server/chance.ts';
import type { Dice, GameDefinition, Typed } from '../../../server/engine/definition.ts';
import type { AnyDefinition } from '../../../server/engine/game.ts';
import { awaitedIn, startingAt } from '../../../server/engine/position.ts';
import { allowanceOf, search } from '../../../server/engine/search/index.ts';
import { pluginInThread } from '../../../server/plugins/plugin.ts';
import { readDefinition } from '../../../server/plugins/read-definition.ts';
import type { Bot } from '../../../shared/games/index.ts';
import { botName } from '../../../shared/protocol/seats.ts';
import { gameOf } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';

const SEEDS = [1, 2, 3, 4, 5];

/** A game written out as its tree: a seat's choice among named moves, a roll with equal chances, or the winners. */
type Spot = { seat: number; moves: Record<string, Spot> } | { roll: Spot[] } | { winners: number[] };
const won = (...winners: number[]): Spot => ({ winners });
const choice = (seat: number, moves: Record<string, Spot>): Spot => ({ seat, moves });
const chance = (wins: number, of: number, win = won(0), loss = won(1)): Spot => ({
  roll: Array.from({ length: of }, (_, face) => (face < wins ? win : loss)),
});
const rolled = (spot: Spot, dice: Dice): Spot =>
  'roll' in spot ? rolled(spot.roll[dice(spot.roll.length)], dice) : spot;

const treeGame = (changes: object = {}) =>
  counting({
    open: true,
    waiting: (spot: Spot) =>
      'moves' in spot ? [{ seat: spot.seat, moves: Object.keys(spot.moves).map((type) => ({ type })) }] : [],
    play: (spot: Spot, _seat: number, { type }: Typed, dice: Dice) => ({
      state: 'moves' in spot && rolled(spot.moves[type], dice),
    }),
    outcome: (spot: Spot) => ('winners' in spot ? spot : null),
    ...changes,
  });

/** What the bot plays with each of the seeds, by way of a plug-in's runner. */
function choices(definition: GameDefinition, state: unknown, { seats = 2, out = [] as number[], level = 2 } = {}) {
  const { runner } = pluginInThread(readDefinition(definition));
  const { position, facts } = runner.open({ version: 1, seats, out, steps: 0, state });
  const task = { position, ...facts.waiting[0], bot: { kind: 'search', level } as Bot };
  return [...new Set(SEEDS.map((entropy) => runner.chooseMove(task, { assets, entropy }).move.type))];
}

describe('in a small game it finds the right move', () => {
  const guess = (right: string) => choice(0, { heads: won(1), tails: won(1), [right]: won(0) });
  it.each<[string, Spot, object?, object?]>([
    ['by the odds, and not by the luckiest roll', choice(0, { wrong: chance(1, 6), right: chance(4, 6) })],
    ['where a sure draw beats a poor gamble', choice(0, { wrong: chance(1, 4), right: won() })],
    ['where a good gamble beats a sure draw', choice(0, { wrong: won(), right: chance(3, 4) })],
    [
      'where its next choice can follow the roll',
      choice(0, { wrong: chance(3, 4), right: { roll: [guess('heads'), guess('tails')] } }),
    ],
    [
      'where it moves twice in a row',
      choice(0, {
        wrong: choice(1, { a: won(0), b: won(0), c: won() }),
        right: choice(0, { a: won(1), b: won(1), c: won(0) }),
      }),
    ],
    [
      'where each of three seats plays for itself',
      choice(0, { wrong: choice(1, { a: won(0), b: won(1) }), right: choice(1, { a: chance(1, 2), b: won(2) }) }),
      { seats: 3 },
    ],
    ['where it can win alone or with another', choice(0, { wrong: won(0, 1), right: won(0) }), { seats: 3 }],
    [
      'where the other seat is on its side',
      choice(0, { wrong: chance(3, 4, won(0, 1), won()), right: choice(1, { a: won(), b: won(), c: won(0, 1) }) }),
      {},
      { cooperative: true },
    ],
    [
      'where it plays alone',
      choice(0, { wrong: chance(1, 4, won(0), won()), right: chance(3, 4, won(0), won()) }),
      { seats: 1 },
    ],
    [
      'where a seat that has resigned moves at random',
      choice(0, {
        wrong: chance(1, 2),
        right: choice(2, { a: won(0), b: won(0), c: won(0), d: won(0), e: won(2, 1) }),
      }),
      { seats: 3, out: [2] },
    ],
    ['that wins soonest', choice(0, { wrong: choice(1, { a: choice(0, { a: won(0) }) }), right: won(0) })],
    [
      'that loses latest',
      choice(0, {
        wrong: choice(1, { a: won(1) }),
        right: choice(1, { a: choice(0, { a: choice(1, { a: won(1) }) }) }),
      }),
    ],
    ['where the game throws after another', choice(0, { wrong: choice(1, { a: { roll: [] } }), right: chance(1, 2) })],
  ])('%s', (_name, spot, table, changes) => {
    expect(choices(treeGame(changes), spot, table)).toEqual(['right']);
  });
});

it('plays a game that changes its state in place, as a server lets it', () => {
  const nim = counting({
    open: true,
    waiting: ({ left, seat }: { left: number; seat: number }) =>
      left > 0 ? [{ seat, moves: ['1', '2', '3'].slice(0, left).map((type) => ({ type })) }] : [],
    play: (state: { left: number }, seat: number, { type }: Typed) => ({
      state: Object.assign(state, { left: state.left - Number(type), seat: 1 - seat }),
    }),
    outcome: ({ left, seat }: { left: number; seat: number }) => (left > 0 ? null : { winners: [1 - seat] }),
  });
  expect(choices(nim, { left: 10, seat: 0 })).toEqual(['2']);
});

describe('in a game that random play never ends', () => {
  type Army = { pieces: number[]; seat: number; threat?: boolean; winner?: number };
  const shuffles = (count: number) => Array.from({ length: count }, (_, piece) => ({ type: 'shuffle', piece }));
  /** A seat has a move for each of its pieces. The first move of all may be one of `openings`. */
  const endless = (openings: string[]) =>
    counting({
      open: true,
      waiting: ({ pieces, seat, threat }: Army) => {
        const special = threat === undefined ? openings : threat ? ['mate'] : [];
        return [{ seat, moves: [...shuffles(pieces[seat]), ...special.map((type) => ({ type }))] }];
      },
      play: ({ pieces, threat }: Army, seat: number, { type }: Typed) => ({
        state: {
          pieces: type === 'capture' ? [pieces[0], pieces[1] - 8] : pieces,
          seat: 1 - seat,
          threat: threat === undefined && openings.includes('guard') && type !== 'guard',
          ...(type === 'mate' && { winner: seat }),
        },
      }),
      outcome: ({ winner }: Army) => (winner === undefined ? null : { winners: [winner] }),
    });

  it.each([
    ['takes a win at once', ['capture', 'mate'], 1],
    ['stops a win at once', ['capture', 'guard'], 2],
    ['leaves the opponent fewer moves', ['capture'], 2],
  ])('it %s', (_name, openings, level) => {
    expect(choices(endless(openings), { pieces: [30, 30], seat: 0 }, { level })).toEqual([openings.at(-1)]);
  });

  const task = (game: GameDefinition) => {
    const state = { pieces: [30, 30], seat: 0 };
    return { position: startingAt(game as AnyDefinition, 2, state), ...game.waiting(state)[0] };
  };

  it.each([1, 2])('it stops at the count of level %i', (level) => {
    const [game, allowance] = [endless([]), allowanceOf({ level })];
    const { visited } = search(game as AnyDefinition, task(game), allowance, seededDice(1), () => 0);
    expect(visited).toBeGreaterThanOrEqual(allowance.steps);
    expect(visited).toBeLessThan(allowance.steps + 10);
  });

  it.each([1, 100, 5000])('it answers within a move of its time, when a move takes %i ms', (moveMs) => {
    const rules = endless([]);
    let now = 0;
    const game: typeof rules = { ...rules, play: (...args) => ((now += moveMs), rules.play(...args)) };
    const { move } = search(game as AnyDefinition, task(game), { steps: 1e9, ms: 1000 }, seededDice(1), () => now);
    expect(move.type).toBe('shuffle');
    expect(now).toBeLessThanOrEqual(1000 + 2 * moveMs);
  });
});

describe('in the built-in games', () => {
  it.each([
    ['takes a win', '121212', [1]],
    ['blocks one', '12121', [1]],
    ['makes two threats at once', '3344', [2, 5]],
  ])('it %s at Connect Four', (_name, moves, columns) => {
    const { runner, builtIn } = gameOf('connect-four');
    const { position, facts } = runner.open(startingAt(builtIn!, 2, { moves, undone: '' }));
    const task = { position, ...facts.waiting[0], bot: { kind: 'search', level: 2 } as const };
    const { move } = runner.chooseMove(task, { assets, entropy: 1 });
    expect(columns).toContain((move as { column: number }).column);
  });

  it('it plays Tea Party to the end', () => {
    const { runner } = gameOf('tea-party');
    const dice = seededDice(1);
    let { position, facts } = runner.setUp({ seats: 3, options: {}, hostName: '' }, dice);
    while (!facts.outcome) {
      const [turn] = facts.waiting;
      const { move } = runner.chooseMove(
        { position, ...turn, bot: { kind: 'search', level: 1 } },
        { assets, entropy: 1 },
      );
      expect(turn.moves).toContainEqual(move);
      ({ position, facts } = runner.step(
        { position, awaited: awaitedIn(facts) },
        { type: 'move', seat: turn.seat, move },
        dice,
      ));
    }
    expect(facts.outcome.winners).toHaveLength(1);
  });
});

describe('who has it', () => {
  const plugin = (changes: object) => pluginInThread(readDefinition(counting(changes)));
  const first = ({ moves }: { moves: Typed[] }) => moves[0];

  it.each([
    ['an open game', { open: true }, ['search', 'random']],
    ['one with a bot of its own', { open: true, bots: { keen: first } }, ['keen', 'search', 'random']],
    ['not a game with secrets', {}, ['random']],
    ['not one with moves too many to list', { open: true, moveSchemas: { count: {} }, timeOut() {}, resign() {} }, []],
    ['not one with votes', { open: true, votes: { hasBallot() {}, close() {} } }, ['random']],
  ])('%s', (_name, changes, kinds) => {
    const { plugin: info, schemas } = plugin(changes);
    expect(info?.bots).toEqual(kinds);
    expect(schemas.bot.safeParse({ kind: 'search', level: 1 }).success).toBe(kinds.some((kind) => kind === 'search'));
  });

  it('takes levels 1 to 3, and 2 if none is given', () => {
    const { bot } = plugin({ open: true }).schemas;
    const names = [0, 1, undefined, 3, 4, 1.5].map((level) => bot.safeParse({ kind: 'search', level }).data);
    expect(names.map((each) => each && botName(each))).toEqual([
      ...[undefined, 'Rookie bot', 'Thinker bot', 'Mastermind bot'],
      ...[undefined, undefined],
    ]);
  });

  it("leaves a game's own bot of that name as it is", () => {
    const own = treeGame({ bots: { search: first } });
    expect(pluginInThread(own).schemas.bot.parse({ kind: 'search', level: 9 })).toEqual({ kind: 'search' });
    expect(choices(own, choice(0, { own: won(1), right: won(0) }))).toEqual(['own']);
  });
});
