// Race to 20. Roll as often as you dare, but a 1 loses what you have not kept.
const GOAL = 20;

/** @type {import('parlour/game').GameDefinition<{ scores: number[], atStake: number, turnSeat: number }>} */
const game = {
  id: 'my-game',
  title: 'My game',
  seats: { min: 2, max: 6 },
  description: 'Roll as often as you dare, but a 1 loses what you have not kept.',
  rules: [`Roll to add to your stake, or keep it and pass the die. A 1 loses the stake. The first to ${GOAL} wins.`],

  // The state is plain JSON, and never leaves the server during a match.
  setup: ({ seats, dice }) => ({ scores: Array(seats).fill(0), atStake: 0, turnSeat: dice(seats) }),

  // Who has to move, and what they may play.
  waiting({ scores, atStake, turnSeat }) {
    if (Math.max(...scores) >= GOAL) return [];
    return [{ seat: turnSeat, moves: atStake > 0 ? [{ type: 'roll' }, { type: 'keep' }] : [{ type: 'roll' }] }];
  },

  // Gives a new state, and leaves the old one as it is. dice(6) is 0 to 5.
  play(state, seat, move, dice) {
    const { scores, atStake } = state;
    const passed = { ...state, atStake: 0, turnSeat: (seat + 1) % scores.length };
    if (move.type === 'keep') {
      const kept = { ...passed, scores: scores.with(seat, scores[seat] + atStake) };
      return { state: kept, events: [{ type: 'kept', seat, points: atStake }] };
    }
    const face = dice(6) + 1;
    const rolled = face === 1 ? passed : { ...state, atStake: atStake + face };
    return { state: rolled, events: [{ type: 'rolled', seat, face }] };
  },

  outcome({ scores }) {
    const winner = scores.findIndex((score) => score >= GOAL);
    return winner < 0 ? null : { winners: [winner] };
  },

  // All that a seat is shown. The second argument is the seat, or null for watchers and TVs.
  view: ({ scores, atStake }) => ({ scores, atStake, goal: GOAL }),

  eventLabels: { rolled: '{seat} rolls a {face}.', kept: '{seat} keeps {points}.' },
};

export default game;
