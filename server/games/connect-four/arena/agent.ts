import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { schemas } from '../../../../shared/games/connect-four/schemas.ts';
import { complain } from '../../../../shared/protocol/errors.ts';
import type { OwnBot } from '../../../../shared/games/index.ts';
import { levelNames } from '../../../../shared/protocol/seats.ts';
import { fitName } from '../../../../shared/text/names.ts';
import { quote } from '../../../engine/saves/save-format.ts';

/** `given` is the argument as it was typed, and `name` is fit for a seat. */
export type Agent = { given: string; name: string } & (
  | { kind: 'built-in'; bot(seed: number): OwnBot<'connect-four'> }
  | { kind: 'python' | 'module'; path: string }
  | { kind: 'command'; command: string }
);

const USUAL_DEPTH = 6;
const levels = levelNames.map((name) => name.toLowerCase());
const fileKinds: Record<string, 'python' | 'module'> = { '.py': 'python', '.js': 'module', '.mjs': 'module' };

const nameFrom = (text: string) => fitName(text, 'Agent');

function botOf(text: string, seed: number): unknown {
  const [, kind = '', digits] = /^([a-z]+)(?::(-?\d+))?$/.exec(text.toLowerCase()) ?? [];
  const setting = digits === undefined ? undefined : Number(digits);
  if (kind === 'random') return { kind, seed: setting ?? seed };
  if (kind === 'minimax') return { kind, depth: setting ?? USUAL_DEPTH };
  if (kind === 'level') return { kind, level: setting };
  if (setting !== undefined) return undefined;
  return levels.includes(kind) ? { kind: 'level', level: levels.indexOf(kind) + 1 } : { kind };
}

/** Refuses what is no agent as `invalid`. */
export function parseAgent(given: string): Agent {
  if (given.startsWith('cmd:')) {
    const command = given.slice('cmd:'.length).trim() || complain('invalid', 'A command has to follow "cmd:".');
    return { given, name: nameFrom(command.replace(/\S*[/\\]/g, '')), kind: 'command', command };
  }
  const kind = fileKinds[extname(given).toLowerCase()];
  if (kind) {
    if (!statSync(given, { throwIfNoEntry: false })?.isFile()) complain('invalid', `There is no file ${given}.`);
    return { given, name: nameFrom(basename(given)), kind, path: resolve(given) };
  }
  const botFor = (seed: number) => {
    const bot = schemas.bot.safeParse(botOf(given, seed)).data;
    if (bot && bot.kind !== 'search') return bot;
    const builtIns = [...levels, 'perfect', 'random', 'minimax:1 to minimax:12'].join(', ');
    return complain(
      'invalid',
      `${quote(given)} is no agent. Give a .py, .js or .mjs file, cmd:COMMAND, or one of ${builtIns}.`,
    );
  };
  // A wrong name is refused before the first game.
  botFor(0);
  return { given, name: given, kind: 'built-in', bot: botFor };
}

/** Found out before the first game, which would otherwise count as lost. */
export function requirePython(agents: Agent[]): void {
  const agent = agents.find(({ kind }) => kind === 'python');
  if (!agent || spawnSync('python3', ['--version']).status === 0) return;
  complain('unavailable', `${agent.given} needs Python, but there is no python3 on the PATH. Install Python 3.`);
}
