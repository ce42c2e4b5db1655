import type { Move } from '../../shared/games/index.ts';
import { offerFor } from '../../shared/games/offers.ts';
import { plainBotKinds } from '../../shared/games/plugin.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { seededDice } from '../chance.ts';
import type { Dice, GameDefinition } from '../engine/definition.ts';
import type { AnyDefinition } from '../engine/game.ts';
import { movesOf } from '../engine/match/match.ts';
import { awaitedIn, seatsOf } from '../engine/position.ts';
import type { Request } from '../engine/runner.ts';
import { pickOne } from '../engine/shuffled.ts';
import type { Described } from '../engine/step.ts';
import { guarded } from './guarded.ts';
import { pluginInThread } from './plugin.ts';
import { checkSecrecy } from './secrecy.ts';

/** A game as a room would have it, and its functions for asking it more than a room does. */
export const subjectOf = (definition: GameDefinition) => ({
  game: pluginInThread(definition),
  rules: guarded(definition),
});
type Subject = ReturnType<typeof subjectOf>;

const WATCHERS = 3;
/** Every offer is tried in this many of a match's first steps, up to so many a step. */
const [THOROUGH_STEPS, MOST_TRIED] = [200, 100];
const MOST_TRYING_MS_A_STEP = 5000;

interface Action {
  /** As the report lists it. */
  text: string;
  /** `whyNot` may turn down an example of a checked move. */
  mayBeRefused?: boolean;
  perform(dice: Dice): Described;
}

const noAssets = { read: () => new Uint8Array() };

/** One seeded match of random moves. Every third also has time-outs, resignations, bots, optional moves and the host's phrases. */
export class Trial {
  /** What has been done so far. After a throw, the last is what caused it. */
  readonly steps: string[] = [];
  readonly seats: number;
  /** How many actions have been performed, the tried ones too. */
  effort = 0;
  private readonly game: Subject['game'];
  private readonly rules: AnyDefinition;
  private readonly dice: Dice;
  /** For moves that are only tried, so that the match is the same however many of them there is time for. */
  private readonly spareDice: Dice;
  private tryingMs: number;
  private readonly isEventful: boolean;

  /** `tryingMs` is the most time for trying the offers that are not played. */
  constructor({ game, rules }: Subject, seed: number, tryingMs: number) {
    const { min, max } = game.seats;
    this.game = game;
    this.rules = rules;
    this.dice = seededDice(seed);
    this.spareDice = seededDice(`spare ${seed}`);
    this.tryingMs = tryingMs;
    this.seats = seed === 1 ? max : min + (Math.floor(seed / 3) % (max - min + 1));
    this.isEventful = seed % 3 === 2;
  }

  /** This and `step` throw an error that describes the first fault. */
  begin(): Described {
    const { game, rules, dice, seats } = this;
    const list = rules.phrases && this.isEventful && ['A cat'.slice(0, rules.phrases.maxLength)];
    const phrases = list ? { list, only: dice(2) === 0 } : undefined;
    return this.checked(game.runner.setUp({ seats, options: game.defaultOptions, hostName: 'Ann', phrases }, dice));
  }

  step(match: Described): Described {
    const { awaited, optional, ofAudience } = this.offersIn(match);
    const late: Action = { text: 'Time runs out', perform: this.take(match, { type: 'time-out' }) };
    const isTimed = match.facts.timeLimit !== undefined;
    const usual = awaited.length > 0 ? awaited : isTimed ? [late] : optional;
    if (usual.length === 0) throw new Error('The game never ends: it waits for nobody, and has no outcome.');

    if (this.steps.length < THOROUGH_STEPS) this.tryEach([...awaited, ...optional, ...ofAudience]);
    const isSurprise = this.isEventful && this.dice(4) === 0;
    const choices = isSurprise
      ? pickOne(
          [[late], optional, ofAudience, ...this.surprises(match)].filter((list) => list[0]),
          this.dice,
        )
      : usual;
    return this.attempt(pickOne(choices, this.dice)) ?? this.attempt(late) ?? match;
  }

  private tryEach(offered: Action[]): void {
    const start = performance.now();
    const stride = Math.ceil(offered.length / MOST_TRIED);
    for (const action of offered.filter((_, place) => place % stride === 0)) {
      if (performance.now() - start >= Math.min(this.tryingMs, MOST_TRYING_MS_A_STEP)) break;
      if (this.attempt(action, this.spareDice)) this.steps.pop();
    }
    this.tryingMs -= performance.now() - start;
  }

