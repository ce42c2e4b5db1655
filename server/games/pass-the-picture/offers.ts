import phrases from '../../../shared/games/pass-the-picture/phrases.messages.ts';
import type { Offer } from '../../../shared/games/pass-the-picture/schemas.ts';
import type { Dice, Phrases } from '../../engine/definition.ts';
import { shuffled } from '../../engine/shuffled.ts';
import { at, type State } from './state.ts';

const OFFERS = 3;

const ours = Object.entries(phrases).map(([phrase, text]): Offer => ({ phrase, text }));

/** No more of the room's list than can be in use at once, since the state is stored with every move. */
export const sampleOf = ({ list, only }: Phrases, seats: number, dice: Dice): Phrases => ({
  list: shuffled(list, dice).slice(0, seats * (OFFERS + 1)),
  only,
});

const pick = (count: number, left: Offer[], dice: Dice) =>
  Array.from({ length: count }, () => at(left.splice(dice(left.length), 1), 0));

/** None is in another hand or a book, so an offer gives nothing away and no two books begin alike. */
export function drawOffers({ books, hands, round, phrases: own }: State, dice: Dice): Offer[] {
  const seen = [...books.flatMap(({ pages }) => pages), ...hands.flatMap(({ offers }) => offers)];
  const used = new Set(seen.map(({ phrase }) => phrase));
  const isUnused = ({ phrase }: Offer) => !used.has(phrase);
  const theirs = (own?.list ?? []).map((text, place) => ({ phrase: `own-${place}`, text })).filter(isUnused);
  // A short list is shared out, so that the first seats do not get all of it.
  const yetToDeal = round === 0 ? Math.max(books.length - hands.length, 1) : 1;
  const share = Math.min(Math.ceil(theirs.length / yetToDeal), own?.only ? OFFERS : OFFERS - 1);
  return [...pick(share, theirs, dice), ...pick(OFFERS - share, ours.filter(isUnused), dice)];
}
