import { seatName } from '../../../../shared/protocol/seats.ts';
import { isolate } from '../../ui/name.tsx';
import type { GameScreen } from '../../match/game-screen.ts';
import { HowToPlay } from './how-to-play.tsx';
import { readAloud } from './reading.ts';
import { isResult } from './result.tsx';
import { Table } from './table.tsx';
import { DISCARD_MS, RESULT_MS, SPIN_MS } from './timing.ts';
import { countPieces, wordEvent } from './words.ts';

export const screen: GameScreen<'tea-party'> = {
  Table,
  HowToPlay,
  readAloud,
  duration: ({ type }) => (type === 'spun' ? SPIN_MS + RESULT_MS : type === 'discarded' ? DISCARD_MS : 0),
  describe(event, room) {
    if (!isResult(event)) return undefined;
    return `${wordEvent(event, isolate(seatName(room, event.seat)))} ${countPieces(event.hand)}.`;
  },
};
