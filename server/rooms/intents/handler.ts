import type { Intent, IntentOf } from '../../../shared/protocol/intents.ts';
import type { RoomState, World } from '../model/state.ts';

export type Handler<Type extends Intent['type']> = (
  room: RoomState,
  sender: string,
  intent: IntentOf<Type>,
  world: World,
) => RoomState | Promise<RoomState>;

export type Handlers<Type extends Intent['type']> = { [Each in Type]: Handler<Each> };
