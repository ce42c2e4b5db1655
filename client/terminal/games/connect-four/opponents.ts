import { randomInt } from 'node:crypto';
import type { Bot } from '../../../../shared/games/index.ts';
import type { SavedPlayer } from '../../../../shared/protocol/routes.ts';
import { levelNames } from '../../../../shared/protocol/seats.ts';
import type { Ask, Reading } from '../../questions.ts';
import { NoAnswer } from '../../terminal.ts';
import { listOf, plainAnswer, wholeNumber } from '../../wording.ts';
import { searchBotIn, searchBotUsage } from '../search-bot.ts';
import type { Flag, Lineup, Setup } from '../terminal-game.ts';

type Id = 'connect-four';

const DEPTHS = [1, 12] as const;
const SEEDS = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;
const USUAL_DEPTH = 6;
/** Without pruning, each ply beyond this takes seven times as long as a wait that is already noticeable. */
const DEEPEST_UNPRUNED = 8;

const levels = levelNames.map((name) => name.toLowerCase());
const levelNotes = ['for small children', 'easy', 'a fair fight', 'hard'];
const opponents = [
  ['human', 'another person at this keyboard'],
  ...levels.map((level, index) => [level, levelNotes[index] ?? ''] as const),
  ['perfect', 'never makes a mistake'],
  ['random', 'any column, from a seed'],
  ['minimax', 'looks ahead as far as you say'],
] as const;
const opponentNames: string[] = opponents.map(([name]) => name);

export const flags: Flag[] = [
  { usage: '--vs <opponent>', about: 'who to play', choices: opponentNames },
  { usage: '--as <colour>', about: 'your colour (Red starts)', choices: ['red', 'black'] },
  { usage: '--depth <plies>', about: `how far minimax looks (${USUAL_DEPTH} unless given)`, range: DEPTHS },
  { usage: '--no-alpha-beta', about: 'minimax searches without pruning' },
  { usage: '--no-cache', about: 'minimax searches without its cache of positions' },
  { usage: '--stats', about: 'show the positions visited for each move' },
];

function botOf(name: string, { seed, depth }: { seed?: number; depth?: number }): Bot<Id> | undefined {
  if (levels.includes(name)) return { kind: 'level', level: levels.indexOf(name) + 1 };
  if (name === 'random') return { kind: name, seed: seed ?? randomInt(1_000_000) };
  if (name === 'minimax') return { kind: name, depth: depth ?? USUAL_DEPTH };
  return name === 'perfect' ? { kind: name } : undefined;
}

export function readBot(words: string): Reading<Bot<Id>> {
  const searcher = searchBotIn(words);
  if (searcher) return { value: searcher };
  const [, name = '', setting] = /^([a-z]+)(?: (\S+))?$/.exec(words) ?? [];
  const range = name === 'minimax' ? DEPTHS : name === 'random' ? SEEDS : undefined;
  const number = range && wholeNumber(setting ?? '', range);
  const value = botOf(name, { seed: number, depth: number });
  if (value && (setting === undefined || number !== undefined)) return { value };
  const known = [...levels, 'perfect', searchBotUsage, 'random SEED', `minimax DEPTH (${DEPTHS.join(' to ')})`];
  return { complaint: `The bots are ${listOf(known, 'and')}.` };
}

function askOpponent(ask: Ask): Promise<string> {
  const menu = opponents.map(([name, note], index) => `  ${index + 1}. ${name.padEnd(9)} ${note}`);
  return ask(['Who would you like to play?', ...menu], (typed): Reading<string> => {
    const answer = plainAnswer(typed);
    const value = opponentNames.find((name, index) => [name, String(index + 1)].includes(answer));
    return value ? { value } : { complaint: `Type a name from the list, or a number from 1 to ${menu.length}.` };
  });
}

function askNumber(ask: Ask, question: string, range: readonly [number, number], complaint: string) {
  return ask([question], (answer): Reading<number | undefined> => {
    const value = wholeNumber(answer, range);
    return value !== undefined || answer === '' ? { value } : { complaint };
  });
}

function askEither(ask: Ask, question: string, words: [usual: string, other: string]): Promise<string> {
  return ask([question], (answer): Reading<string> => {
    const value = words.find((word) => word.startsWith(plainAnswer(answer)));
    return value ? { value } : { complaint: `Type ${listOf(words, 'or')}.` };
  });
}

async function warnOfDepth(depth: number, { interactive, ask, warn }: Setup): Promise<void> {
  const positions = (7 ** depth).toLocaleString('en');
  warn(`Warning: depth ${depth} without alpha-beta pruning may take very long, up to ${positions} positions a move.`);
  if (interactive && (await askEither(ask, 'Go on anyway? (yes or no, Enter for no)', ['no', 'yes'])) === 'no') {
    throw new NoAnswer();
  }
}

export async function setUp(setup: Setup): Promise<Lineup<Id>> {
  const { flags, interactive, ask, warn } = setup;
  let { vs, as, seed, depth } = flags as { vs?: string; as?: string; seed?: number; depth?: number };
  const tunesMinimax = depth !== undefined || flags.alphaBeta === false || flags.cache === false;
  vs ??= tunesMinimax ? 'minimax' : undefined;
  if (vs === undefined && interactive) {
    vs = await askOpponent(ask);
    const depthQuestion = `How many moves ahead? (${DEPTHS.join(' to ')}, Enter for ${USUAL_DEPTH})`;
    if (vs === 'minimax') depth = await askNumber(ask, depthQuestion, DEPTHS, `Type ${DEPTHS.join(' to ')}.`);
    if (vs === 'random') seed ??= await askNumber(ask, 'Which seed? (Enter for any)', SEEDS, 'Type a whole number.');
    if (vs !== 'human') as ??= await askEither(ask, 'Red or Black? Red starts. (Enter for Red)', ['red', 'black']);
  }
  if (tunesMinimax && vs !== 'minimax') warn('Note: --depth, --no-alpha-beta and --no-cache are for --vs minimax.');

  const bot = botOf(vs ?? 'human', { seed, depth });
  if (!bot) return { players: [{ name: 'Player 1' }, { name: 'Player 2' }] };
  if ('depth' in bot && bot.depth > DEEPEST_UNPRUNED && flags.alphaBeta === false) await warnOfDepth(bot.depth, setup);
  const players: SavedPlayer[] = [{ name: 'Player' }, { bot }];
  return { players: as === 'black' ? players.reverse() : players };
}
