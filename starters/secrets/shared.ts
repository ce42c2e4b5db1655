// Browsers are sent this file, since its name says that it is shared. Keep secrets in the rules.

export const CUPS = ['Red', 'Green', 'Blue'];

export type Move = { type: 'pick'; cup: string };

export interface View {
  hiderSeat: number;
  scores: number[];
  /** The cup that this seat has picked in this round. */
  yourCup: string | null;
  /** Everyone's picks in the round before, by seat. */
  last: { hiderSeat: number; picks: string[] } | null;
}
