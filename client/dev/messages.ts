// What the author's page and its devices tell each other, in frames and in tabs of their own.
import type { Command } from '../../shared/dev/commands.ts';
import type { PluginInfo } from '../../shared/games/plugin.ts';
import type { KeptMembership } from '../web/device/memberships.ts';

/** Whom a device is to be. It is the name of its window, as JSON, which outlasts a reload. */
export interface Identity extends Omit<KeptMembership, 'at'> {
  language: string;
}

export type DeviceMessage =
  Extract<Command, { type: 'screen-fault' }> | { type: 'reload' } | { type: 'new-screen'; game: PluginInfo };

const channel = new BroadcastChannel('parlour-dev');

export const post = (message: DeviceMessage) => channel.postMessage(message);

export const listen = (hear: (message: DeviceMessage) => void) =>
  channel.addEventListener('message', ({ data }: MessageEvent<DeviceMessage>) => hear(data));
