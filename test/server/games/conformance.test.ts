import { describe, expect, it } from 'vitest';
import highCard from '../../../examples/high-card/game.mjs';
import { seededDice } from '../../../server/chance.ts';
import type { Dice, Game } from '../../../server/engine/game.ts';
import { gameOf } from '../../../server/games/index.ts';
import {
  closeVote,
  playMove,
  resign,
  timeOut,
  type MatchState,
  type Turn,
} from '../../../server/engine/match/match.ts';
import { makeSaveFile, parseSaveFile } from '../../../server/engine/saves/save-file.ts';
import { rewind } from '../../../server/engine/match/takebacks.ts';
import { viewMatch } from '../../../server/engine/match/view.ts';
import { builtInIds, catalog, gameIds, type GameId } from '../../../shared/games/catalog.ts';
import { gameSchemas, type Move } from '../../../shared/games/index.ts';
import { offerFor } from '../../../shared/games/offers.ts';
import { roomSchema } from '../../../shared/protocol/room.ts';
import sealedNotes from '../../fixtures/plugins/sealed-notes.js';
import { filledIn } from '../../support/moves.ts';
import { SEALED_NOTES, secretsIn, usePlugins } from '../../support/plugins.ts';
import { refusalOf } from '../match/matches.ts';

usePlugins(highCard, sealedNotes);

const PLAYS = 24;
const MOST_STEPS = 3000;

/** An engine that changes a state in place throws on a frozen one. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** One of the things that can happen next. In an `eventful` play, now and then it is something other than a move. */
function step(match: MatchState, turn: Turn, choose: Dice, eventful: boolean): MatchState {
  const { game } = turn;
  const pick = <Item>(items: Item[]) => items[choose(items.length)] as Item;
  const { seat, moves } = pick(game.waiting(match.state));
  const surprise = eventful ? choose(40) : Infinity;
  const direction = surprise % 2 ? 'undo' : 'redo';
  const other = choose(seat + 2);
  if (surprise < 1)
    return resign(match, other < seat && !game.resigned(match.state).includes(other) ? other : seat, turn);
  if (surprise < 5) return timeOut(match, turn);
  if (surprise < 15 && game.votes?.hasBallot(match.state)) return closeVote(match, turn);
  if (surprise < 15 && game.takebacks?.rewind(match.state, direction, [seat])) {
    return rewind(match, direction, [seat], turn);
  }
  const extra = surprise < 25 ? (game.extraMoves?.(match.state, seat) ?? []) : [];
  return playMove(match, seat, filledIn(game.id as GameId, pick([...moves, ...extra])), turn);
}

/** Every stage of a seeded random match. `between` stands for whatever happens to a match between two steps. */
function playOut(id: GameId, seed: number, between = (match: MatchState) => match) {
  const game = gameOf(id);
  const { minSeats, maxSeats } = catalog[id];
  const seats = minSeats + (seed % (maxSeats - minSeats + 1));
  const [dice, choose] = [seededDice(`dice ${seed}`), seededDice(`choices ${seed}`)];
  const state = game.setup({ seats, options: gameSchemas[id].options.parse({}), hostName: 'Ada', dice });
  let match: MatchState = { number: 1, decision: 1, events: [], lastEvent: 0, state };
  const stages = [frozen(match)];
  while (!game.outcome(match.state) && stages.length < MOST_STEPS) {
    match = step(between(match), { game, dice, nextDecision: match.decision + 1 }, choose, seed % 3 === 0);
    stages.push(frozen(match));
  }
  return { seats, stages, last: match };
}

const offeredIn = (game: Game, { state }: MatchState) =>
  game.waiting(state).flatMap(({ moves }) => moves.map((move) => filledIn(game.id as GameId, move)));
