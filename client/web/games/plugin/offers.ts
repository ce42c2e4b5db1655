import { t } from '@lingui/core/macro';
import type { PluginId } from '../../../../shared/games/catalog.ts';
import type { Move } from '../../../../shared/games/index.ts';
import type { Names } from '../../../../shared/games/labels.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import type { TableProps } from '../../match/game-screen.ts';
import { myTurn } from '../../match/my-seats.ts';
import { isolate } from '../../ui/name.tsx';
import { say } from '../../language/say.ts';

export type Props = TableProps<PluginId>;

export interface Offer {
  move: Move<PluginId>;
  /** The match is waiting for it. */
  isAwaited: boolean;
  /** Sends the offered move, or one that fills it in. */
  play: (move: Move<PluginId>) => Promise<boolean>;
}

const ownWord = (text: string) => new Map(Object.entries({ Yes: t`Yes`, No: t`No`, Player: t`Player` })).get(text);

export const namesIn = (room: Room): Names => ({
  name: (seat) => isolate(seatName(room, seat)),
  seats: room.seats.length,
  say: (text) => ownWord(text) ?? say(room.game, text),
});

/** Of this device's seats, the first that is waited for. */
export const seatInPlay = ({ match, mySeats }: Props) => myTurn(match, mySeats)?.seat ?? mySeats[0] ?? null;

export function offersIn(props: Props): Offer[] {
  const { match, isHost, send } = props;
  const { decision, waiting, extraMoves = [], hostMoves = [] } = match;
  const seat = seatInPlay(props);
  const ofSeat = (lists: typeof extraMoves, isAwaited: boolean) =>
    lists
      .filter((list) => list.seat === seat)
      .flatMap(({ seat, moves }) =>
        moves.map((move): Offer => ({ move, isAwaited, play: (move) => send({ type: 'move', decision, seat, move }) })),
      );
  const ofHost = (isHost ? hostMoves : []).map((move): Offer => ({
    move,
    isAwaited: false,
    play: (move) => send({ type: 'host-move', decision, move }),
  }));
  return [...ofSeat(waiting, true), ...ofSeat(extraMoves, false), ...ofHost];
}
