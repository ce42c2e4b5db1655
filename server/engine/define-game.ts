import type { Reason } from '../../shared/protocol/errors.ts';
import type { GameId } from '../../shared/games/catalog.ts';
import type { GameEvent, Move, Options, View } from '../../shared/games/index.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { GameDefinition, JsonSchema, Step } from './definition.ts';
import type { Game } from './game.ts';
import { jsonSave } from './saves/json-save.ts';
import { schemaCheck } from './json-schema.ts';
import { simpleBots } from './simple-bots.ts';
import { playForLateSeats, playWhole, wholeStep } from './steps.ts';

/**
 * A definition, with the parts that are not published because they need code in the clients. `resign` and `resigned`
 * have no default here, since that takes a place in the state: plug-ins are given both when they are loaded.
 */
export interface Definition<G extends GameId, State>
  extends
    Omit<GameDefinition<State, Move<G>, View<G>, GameEvent<G>, Options<G>>, 'resign' | 'whyNot'>,
    Required<Pick<GameDefinition<State, Move<G>, View<G>, GameEvent<G>>, 'resign'>>,
    Pick<Game<G, State>, 'resigned' | 'votes' | 'takebacks' | 'analysis' | 'record'> {
  /** A plug-in's reason is in its own words. */
  whyNot?(state: State, seat: number, move: Move<G>): Reason | string | undefined;
  /** A notation, in place of the state as JSON. */
  save?: Game<G, State>['save'];
  /** Bots with settings, in place of `bots` and `random`. */
  engine?: Game<G, State>['bots'];
}

function requireFit(schema: JsonSchema, subject: string): (value: unknown) => void {
  const check = schemaCheck(schema, subject);
  return (value) => {
    const fault = check(value);
    if (fault) refuse('invalid', { message: fault });
  };
}

const withEvents = <State, Event>(step: Step<State, Event>) => ({ ...step, events: step.events ?? [] });

/** Fills in everything that a definition leaves out. */
export function defineGame<G extends GameId, State>(rules: Definition<G, State>): Game<G, State> {
  const { host, moveSchemas = {}, stateSchema = {} } = rules;
  const requireState = requireFit(stateSchema, 'The state');
  return {
    ...rules,
    play: (state, seat, move, dice) => playWhole(rules, state, seat, move, dice),
    resign: (state, seat, dice) => wholeStep(rules, state, seat, rules.resign(state, seat, dice)),
    // A decision that stayed open would keep its deadline, and time out again at once.
    timeOut: (state, dice) => ({
      ...withEvents(rules.timeOut?.(state, dice) ?? playForLateSeats(rules, state, dice)),
      sameDecision: false,
    }),
    whyNot(state, move, seat) {
      const reason = rules.whyNot?.(state, seat, move as Move<G>) || undefined;
      return typeof reason === 'string' ? { message: reason } : reason;
    },
    moveChecks: new Map(Object.entries(moveSchemas).map(([type, schema]) => [type, requireFit(schema, 'The move')])),
    host: host && {
      moves: (state) => host.moves(state),
      play: (state, move, dice) => withEvents(host.play(state, move, dice)),
    },
    bots: rules.engine ?? simpleBots(rules),
    save:
      rules.save ??
      jsonSave((value, seats) => {
        requireState(value);
        const state = value as State;
        rules.outcome(state);
        rules.waiting(state);
        for (const seat of [null, ...Array(seats).keys()]) rules.view(state, seat);
        return state;
      }),
  };
}
