// Each round shows a prize, and everyone bids for it with one card from a secret hand.

function deal(deck, size, dice) {
  const hand = Array.from({ length: size }, () => deck.splice(dice(deck.length), 1)[0]);
  return hand.sort((one, other) => one - other);
}

function setup({ seats, options, dice }) {
  const deck = Array.from({ length: seats * options.cards }, (_, place) => place + 1);
  const hands = Array.from({ length: seats }, () => deal(deck, options.cards, dice));
  return { hands, bids: hands.map(() => null), scores: hands.map(() => 0), prize: dice(6) + 1 };
}

const options = {
  properties: { cards: { title: 'Cards each', type: 'integer', minimum: 2, maximum: 10, default: 5 } },
};

function waiting({ hands, bids }) {
  return hands
    .map((hand, seat) => ({ seat, moves: hand.map((card) => ({ type: 'bid', card })) }))
    .filter(({ seat, moves }) => bids[seat] === null && moves.length > 0);
}

/** The seats that have the highest of these numbers. */
const highest = (numbers) => [...numbers.keys()].filter((seat) => numbers[seat] === Math.max(...numbers));

function play(state, seat, { card }, dice) {
  const bids = state.bids.with(seat, card);
  const events = [{ type: 'bid', card, to: [seat] }];
  if (bids.includes(null)) return { state: { ...state, bids }, events };

  // The last bid is in: award the prize, and roll the next if there are cards left.
  const [winner] = highest(bids);
  const hands = state.hands.map((hand) => hand.filter((held) => !bids.includes(held)));
  const scores = state.scores.with(winner, state.scores[winner] + state.prize);
  return {
    state: { hands, scores, bids: bids.map(() => null), prize: hands[0].length > 0 ? dice(6) + 1 : null },
    events: [...events, { type: 'won', seat: winner, prize: state.prize, bids }],
  };
}

const outcome = ({ prize, scores }) => (prize === null ? { winners: highest(scores) } : null);

const view = ({ hands, bids, scores, prize }, seat) => ({
  scores,
  prize,
  roundsLeft: hands[0].length,
  ...(seat !== null && { yourBid: bids[seat], yourHand: hands[seat] }),
});

export default {
  id: 'high-card',
  title: 'High Card',
  seats: { min: 2, max: 6 },
  setup,
  waiting,
  play,
  outcome,
  view,

  // All the rest is optional.
  options,
  description: 'Bid for prizes with a secret hand. Is this one worth your best card?',
  rules: ['Everyone bids one card for the prize, and the highest takes it.', 'The most points win.'],
  moveLabels: { bid: 'Bid {card}' },
  eventLabels: { bid: 'You bid {card}.', won: '{seat} takes {prize}. The bids were {bids}.' },
  bots: { thrifty: ({ view, moves }) => moves[Math.floor(((view.prize - 1) / 6) * moves.length)] },
};
