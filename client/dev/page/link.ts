import { signal } from '@preact/signals';
import { io } from 'socket.io-client';
import type { Command } from '../../../shared/dev/commands.ts';
import { DEV_NAMESPACE, type DevState } from '../../../shared/dev/state.ts';
import type { Problem } from '../../../shared/protocol/errors.ts';
import { listen, post } from '../messages.ts';

const socket = io(DEV_NAMESPACE, { transports: ['websocket'], reconnectionDelay: 250, reconnectionDelayMax: 1000 });

export const state = signal<DevState>();
export const isConnected = signal(true);
/** Why the latest command was refused. */
export const refusal = signal<string>();

socket.on('state', (latest: DevState) => {
  const { value: before = latest } = state;
  const { game } = latest;
  if (before.pageVersion !== latest.pageVersion) post({ type: 'reload' });
  else if (game && (game.screen !== before.game?.screen || game.styles !== before.game?.styles))
    post({ type: 'new-screen', game });
  state.value = latest;
});
socket.on('connect', () => (isConnected.value = true)).on('disconnect', () => (isConnected.value = false));

export function send(command: Command): void {
  if (socket.connected)
    socket.emit('command', command, (problem: Problem | null) => (refusal.value = problem?.message));
}

listen((message) => message.type === 'screen-fault' && socket.emit('command', message));
