import type { Event, Move, View } from '../../../../shared/games/last-laugh/schemas.ts';
import type * as Kit from '../../kit/index.ts';

export type Props = Kit.Table<View, Move, Event>;
export type Scene = Kit.Scene<View, Event>;

export const isOffered = ({ moves }: Props, type: Move['type']) => moves.some((move) => move.type === type);

/** Differs from each prompt on show to the next. */
export const placeOf = ({ round, showing }: View) => `${round} ${showing?.place}`;