  private checked(match: Described): Described {
    checkSecrecy(this.rules, match);
    return match;
  }

  private attempt(action: Action, dice = this.dice): Described | undefined {
    this.effort++;
    this.steps.push(action.text);
    try {
      return this.checked(action.perform(dice));
    } catch (error) {
      if (!action.mayBeRefused || !(error instanceof Refusal) || error.code !== 'illegal') throw error;
      this.steps.pop();
      return undefined;
    }
  }

  private actionsFor(who: string, offers: Move[], play: (move: Move, sent: Move) => Action['perform']): Action[] {
    return offers.flatMap((offer) => {
      const schema = this.game.plugin?.moveSchemas[offer.type];
      const examples = (schema ? (schema.examples ?? []) : [{}]) as object[];
      if (examples.length === 0)
        throw new Error(`"moveSchemas.${offer.type}" needs "examples" for the checks to play.`);
      return examples.map((example) => {
        const move = { ...example, ...offer };
        return { text: `${who}: ${JSON.stringify(move)}`, mayBeRefused: !!schema, perform: play(offer, move) };
      });
    });
  }

  private take({ position, facts }: Described, request: Request): Action['perform'] {
    return (dice) => {
      const after = this.game.runner.step({ position, awaited: awaitedIn(facts) }, request, dice);
      const numbered = after.events.find((event) => 'n' in event);
      if (!numbered) return after;
      throw new Error(
        `The event "${numbered.type}" has a field "n", which a room overwrites with its number. Rename it.`,
      );
    };
  }

  private offersIn(match: Described) {
    const { waiting, extraMoves = [], hostMoves = [], audienceMoves = [] } = match.facts;
    const ofSeat = (seat: number, offers: Move[], isExtra: boolean) =>
      this.actionsFor(`Seat ${seat}`, offers, (move, sent) =>
        this.take(match, { type: 'move', seat, move, sent, isExtra }),
      );
    const awaited = waiting.flatMap(({ seat, moves }) => {
      if (moves.length === 0) throw new Error(`waiting() names seat ${seat}, but offers it no move.`);
      return ofSeat(seat, moves, false);
    });
    const extra = extraMoves.flatMap(({ seat, moves }) => ofSeat(seat, moves, true));
    const ofHost = this.actionsFor('Host', hostMoves, (move, sent) =>
      this.take(match, { type: 'host-move', move, sent }),
    );
    const watcher = `watcher-${1 + (this.steps.length % WATCHERS)}`;
    const ofAudience = this.actionsFor(`Audience (${watcher})`, audienceMoves, (move, sent) =>
      this.take(match, { type: 'audience-move', watcher, move, sent }),
    );
    return { awaited, optional: [...extra, ...ofHost], ofAudience };
  }

  private surprises(match: Described): Action[][] {
    const { game, dice } = this;
    const { position, facts } = match;
    const resignations = seatsOf(position)
      .filter((seat) => !position.out.includes(seat))
      .map((seat) => ({ text: `Seat ${seat} resigns`, perform: this.take(match, { type: 'resign', seat }) }));
    const takebacks = (['undo', 'redo'] as const).flatMap((type) =>
      (facts[type] ?? []).map((seat) => ({
        text: `Seat ${seat}: ${type}`,
        perform: this.take(match, { type, seats: [seat] }),
      })),
    );
    const closing = { text: 'The vote is closed', perform: this.take(match, { type: 'close-vote' }) };
    const kinds = game.plugin ? plainBotKinds(game.plugin) : [];
    const botMoves = facts.waiting.flatMap(({ seat, moves }) =>
      kinds.map((kind) => ({
        text: `Seat ${seat}: the bot "${kind}" moves`,
        perform: () => {
          const context = { assets: noAssets, entropy: dice(2 ** 32) };
          const sent = game.runner.chooseMove({ position, seat, moves, bot: { kind } }, context).move;
          const move = offerFor(sent, [...moves, ...(movesOf(facts.extraMoves, seat) ?? [])]);
          if (!move) throw new Error(`The bot "${kind}" gives ${JSON.stringify(sent)}, which cannot be played now.`);
          return this.take(match, { type: 'move', seat, move, sent })(dice);
        },
      })),
    );
    const skipping = {
      text: 'The waiting seats are offline',
      perform: this.take(match, { type: 'skip-absent' }),
    };
    const skips = facts.phase !== undefined && facts.waiting.length > 0 ? [skipping] : [];
    return [dice(4) === 0 ? resignations : [], botMoves, takebacks, facts.hasBallot ? [closing] : [], skips];
  }
}
