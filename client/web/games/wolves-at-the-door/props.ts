import type { Event, Move, View } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import type { Scene as AnyScene, Table } from '../../kit/index.ts';

export type Props = Table<View, Move, Event>;
export type Scene = AnyScene<View, Event>;
