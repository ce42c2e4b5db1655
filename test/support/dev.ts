import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import type { Command } from '../../shared/dev/commands.ts';
import { DEV_NAMESPACE, type DevState } from '../../shared/dev/state.ts';
import type { Problem } from '../../shared/protocol/errors.ts';
import { startCommand, type CommandOptions } from './command.ts';
import { eventually } from './eventually.ts';
import { writeFiles, type Files } from './game-folder.ts';
import { connectPlayer } from './player.ts';

const parts = {
  seats: '{ min: 2, max: 24 }',
  setup: '({ seats }) => ({ seats, turn: 0, total: 0 })',
  waiting: "({ seats, turn }) => (turn < 8 ? [{ seat: turn % seats, moves: [{ type: 'add' }] }] : [])",
  play: '(state) => ({ state: { ...state, turn: state.turn + 1, total: state.total + 1 } })',
  outcome: '({ turn }) => (turn < 8 ? null : { winners: [0] })',
  view: '({ total }, seat) => ({ total, secret: seat === null ? null : `secret-${seat}` })',
};

/** A game of eight moves, with a field on each line: `play` is on line 5, and `view` on line 7. */
export function tally(changes: Record<string, string> = {}): string {
  const fields = Object.entries({ ...parts, ...changes }).map(([name, code]) => `  ${name}: ${code},`);
  return ["export default { id: 'tally', title: 'Tally',", ...fields, '};'].join('\n');
}

/** `parlour dev game.js` in a folder with these files. */
export const startDev = (files: Files, env?: Record<string, string>) =>
  previewGame('game.js', { folder: writeFiles(files), env });

/** `parlour dev`, as its page sees it, until the test ends. */
export async function previewGame(path: string, options: CommandOptions & { folder: string }) {
  const { folder, env } = options;
  // In one step, so that a half-written file is never loaded.
  const save = (name: string, text: string) => renameSync(join(writeFiles({ [name]: text }), name), join(folder, name));
  const command = startCommand(['dev', path], { ...options, env: { PORT: '0', ...env } });
  await command.sees('On this computer:');
  const url = (await command.sees('\n')).trim();

  const socket = io(url + DEV_NAMESPACE, { forceNew: true, transports: ['websocket'] });
  onTestFinished(() => void socket.close());
  let state: DevState | undefined;
  socket.on('state', (latest: DevState) => (state = latest));
  const until = async (holds: (state: DevState) => unknown) =>
    (await eventually(() => state && holds(state) && state)) as DevState;
  await until(() => true);

  /** The state is sent before the answer. */
  async function ask(order: Command): Promise<DevState> {
    const problem = (await socket.emitWithAck('command', order)) as Problem | null;
    if (problem) throw new Error(problem.message);
    return state as DevState;
  }

  return {
    url,
    folder,
    command,
    save,
    until,
    ask,
    async playAtRandom(moves: number): Promise<DevState> {
      for (let made = 0; made < moves; made++) await ask({ type: 'random-move' });
      return state as DevState;
    },
    /** Saves the rules, and waits to hear what became of the match. */
    reload(rules: string): Promise<DevState> {
      const before = state?.news?.at;
      save('game.js', rules);
      return until(({ news }) => news && news.at !== before);
    },
    async connect(name: string) {
      const device = state?.devices.find((each) => each.name === name);
      if (!device) throw new Error(`There is no device called ${name}.`);
      const player = await connectPlayer(url, device.membership);
      onTestFinished(player.close);
      return player;
    },
  };
}
