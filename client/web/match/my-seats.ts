import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Match } from '../../../shared/protocol/room.ts';

/** The first of this device's seats that the match waits for, with its moves. */
export const myTurn = <G extends GameId>({ waiting }: Match<G>, mySeats: number[]) =>
  waiting.find(({ seat }) => mySeats.includes(seat));

export const seatsInPlay = (match: Match | null, mySeats: number[]) =>
  mySeats.filter((seat) => !match?.resigned?.includes(seat));

/** Watchers celebrate with whoever won. */
export const isCelebrated = (winners: number[], mySeats: number[]) =>
  winners.some((seat) => mySeats.length === 0 || mySeats.includes(seat));
