import { isUnplayed, type TournamentState } from './state.ts';

/** A player's games so far, oldest first: 1 for each that they started, and -1 for each that they followed. */
export interface Colours {
  /** Their sum. */
  balance: number;
  lastTwo: number[];
}

const coloursOf = (games: number[]): Colours => ({
  balance: games.reduce((sum, colour) => sum + colour, 0),
  lastTwo: games.slice(-2),
});

export const coloursIn = ({ games }: TournamentState, player: string) =>
  coloursOf(
    games
      .filter((game) => game.players.includes(player) && !isUnplayed(game))
      .map(({ players }) => (players[0] === player ? 1 : -1)),
  );

/** Whether this colour would be the third running, or make three more of one than the other. */
const isTooMany = ({ balance, lastTwo }: Colours, colour: number) =>
  balance * colour >= 2 || (lastTwo[0] === colour && lastTwo[1] === colour);

const breaches = (first: Colours, second: Colours) => Number(isTooMany(first, 1)) + Number(isTooMany(second, -1));

/** Higher for a player who is less due to start. The balance counts before the last game. */
const lead = ({ balance, lastTwo }: Colours) => 2 * balance + (lastTwo.at(-1) ?? 0) / 2;

/** How many of the two get one colour too often, even if they sit the better way round. */
export const breachesBetween = (a: Colours, b: Colours) => Math.min(breaches(a, b), breaches(b, a));

/** From 0 to 3: if both are due the same colour, how much the one who goes without it was due it. */
export const clashBetween = (a: Colours, b: Colours) =>
  lead(a) * lead(b) > 0 ? 1 + Math.min(Math.abs(a.balance), Math.abs(b.balance), 2) : 0;

/** True if nothing tells them apart. */
export const startsAgainst = (a: Colours, b: Colours) => (breaches(a, b) - breaches(b, a) || lead(a) - lead(b)) <= 0;
