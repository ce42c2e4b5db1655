import type { GameDefinition } from '../engine/definition.ts';
import { notJson } from './not-json.ts';

type Method = (...args: unknown[]) => unknown;

const METHODS = [
  'setup',
  'waiting',
  'play',
  'outcome',
  'view',
  'whyNot',
  'extraMoves',
  'timeLimit',
  'timeOut',
  'resign',
  'rewind',
  'channels',
];

/** The arguments, with every roll of their dice going through `roll`. */
function withDice(args: unknown[], roll: (dice: Method, sides: unknown) => unknown): unknown[] {
  return args.map((arg) => {
    if (typeof arg === 'function') return (sides: unknown) => roll(arg as Method, sides);
    const hasDice = typeof arg === 'object' && arg !== null && 'dice' in arg && typeof arg.dice === 'function';
    return hasDice ? { ...arg, dice: withDice([arg.dice], roll)[0] } : arg;
  });
}

function callOnce(name: string, method: Method, args: unknown[]): unknown {
  const { random } = Math;
  const before = JSON.stringify(args);
  let usedRandom = false;
  let answer: unknown;
  Math.random = () => ((usedRandom = true), random());
  try {
    answer = method(...args);
  } catch (cause) {
    throw new Error(`${name}() throws ${String(cause)}`, { cause });
  } finally {
    Math.random = random;
  }
  if (usedRandom) throw new Error(`${name}() calls Math.random. Take all chance from dice(n).`);
  const fault = answer === undefined || answer instanceof Promise ? undefined : notJson(answer, `${name}()`);
  if (fault) throw new Error(`${name}() gives something that is not JSON: ${fault}.`);
  if (JSON.stringify(args) !== before) throw new Error(`${name}() changes the state in place. Make a new one instead.`);
  return answer;
}

/** Calls twice with the same rolls, which shows chance or memory from anywhere else. */
const checked = (name: string, method: Method) =>
  function (...args: unknown[]) {
    const rolls: unknown[] = [];
    const answer = callOnce(
      name,
      method,
      withDice(args, (dice, sides) => rolls[rolls.push(dice(sides)) - 1]),
    );
    if (answer instanceof Promise) return answer;
    const first = JSON.stringify(answer);
    const again = callOnce(
      name,
      method,
      withDice(args, () => rolls.shift() ?? 0),
    );
    if (JSON.stringify(again) === first) return again;
    throw new Error(`${name}() gives different answers for the same state and dice. It must depend on nothing else.`);
  };

function checkAll(owner: object, names: string[], prefix: string): object {
  const methods = names.flatMap((name) => {
    const method: unknown = Reflect.get(owner, name);
    return typeof method === 'function'
      ? [[name, checked(prefix + name, (method as Method).bind(owner))] as const]
      : [];
  });
  return Object.fromEntries(methods);
}

/** The same game, except that a function which is not pure throws an error that says how. */
export function withPurityChecks(game: GameDefinition): GameDefinition {
  const { host, audience, votes, absence, bots } = game;
  return {
    ...game,
    ...checkAll(game, METHODS, ''),
    host: host && checkAll(host, ['moves', 'play'], 'host.'),
    audience: audience && checkAll(audience, ['moves', 'play', 'chosen'], 'audience.'),
    votes: votes && checkAll(votes, ['hasBallot', 'replace', 'close'], 'votes.'),
    absence: absence && checkAll(absence, ['phase', 'skip'], 'absence.'),
    bots: bots && checkAll(bots, Object.keys(bots), 'bots.'),
  } as GameDefinition;
}
