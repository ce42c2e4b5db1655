import { manifest } from '../../../../shared/games/tea-party/manifest.ts';
import { complain } from '../../../../shared/protocol/errors.ts';
import type { GameEvent } from '../../../../shared/games/index.ts';
import { itemNames } from '../../../../shared/games/tea-party/items.ts';
import type { Waiting } from '../../../../shared/protocol/room.ts';
import { wholeNumber } from '../../wording.ts';
import { searchBotIn, searchBotUsage } from '../search-bot.ts';
import type { Lineup, Scene, Setup, TerminalGame } from '../terminal-game.ts';

type Id = 'tea-party';

const maxSeats = manifest.seats.max;
const USUAL_PLAYERS = 2;

const listed = (items: number[]) => items.map((item) => `${item}. ${itemNames[item]}`);
const holding = (seat: number, hand: number[]) => [
  `Player ${seat + 1}, here is what you currently have:`,
  '',
  ...listed(hand),
  ...(hand.length > 0 ? [''] : []),
];

function describe(event: GameEvent<Id>, { paint }: Scene<Id>): string[] {
  const turnEnds = holding(event.seat, event.hand);
  if (event.type === 'discarded') return [`You have selected the ${itemNames[event.item]} to discard.`, ...turnEnds];
  const item = itemNames[event.slot];
  const landed = `Player ${event.seat + 1}, you have landed on the square ${item}.`;
  switch (event.result) {
    case 'gained':
      return [landed, paint('green', `Congrats, you now have a ${item}.`), ...turnEnds];
    case 'no-plate':
      return [landed, `Sorry, you can't obtain ${item} because you don't have a plate yet.`, ...turnEnds];
    case 'held':
      return [landed, 'You already have that item.', ...turnEnds];
    case 'nothing-to-lose':
      return ['There is no piece for you to lose. Lucky you, sort of.', ...turnEnds];
    case 'must-discard':
      return [];
  }
}

function ask({ seat, moves }: Waiting<Id>, { paint }: Scene<Id>): string[] {
  const items = moves.flatMap((move) => (move.type === 'discard' ? move.item : []));
  return items.length > 0
    ? [paint('yellow', 'Which piece would you like to lose?'), ...listed(items)]
    : [paint('bold', `Player ${seat + 1}, it is your turn. Type 0 and enter to spin.`)];
}

function draw(scene: Scene<Id>, afresh: boolean): string[] {
  const { match, mine, local } = scene;
  const hands = afresh ? match.view.hands.flatMap((hand, seat) => (hand.length > 0 ? holding(seat, hand) : [])) : [];
  // At one keyboard a bot's turn reads just like a person's.
  const bots = local ? match.waiting.filter(({ seat }) => !mine.includes(seat)) : [];
  return [...hands, ...bots.flatMap((waiting) => ask(waiting, scene))];
}

async function setUp({ flags, interactive, ask }: Setup): Promise<Lineup<Id>> {
  const bots = Number(flags.bots ?? 0);
  const askHowMany = () =>
    ask([`How many are playing? (1 to ${maxSeats}, Enter for ${USUAL_PLAYERS})`], (answer) => {
      const value = answer === '' ? USUAL_PLAYERS : wholeNumber(answer, [1, maxSeats]);
      return value ? { value } : { complaint: `Type a number from 1 to ${maxSeats}.` };
    });
  const people = Number(flags.players ?? (bots > 0 ? 1 : interactive ? await askHowMany() : USUAL_PLAYERS));
  if (people + bots > maxSeats) complain('invalid', `--players and --bots can come to at most ${maxSeats} together.`);
  return {
    players: Array.from({ length: people + bots }, (_, seat) =>
      seat < people ? { name: `Player ${seat + 1}` } : { bot: { kind: 'perfect' } },
    ),
  };
}

const game: TerminalGame<Id> = {
  about: 'Spin the wheel and be the first to lay a whole place setting.',
  examples: ['--players 3 --seed 7', '--players 1 --bots 2'],
  flags: [
    { usage: '--players <number>', about: 'people at this keyboard', range: [1, maxSeats] },
    { usage: '--bots <number>', about: 'bots, seated after the people', range: [0, maxSeats - 1] },
  ],
  setUp,

  howToPlay:
    'Type 0 to spin. The first to hold all seven items wins, and food needs a plate. ' +
    'When you have to lose a piece, type its number or its name.',
  seatLabel: (seat) => `Player ${seat + 1}`,
  scripted: true,

  describe,
  draw,
  ask,
  read(answer, { moves }) {
    const value = moves.find((move) =>
      (move.type === 'spin' ? ['0', 'spin'] : [String(move.item), itemNames[move.item]?.toLowerCase()]).includes(
        answer,
      ),
    );
    return value ? { value } : { complaint: 'Sorry, that was not one of the choices.' };
  },
  verdict: ({ winners }, { paint }) => winners.map((seat) => paint('bold', `Congrats player ${seat + 1}, you win!`)),

  readBot(words) {
    const value = ['', 'perfect'].includes(words) ? { kind: 'perfect' as const } : searchBotIn(words);
    return value ? { value } : { complaint: `The bots are perfect and ${searchBotUsage}.` };
  },
  analysis: {
    command: 'odds',
    question: (view) => view,
    describe: ({ seats }, { match }) => [
      ...seats.map(({ expectedSpins, winChance }, seat) =>
        match.view.out.includes(seat)
          ? `Player ${seat + 1}: resigned`
          : `Player ${seat + 1}: ${(100 * winChance).toFixed(1)}% to win, ${expectedSpins.toFixed(1)} spins to go on average`,
      ),
      'This assumes that everyone gives up the piece that leaves the fewest spins.',
    ],
  },
};

export default game;
