import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Move } from '../../../shared/games/index.ts';
import type { TableProps } from '../match/game-screen.ts';
import { myTurn } from '../match/my-seats.ts';

export interface Offer<G extends GameId = GameId> {
  move: Move<G>;
  /** The match is waiting for it. */
  isAwaited: boolean;
  /** Sends the offered move, or one that fills it in. */
  play: (move: Move<G>) => Promise<boolean>;
}

/** Of this device's seats, the first that is waited for. */
export const seatInPlay = <G extends GameId>({ match, mySeats }: Pick<TableProps<G>, 'match' | 'mySeats'>) =>
  myTurn(match, mySeats)?.seat ?? mySeats[0] ?? null;

export function offersIn<G extends GameId>(props: TableProps<G>): Offer<G>[] {
  const { match, isHost, send } = props;
  const { decision, waiting, extraMoves = [], hostMoves = [], audienceMoves = [] } = match;
  const seat = seatInPlay(props);
  const ofSeat = (lists: typeof extraMoves, isAwaited: boolean) =>
    lists
      .filter((list) => list.seat === seat)
      .flatMap(({ seat, moves }) =>
        moves.map((move): Offer<G> => ({
          move,
          isAwaited,
          play: (move) => send({ type: 'move', decision, seat, move }),
        })),
      );
  const withoutSeat = (type: 'host-move' | 'audience-move', moves: Move<G>[]) =>
    moves.map((move): Offer<G> => ({ move, isAwaited: false, play: (move) => send({ type, decision, move }) }));
  return [
    ...ofSeat(waiting, true),
    ...ofSeat(extraMoves, false),
    ...withoutSeat('audience-move', audienceMoves),
    ...withoutSeat('host-move', isHost ? hostMoves : []),
  ];
}
