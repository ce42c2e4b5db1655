import { describe, expect, it } from 'vitest';
import highCard from '../../../examples/high-card/game.mjs';
import { seededDice } from '../../../server/chance.ts';
import type { Dice } from '../../../server/engine/definition.ts';
import {
  closeVote,
  movesOf,
  playMove,
  resign,
  timeOut,
  type MatchState,
  type Turn,
} from '../../../server/engine/match/match.ts';
import { makeSaveFile, readSaveFile } from '../../../server/engine/saves/save-file.ts';
import { rewind } from '../../../server/engine/match/takebacks.ts';
import { viewMatch } from '../../../server/engine/match/view.ts';
import { builtInIds } from '../../../shared/games/built-in.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Move } from '../../../shared/games/index.ts';
import { offerFor } from '../../../shared/games/offers.ts';
import { roomSchema } from '../../../shared/protocol/room.ts';
import sealedNotes from '../../fixtures/plugins/sealed-notes.js';
import { gameOf, games, usePlugins } from '../../support/games.ts';
import { filledIn } from '../../support/moves.ts';
import { SEALED_NOTES, secretsIn } from '../../support/plugins.ts';
import { newMatch, rejectionOf, turnAfter } from '../match/matches.ts';

const PLUGINS = [highCard, sealedNotes];
usePlugins(...PLUGINS);

const PLAYS = 24;
const MOST_STEPS = 3000;
const MOST_OFFERS = 40;
const FEW_SEATS = 8;
/** The seats by seed. A crowd costs as much as all the small tables together, so only these plays have one. */
const CROWDS = { 21: 14, 22: 24 };

/** An engine that changes a state in place throws on a frozen one. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** One of the things that can happen next. In an `eventful` play, now and then it is something other than a move. */
function step(match: MatchState, turn: Turn, choose: Dice, eventful: boolean): Promise<MatchState> {
  const { facts, position } = match;
  const pick = <Item>(items: Item[]) => items[choose(items.length)] as Item;
  const { seat, moves } = pick(facts.waiting);
  const surprise = eventful ? choose(40) : Infinity;
  const direction = surprise % 2 ? 'undo' : 'redo';
  const other = choose(seat + 2);
  if (surprise < 1) return resign(match, other < seat && !position.out.includes(other) ? other : seat, turn);
  if (surprise < 5) return timeOut(match, turn);
  if (surprise < 15 && facts.hasBallot) return closeVote(match, turn);
  if (surprise < 15 && facts[direction]?.includes(seat)) return rewind(match, direction, [seat], turn);
  const extra = surprise < 25 ? (movesOf(facts.extraMoves, seat) ?? []) : [];
  return playMove(match, seat, filledIn(turn.game.id, pick([...moves, ...extra])), turn);
}

/** Every stage of a seeded random match. `between` stands for whatever happens to a match between two steps. */
async function playOut(id: GameId, seed: number, between = (match: MatchState) => match) {
  const game = gameOf(id);
  const { min, max } = game.seats;
  const seats = Math.min(max, CROWDS[seed] ?? min + (seed % (Math.min(max, FEW_SEATS) - min + 1)));
  const [dice, choose] = [seededDice(`dice ${seed}`), seededDice(`choices ${seed}`)];
  let match = newMatch(game, seats, dice);
  const stages = [frozen(match)];
  while (!match.facts.outcome && stages.length < MOST_STEPS) {
    match = await step(between(match), turnAfter(match, game, dice), choose, seed % 3 === 0);
    stages.push(frozen(match));
  }
  return { seats, stages, last: match };
}

const offeredIn = (id: GameId, { facts }: MatchState) =>
  facts.waiting.flatMap(({ moves }) => moves.map((move) => filledIn(id, move)));
