// Which of a plug-in's moves are played on its board, its hand or its players, and not from a list.
import { placeOf, type Grid, type Place, type Rows } from './grid.ts';
import { isSameJson } from './offers.ts';

type Fields = Record<string, unknown>;

interface Offered {
  move: { type: string };
}

/** What the view shows that a move could name. */
export interface Targets {
  grid: Grid | undefined;
  rows: Rows | undefined;
  hand: unknown[];
  seats: number;
  /** Whose moves they are. */
  seat: number | null;
}

/** The one field of a move whose name fits. With two, a tap could not say which is meant. */
function onlyField(move: object, name: RegExp): string | undefined {
  const [field, another] = Object.keys(move).filter((key) => name.test(key));
  return another === undefined ? field : undefined;
}

const valueOf = (move: object, field: string | undefined) =>
  field === undefined ? undefined : (move as Fields)[field];

export const cardField = (move: object) => onlyField(move, /^card$|Card$/);
export const seatField = (move: object) => onlyField(move, /^seat$|Seat$/);

/** Each offer goes to the first that it fits: a cell, a card, a player. What fits none is in `beside`. */
export function sortOffers<Offer extends Offered>(offers: Offer[], { grid, rows, hand, seats, seat }: Targets) {
  const placesInHand = ({ move }: Offered) =>
    hand.flatMap((card, place) => (isSameJson(card, valueOf(move, cardField(move))) ? place : []));
  const seatOf = ({ move }: Offered) => {
    const value = valueOf(move, seatField(move));
    return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < seats ? value : undefined;
  };
  const typesOf = (some: Offer[]) => new Set(some.map(({ move }) => move.type));
  // If one such move names a card that is not held, the rest may be places in the hand, or another player's cards.
  const notOfHand = typesOf(offers.filter((offer) => cardField(offer.move) && placesInHand(offer).length === 0));
  // A move may carry its own mover's seat, which is no choice of a player.
  const ofOthers = typesOf(offers.filter((offer) => ![undefined, seat].includes(seatOf(offer))));

  const onBoard: (Place & { offer: Offer })[] = [];
  const onCards = hand.map((): Offer[] => []);
  const onSeats = Array.from({ length: seats }, (): Offer[] => []);
  const beside: Offer[] = [];
  for (const offer of offers) {
    const { type } = offer.move;
    const place = grid && rows && (grid.moves?.includes(type) ?? true) && placeOf(offer.move, grid, rows);
    const cards = notOfHand.has(type) ? [] : placesInHand(offer);
    const named = ofOthers.has(type) ? seatOf(offer) : undefined;
    if (place) onBoard.push({ ...place, offer });
    else if (cards.length > 0) for (const card of cards) onCards[card]?.push(offer);
    else if (named !== undefined) onSeats[named]?.push(offer);
    else beside.push(offer);
  }
  return { onBoard, onCards, onSeats, beside };
}
