import { complain } from '../../../shared/protocol/errors.ts';
import type { Session } from '../session.ts';
import { plainAnswer, wrap } from '../wording.ts';
import { claimCommands } from './claims.ts';
import type { Command } from './command.ts';
import { extraCommands } from './extras.ts';
import { historyCommand } from './history.ts';
import { hostCommands } from './host.ts';
import { matchCommands } from './match.ts';
import { phrasesCommand } from './phrases.ts';
import { roomCommands } from './room.ts';
import { seasonCommands } from './season.ts';
import { tournamentHostCommands } from './tournament-host.ts';
import { tournamentCommands } from './tournament.ts';

const USAGE_WIDTH = 17;
const aliases = new Map([
  ['?', 'help'],
  ['q', 'quit'],
  ['exit', 'quit'],
  ['board', 'look'],
  ['chat', 'say'],
]);

function showHelp(session: Session): void {
  const { width, paint } = session.terminal;
  const rows = commandsOf(session)
    .filter((command) => command.listed?.(session) ?? true)
    .flatMap(({ usage, about }) =>
      wrap(about, width - USAGE_WIDTH - 2).map(
        (line, index) => `  ${paint('bold', (index === 0 ? usage : '').padEnd(USAGE_WIDTH))}${line}`,
      ),
    );
  session.note([...wrap(session.game.howToPlay, width), '', ...rows, '']);
}

function commandsOf({ backend, game }: Session): Command[] {
  return [
    ...extraCommands(game),
    ...matchCommands,
    ...(backend.server
      ? [
          ...roomCommands,
          ...seasonCommands,
          historyCommand,
          ...claimCommands,
          ...tournamentCommands,
          ...hostCommands,
          phrasesCommand,
          ...tournamentHostCommands,
        ]
      : []),
    { usage: 'help', about: 'show this list', run: showHelp },
    { usage: 'quit', about: backend.server ? 'stop, keeping your seat' : 'stop playing', ends: true, run() {} },
  ];
}

/** The command that a line starts with, if any. A slash before it is allowed, as in other chats. */
export function commandIn(line: string, session: Session) {
  const [, typed = '', rest = ''] = /^\/?(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const word = aliases.get(plainAnswer(typed)) ?? plainAnswer(typed);
  const command = commandsOf(session).find(({ usage }) => usage.split(' ')[0] === word);
  if (!command) return undefined;
  const takes = command.usage.slice(word.length).trim();
  // Chat typed without `say`, such as "leave it to me", must not be obeyed.
  const fits = rest === '' ? !/^[A-Z]/.test(takes) : takes !== '' || word === 'help';
  const run = () => (fits ? command.run(session, rest) : complain('invalid', `Type it like this: ${command.usage}`));
  return { run, ends: command.ends === true };
}
