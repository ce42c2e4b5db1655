import { z } from 'zod';
import type { PluginId } from '../../shared/games/catalog.ts';
import { limits } from '../../shared/limits.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Definition } from '../engine/define-game.ts';
import type { Dice, GameDefinition, Step, Typed } from '../engine/definition.ts';
import { jsonSave } from '../engine/saves/json-save.ts';
import { schemaCheck } from '../engine/json-schema.ts';
import { pickOne, playForLateSeats, playWhole, wholeStep } from '../engine/steps.ts';
import { asStored, factsOf, readSentence, readState, readStep } from './answers.ts';

/** A plug-in's state as it is stored and saved, with what Parlour keeps track of for it. */
const envelopeSchema = z.object({
  version: z.int().min(1),
  seats: z.int(),
  /** The seats that have resigned. */
  out: z.array(z.int().min(0)),
  /** Tells a position from its repetition, so that a seeded bot does not go round in circles. */
  steps: z.int().min(0),
  state: z.unknown(),
});

export type Envelope = z.output<typeof envelopeSchema>;

/** Dice that a plug-in cannot misuse without being told how. */
const strict = (dice: Dice) => (sides: number) => {
  if (Number.isInteger(sides) && sides >= 1 && sides <= 2 ** 32) return dice(sides);
  throw new RangeError(`dice(${sides}): the sides must be a whole number from 1 to 2 ** 32.`);
};

/** A plug-in's definition, made safe for rooms: it works on copies, its answers are checked, and seats can resign. */
export function inEnvelope(game: GameDefinition): Definition<PluginId, Envelope> {
  const { version = 1, host } = game;
  const checkState = schemaCheck(game.stateSchema ?? {}, 'The state');
  const known = new WeakMap<Envelope, ReturnType<typeof factsOf>>();

  function stateIn({ state, version: stored }: Envelope): unknown {
    if (stored === version) return asStored(state);
    if (stored < version && game.migrate) return readState('migrate', game.migrate(asStored(state), stored));
    return refuse('unavailable', 'plugin-version', { stored, title: game.title, version });
  }

  function facts(envelope: Envelope) {
    const found = known.get(envelope) ?? factsOf(game, stateIn(envelope), envelope.seats);
    known.set(envelope, found);
    return found;
  }

  function checked(envelope: Envelope): Envelope {
    facts(envelope);
    return envelope;
  }

  function stepFrom(before: Envelope, name: string, act: (state: unknown) => unknown): Step<Envelope> {
    const { state, ...rest } = readStep(name, act(stateIn(before)));
    return { ...rest, state: checked({ ...before, version, steps: before.steps + 1, state }) };
  }

  const isDeserted = ({ out, seats }: Envelope) => out.length === seats;
  const oneMove = {
    waiting: (envelope: Envelope) => (isDeserted(envelope) ? [] : facts(envelope).waiting),
    extraMoves:
      game.extraMoves &&
      ((envelope: Envelope, seat: number) =>
        envelope.out.includes(seat) ? [] : (facts(envelope).extraMoves[seat] ?? [])),
    play: (envelope: Envelope, seat: number, move: Typed, dice: Dice) =>
      stepFrom(envelope, 'play', (state) => game.play(state, seat, asStored(move), strict(dice))),
  };

  /** Carries a step on with random moves for as long as a seat that has resigned is waited for. */
  function playForResigned(first: Step<Envelope>, dice: Dice): Step<Envelope> {
    let { state, sameDecision } = first;
    const events = [...(first.events ?? [])];
    for (let made = 0; made <= limits.automaticMoves; made++) {
      const turn = oneMove.waiting(state).find(({ seat }) => state.out.includes(seat));
      if (!turn) return { state, events, sameDecision };
      const move = pickOne(turn.moves, dice);
      const step = playWhole(oneMove, state, turn.seat, move, dice);
      state = step.state;
      sameDecision &&= step.sameDecision;
      events.push(...step.events);
    }
    throw new Error(`Seats that have resigned were asked for ${limits.automaticMoves} moves in a row.`);
  }

  return {
    id: game.id,
    title: game.title,
    seats: game.seats,
    open: game.open,
    hideWaiting: game.hideWaiting,
    moveSchemas: game.moveSchemas,
    attachments: game.attachments,
    randomBot: game.randomBot,
    bots: game.bots,

    setup({ seats, options, hostName, dice }) {
      const state = readState('setup', game.setup({ seats, options: asStored(options), hostName, dice: strict(dice) }));
      return checked({ version, seats, out: [], steps: 0, state });
    },
    waiting: oneMove.waiting,
    view: (envelope, seat) => (seat === null ? facts(envelope).publicView : facts(envelope).views[seat]),
    outcome(envelope) {
      const outcome = facts(envelope).outcome ?? (isDeserted(envelope) ? { winners: [] } : null);
      const mayWin = (seat: number) => game.resign !== undefined || !envelope.out.includes(seat);
      return outcome && { winners: [...new Set(outcome.winners)].filter(mayWin) };
    },
    extraMoves: oneMove.extraMoves,
    timeLimit: (envelope) => facts(envelope).timeLimit,
    whyNot: (envelope, seat, move) => readSentence('whyNot', game.whyNot?.(stateIn(envelope), seat, asStored(move))),
    resigned: ({ out }) => out,

    play: (envelope, seat, move, dice) => playForResigned(playWhole(oneMove, envelope, seat, move, dice), dice),
    timeOut(envelope, dice) {
      const step = game.timeOut
        ? stepFrom(envelope, 'timeOut', (state) => game.timeOut?.(state, strict(dice)))
        : playForLateSeats(oneMove, envelope, dice);
      return playForResigned(step, dice);
    },
    resign(envelope, seat, dice) {
      const left = { ...envelope, out: [...envelope.out, seat].sort((one, other) => one - other) };
      if (!game.resign) return playForResigned({ state: left, sameDecision: !isDeserted(left) }, dice);
      const step = stepFrom(left, 'resign', (state) => game.resign?.(state, seat, strict(dice)));
      return playForResigned(wholeStep(oneMove, envelope, seat, step), dice);
    },
    host: host && {
      moves: (envelope) => facts(envelope).hostMoves,
      play: (envelope, move, dice) =>
        playForResigned(
          stepFrom(envelope, 'host.play', (state) => host.play(state, asStored(move), strict(dice))),
          dice,
        ),
    },

    save: jsonSave((value, seats) => {
      const envelope = envelopeSchema.parse(value);
      const { out } = envelope;
      if (envelope.seats !== seats) refuse('invalid', 'state-seats-differ', { count: envelope.seats, expected: seats });
      if (out.some((seat, at) => seat >= seats || seat <= (out[at - 1] ?? -1))) throw new Error('No such seats');
      const fault = checkState(stateIn(envelope));
      if (fault) refuse('invalid', { message: fault });
      if (oneMove.waiting(envelope).some(({ seat }) => out.includes(seat))) throw new Error('No such turn');
      return checked(envelope);
    }),
  };
}
