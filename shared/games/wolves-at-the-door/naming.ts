import type { Move } from './schemas.ts';

/**
 * The move for picking another living player. Where a role rules that player out it is an abstention, so that an
 * onlooker sees the same as after any other pick.
 */
export const moveNaming = (seat: number, offers: Move[]) =>
  offers.find((move) => 'seat' in move && move.seat === seat) ?? offers.find(({ type }) => type === 'abstain');