const distinct = (moves: Move[]) => [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
const seeds = [...Array(PLAYS).keys()];
const playsOf = new Map<GameId, ReturnType<typeof playOut>[]>();

function plays(id: GameId) {
  const known = playsOf.get(id) ?? seeds.map((seed) => playOut(id, seed));
  playsOf.set(id, known);
  return known;
}

describe.each(gameIds)('%s', (id) => {
  const game = gameOf(id);
  const turn = { game, dice: seededDice('trial'), nextDecision: -1 };
  const stages = () => plays(id).flatMap(({ seats, stages }) => stages.map((match) => ({ seats, match })));

  it('ends, with winners who sit at the table', () => {
    for (const { seats, last } of plays(id)) {
      expect(game.outcome(last.state)?.winners.every((seat) => seat >= 0 && seat < seats)).toBe(true);
    }
  });

  it('waits for somebody who has a move and has not resigned, exactly until it is over', () => {
    for (const { seats, match } of stages()) {
      const waiting = game.waiting(match.state);
      expect(waiting.length === 0).toBe(game.outcome(match.state) !== null);
      for (const { seat, moves } of waiting) {
        expect(seat).toBeLessThan(seats);
        expect(game.resigned(match.state)).not.toContain(seat);
        expect(distinct(moves).length).toBe(Math.max(1, moves.length));
      }
    }
  });

  it('accepts every move that it offers, and without secrets tells of it in an event', () => {
    for (const { match } of stages()) {
      for (const { seat, moves } of game.waiting(match.state)) {
        for (const move of moves) {
          const told = playMove(match, seat, filledIn(id, move), turn).lastEvent - match.lastEvent;
          expect(told).toBeGreaterThanOrEqual(game.open ? 1 : 0);
        }
      }
    }
  });

  it("refuses every other move, any other game's included, from every seat", () => {
    const allMoves = distinct(
      [id, ...builtInIds].flatMap((each) =>
        plays(each).flatMap(({ stages }) => stages.flatMap((at) => offeredIn(gameOf(each), at))),
      ),
    );
    // A few of each type stand for the hundreds of phrases that can be taken.
    const everyMove = allMoves.filter((move) => allMoves.filter(({ type }) => type === move.type).indexOf(move) < 16);
    const answers = new Set<string | undefined>();
    for (const [index, { seats, match }] of stages().entries()) {
      const waiting = game.waiting(match.state);
      for (const seat of [waiting[0]?.seat ?? 0, index % (seats + 1)]) {
        const offered = [
          ...(waiting.find((each) => each.seat === seat)?.moves ?? []),
          ...((seat < seats && game.extraMoves?.(match.state, seat)) || []),
        ];
        for (const move of everyMove.filter((each) => !offerFor(each, offered))) {
          answers.add(refusalOf(() => playMove(match, seat, move, turn))?.code);
        }
      }
    }
    expect([...answers]).toEqual(['illegal']);
  });

  it('plays the same match when it is stored as JSON and reloaded before every step', () => {
    const reload = (match: MatchState) => JSON.parse(JSON.stringify(match)) as MatchState;
    for (const seed of seeds) expect(playOut(id, seed, reload).last).toEqual(plays(id)[seed]?.last);
  });

  it('comes back whole from a save file after every step', () => {
    for (const { seats, match } of stages()) {
      const players = Array.from({ length: seats }, (_, seat) => ({ name: `Guest ${seat + 1}` }));
      const saved = { game: id, state: match.state, players };
      expect(parseSaveFile(makeSaveFile(saved))).toEqual({ ...saved, seats });
    }
  });

  it('shows clients nothing but what the schemas describe', () => {
    for (const { seats, match } of stages()) {
      const shown = viewMatch(match, game, null, [...Array(seats).keys()]);
      expect(roomSchema.shape.match.parse(shown)).toEqual(shown);
      expect(gameSchemas[id].view.parse(shown.view)).toEqual(shown.view);
    }
  });

  it('takes its chance from the dice that it is given, and from nowhere else', () => {
    for (const { match } of stages()) {
      const [waiting] = game.waiting(match.state);
      if (!waiting?.moves[0]) continue;
      const rolls: number[] = [];
      const recording: Dice = (sides) => rolls[rolls.push(turn.dice(sides)) - 1] ?? 0;
      const move = filledIn(id, waiting.moves[0]);
      const first = game.play(match.state, waiting.seat, move, recording);
      expect(game.play(match.state, waiting.seat, move, () => rolls.shift() ?? NaN)).toEqual(first);
    }
  });
});

describe.each(gameIds.filter((id) => !gameOf(id).open))('%s, which has secrets,', (id) => {
  const game = gameOf(id);
  const sendings = () =>
    plays(id).flatMap(({ seats, stages }) =>
      stages.flatMap((match) =>
        [null, ...Array(seats).keys()].map((seat) => ({ match, seat, sent: viewMatch(match, game, seat, [], seats) })),
      ),
    );

  it("sends nobody another seat's view, moves or events", () => {
    const leaks = sendings().filter(({ match, seat, sent }) => {
      const offers = [...sent.waiting, ...(sent.extraMoves ?? [])];
      return (
        JSON.stringify(sent.view) !== JSON.stringify(game.view(match.state, seat)) ||
        offers.some((offer) => offer.seat !== seat && (offer.moves.length > 0 || game.hideWaiting)) ||
        sent.events.some((event) => 'to' in event && !(event.to as unknown[]).includes(seat))
      );
    });
    expect(leaks).toEqual([]);
  });

  if (id !== SEALED_NOTES) return;

  it('sends each seat the text of its own secret, and of no other', () => {
    for (const { seat, sent } of sendings()) expect(secretsIn(sent)).toEqual(seat === null ? [] : [seat]);
  });
});