const distinct = (moves: Move[]) => [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
const seeds = [...Array(PLAYS).keys()];
const gameIds = [...games.keys()] as GameId[];
const playsOf = new Map(
  await Promise.all(
    gameIds.map(async (id) => [id, await Promise.all(seeds.map((seed) => playOut(id, seed)))] as const),
  ),
);
const plays = (id: GameId) => playsOf.get(id)!;

describe.each(gameIds)('%s', (id) => {
  const game = gameOf(id);
  const turn = { game, dice: seededDice('trial'), now: 0, nextDecision: -1 };
  const stages = () => plays(id).flatMap(({ seats, stages }) => stages.map((match) => ({ seats, match })));

  it('ends, with winners who sit at the table', () => {
    for (const { seats, last } of plays(id)) {
      expect(last.facts.outcome?.winners.every((seat) => seat >= 0 && seat < seats)).toBe(true);
    }
  });

  it('waits for somebody who has a move and has not resigned, exactly until it is over', () => {
    for (const { seats, match } of stages()) {
      const waiting = match.facts.waiting;
      expect(waiting.length === 0).toBe(match.facts.outcome !== null);
      const wrong = waiting.filter(
        ({ seat, moves }) =>
          seat >= seats || match.position.out.includes(seat) || distinct(moves).length !== Math.max(1, moves.length),
      );
      expect(wrong).toEqual([]);
    }
  });

  it('accepts every move that it offers, and without secrets tells of it in an event', async () => {
    for (const [index, { match }] of stages().entries()) {
      const offers = match.facts.waiting.flatMap(({ seat, moves }) => moves.map((move) => ({ seat, move })));
      // Where a crowd chooses among a crowd, each stage tries a different share of the offers.
      const shares = offers.length > MOST_OFFERS && match.facts.waiting.length > 1 ? Math.ceil(offers.length / 4) : 1;
      for (const { seat, move } of offers.filter((_, place) => (place + index) % shares === 0)) {
        const told = (await playMove(match, seat, filledIn(id, move), turn)).lastEvent - match.lastEvent;
        expect(told).toBeGreaterThanOrEqual(game.open ? 1 : 0);
      }
    }
  });

  it("refuses every other move, any other game's included, from every seat", async () => {
    const allMoves = distinct(
      [id, ...builtInIds].flatMap((each) =>
        plays(each).flatMap(({ stages }) => stages.flatMap((at) => offeredIn(each, at))),
      ),
    );
    // A few of each type stand for the hundreds of phrases that can be taken.
    const everyMove = allMoves.filter((move) => allMoves.filter(({ type }) => type === move.type).indexOf(move) < 16);
    const answers = new Set<string | undefined>();
    for (const [index, { seats, match }] of stages().entries()) {
      const waiting = match.facts.waiting;
      // Each stage tries a different share of them.
      const share = everyMove.filter((_, place) => (place + index) % 5 === 0);
      for (const seat of [waiting[0]?.seat ?? 0, index % (seats + 1)]) {
        const offered = [
          ...(waiting.find((each) => each.seat === seat)?.moves ?? []),
          ...(movesOf(match.facts.extraMoves, seat) ?? []),
        ];
        for (const move of share.filter((each) => !offerFor(each, offered))) {
          answers.add((await rejectionOf(() => playMove(match, seat, move, turn)))?.code);
        }
      }
    }
    expect([...answers]).toEqual(['illegal']);
  });

  it('plays the same match when it is stored as JSON and reloaded before every step', async () => {
    const reload = ({ facts, ...match }: MatchState) => {
      const stored = JSON.parse(JSON.stringify(match)) as MatchState;
      return { ...stored, ...game.runner.open(stored.position) };
    };
    for (const seed of seeds) expect((await playOut(id, seed, reload)).last).toEqual(plays(id)[seed]?.last);
  });

  it('comes back whole from a save file after every step', async () => {
    // Loading plays a state on to try it, which takes long with a crowd. A share of a crowd's stages will do.
    for (const { seats, match } of stages().filter(({ seats }, index) => seats <= FEW_SEATS || index % seats === 0)) {
      const players = Array.from({ length: seats }, (_, seat) => ({ name: `Guest ${seat + 1}` }));
      const { state, out } = match.position;
      const file = await readSaveFile(makeSaveFile({ game, players }, game.runner.writeSave(match.position)), games);
      expect([file.game.id, file.players, file.seats, file.position.out]).toEqual([id, players, seats, out]);
      expect(file.position.state).toEqual(state);
    }
  });

  it('shows clients nothing but what the schemas describe', () => {
    for (const { seats, match } of stages()) {
      const shown = viewMatch(match, game, null, [...Array(seats).keys()]);
      expect(roomSchema.shape.match.parse(shown)).toEqual(shown);
      expect(game.schemas.view.parse(shown.view)).toEqual(shown.view);
    }
  });

  it('takes its chance from the dice that it is given, and from nowhere else', async () => {
    for (const { match } of stages()) {
      const [waiting] = match.facts.waiting;
      if (!waiting?.moves[0]) continue;
      const rolls: number[] = [];
      const recording: Dice = (sides) => rolls[rolls.push(turn.dice(sides)) - 1] ?? 0;
      const move = filledIn(id, waiting.moves[0]);
      const first = await playMove(match, waiting.seat, move, { ...turn, dice: recording });
      expect(await playMove(match, waiting.seat, move, { ...turn, dice: () => rolls.shift() ?? NaN })).toEqual(first);
    }
  });
});

describe.each(gameIds.filter((id) => !gameOf(id).open))('%s, which has secrets,', (id) => {
  const game = gameOf(id);
  const sendings = () =>
    plays(id).flatMap(({ seats, stages }) =>
      stages.flatMap((match) =>
        [null, ...Array(seats).keys()].map((seat) => ({ match, seat, sent: viewMatch(match, game, seat, []) })),
      ),
    );

  it("sends nobody another seat's view, moves or events", () => {
    const leaks = sendings().filter(({ match, seat, sent }) => {
      const offers = [...sent.waiting, ...(sent.extraMoves ?? [])];
      return (
        JSON.stringify(sent.view) !==
          JSON.stringify((game.builtIn ?? PLUGINS.find((each) => each.id === id)).view(match.position.state, seat)) ||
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
