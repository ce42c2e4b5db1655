import { Refusal } from '../../shared/protocol/errors.ts';
import type { Move } from '../../shared/games/index.ts';
import { seededDice } from '../chance.ts';
import type { Dice, Game } from '../engine/game.ts';
import type { Plugin } from './plugin.ts';
import { pickOne } from '../engine/steps.ts';
import { playHostMove, playMove, resign, timeOut, type MatchState, type Turn } from '../engine/match/match.ts';

const MOST_STEPS = 5000;
/** Every offer is tried in this many of a match's first steps, up to so many a step. */
const [THOROUGH_STEPS, MOST_TRIED] = [200, 100];

interface Action {
  /** As the report lists it. */
  text: string;
  /** `whyNot` may turn down an example of a checked move. */
  mayBeRefused?: boolean;
  perform(): MatchState;
}

const noAssets = { read: () => new Uint8Array() };

/** One seeded match of random moves. Every third also has time-outs, resignations, bots and optional moves. */
export class Trial {
  /** What has been done so far. After a throw, the last is what caused it. */
  readonly steps: string[] = [];
  readonly seats: number;
  /** How many actions have been performed, the tried ones too. */
  effort = 0;
  private readonly plugin: Plugin;
  private readonly game: Game;
  private readonly dice: Dice;
  private readonly isEventful: boolean;

  constructor(plugin: Plugin, seed: number) {
    const { min, max } = plugin.game.seats;
    this.plugin = plugin;
    this.game = plugin.game;
    this.dice = seededDice(seed);
    this.seats = seed === 1 ? max : min + (Math.floor(seed / 3) % (max - min + 1));
    this.isEventful = seed % 3 === 2;
  }

  /** Throws an error that describes the first fault. */
  run(): void {
    const { game, dice, seats } = this;
    const state = game.setup({ seats, options: this.plugin.schemas.options.parse({}), hostName: 'Ann', dice });
    let match: MatchState = { number: 1, decision: 1, events: [], lastEvent: 0, state };
    while (!game.outcome(match.state)) {
      if (this.steps.length >= MOST_STEPS)
        throw new Error(`The game never ends: it has no outcome after ${MOST_STEPS} moves.`);
      match = this.step(match, { game, dice, nextDecision: match.decision + 1 });
    }
  }

  private step(match: MatchState, turn: Turn): MatchState {
    const { awaited, optional } = this.offersIn(match, turn);
    const late: Action = { text: 'Time runs out', perform: () => timeOut(match, turn) };
    const isTimed = (this.game.timeLimit?.(match.state) ?? null) !== null;
    const usual = awaited.length > 0 ? awaited : isTimed ? [late] : optional;
    if (usual.length === 0) throw new Error('The game never ends: it waits for nobody, and has no outcome.');

    const offered = [...awaited, ...optional];
    const stride = Math.ceil(offered.length / MOST_TRIED);
    if (this.steps.length < THOROUGH_STEPS) {
      for (const action of offered.filter((_, place) => place % stride === 0))
        if (this.attempt(action)) this.steps.pop();
    }
    const isSurprise = this.isEventful && this.dice(4) === 0;
    const choices = isSurprise
      ? pickOne(
          [[late], optional, ...this.surprises(match, turn)].filter((list) => list[0]),
          this.dice,
        )
      : usual;
    return this.attempt(pickOne(choices, this.dice)) ?? this.attempt(late) ?? match;
  }

  private attempt(action: Action): MatchState | undefined {
    this.effort++;
    this.steps.push(action.text);
    try {
      return action.perform();
    } catch (error) {
      if (!action.mayBeRefused || !(error instanceof Refusal) || error.code !== 'illegal') throw error;
      this.steps.pop();
      return undefined;
    }
  }

  private actionsFor(who: string, offers: Move[], play: (move: Move) => MatchState): Action[] {
    return offers.flatMap((offer) => {
      const schema = this.game.moveSchemas?.[offer.type];
      const examples = (schema ? (schema.examples ?? []) : [{}]) as object[];
      if (examples.length === 0)
        throw new Error(`"moveSchemas.${offer.type}" needs "examples" for the checks to play.`);
      return examples.map((example) => {
        const move = { ...example, ...offer };
        return { text: `${who}: ${JSON.stringify(move)}`, mayBeRefused: !!schema, perform: () => play(move) };
      });
    });
  }

  private offersIn(match: MatchState, turn: Turn) {
    const { game } = this;
    const ofSeat = (seat: number, offers: Move[]) =>
      this.actionsFor(`Seat ${seat}`, offers, (move) => playMove(match, seat, move, turn));
    const awaited = game.waiting(match.state).flatMap(({ seat, moves }) => {
      if (moves.length === 0) throw new Error(`waiting() names seat ${seat}, but offers it no move.`);
      return ofSeat(seat, moves);
    });
    const extra = [...Array(this.seats).keys()].flatMap((seat) =>
      ofSeat(seat, game.extraMoves?.(match.state, seat) ?? []),
    );
    const ofHost = this.actionsFor('Host', game.host?.moves(match.state) ?? [], (move) =>
      playHostMove(match, move, turn),
    );
    return { awaited, optional: [...extra, ...ofHost] };
  }

  private surprises(match: MatchState, turn: Turn): Action[][] {
    const { game, dice } = this;
    const playing = [...Array(this.seats).keys()].filter((seat) => !game.resigned(match.state).includes(seat));
    const resignations = playing.map((seat) => ({
      text: `Seat ${seat} resigns`,
      perform: () => resign(match, seat, turn),
    }));
    const botMoves = game.waiting(match.state).flatMap(({ seat }) =>
      this.plugin.info.bots.map((kind) => ({
        text: `Seat ${seat}: the bot "${kind}" moves`,
        perform() {
          const context = { assets: noAssets, entropy: dice(2 ** 32) };
          const move = game.bots?.choose(match.state, seat, { kind }, context).move;
          if (!move) throw new Error(`The bot "${kind}" gives no move.`);
          return playMove(match, seat, move, turn);
        },
      })),
    );
    return [dice(4) === 0 ? resignations : [], botMoves];
  }
}
