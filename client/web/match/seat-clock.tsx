import { t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { announce } from '../ui/notices.tsx';
import { Clock } from './clock.tsx';
import type { TableProps } from './game-screen.ts';

type Props = Pick<TableProps<GameId>, 'timing' | 'mySeats' | 'sound'> & { seat: number };

/** A seat's clock in a timed match, which warns its own player as it runs low. */
export function SeatClock({ timing, mySeats, sound, seat }: Props) {
  function warn(time: string) {
    if (!mySeats.includes(seat)) return;
    sound('hurry');
    announce(t`You have ${time} left.`);
  }
  return timing ? <Clock timing={timing} seat={seat} onLow={warn} /> : null;
}
