import { t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import type { Reading, ReadingProps } from '../../match/game-screen.ts';
import { wordTurn } from '../../match/wording.ts';
import { isResult } from './result.tsx';
import { wordEvent } from './words.ts';

export function readAloud({ room, match, mySeats, seatingAt }: ReadingProps<'tea-party'>): Reading {
  const { events, decision, outcome, view } = match;
  const last = events.at(-1);
  const news = isResult(last) ? wordEvent(last, seatName(seatingAt(last), last.seat)) : '';
  const isPicking = view.discarding && mySeats.includes(view.turn);
  const next = isPicking ? t`Which piece will you give the mouse?` : wordTurn(room, match, mySeats);
  return { moment: decision, lines: outcome ? [news] : [news, next] };
}
