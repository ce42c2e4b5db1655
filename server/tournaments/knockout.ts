import { coloursIn, startsAgainst } from './colours.ts';
import { entrantOf, isDraw, isOpen, type DraftPairing, type TournamentState } from './state.ts';

/** The ranks by slot, in the usual order of seeds, which keeps the first few as far apart as can be. */
function seedOrder(slots: number): number[] {
  return slots === 1 ? [0] : seedOrder(slots / 2).flatMap((rank) => [rank, slots - 1 - rank]);
}

function firstRound({ entrants, rounds }: TournamentState): DraftPairing[] {
  const slots = 2 ** (rounds - 1);
  return seedOrder(slots).map((rank, slot) => ({
    slot,
    players: [rank, 2 * slots - 1 - rank].flatMap((place) => entrants[place]?.player ?? []),
  }));
}

function bracketRound(tournament: TournamentState): DraftPairing[] {
  const { games, round, rounds } = tournament;
  if (round === 1) return firstRound(tournament);
  const winnerOf = (slot: number) => games.findLast((game) => game.round === round - 1 && game.slot === slot)?.winners;
  return Array.from({ length: 2 ** (rounds - round) }, (_, slot) => ({
    slot,
    players: [2 * slot, 2 * slot + 1].flatMap((from) => winnerOf(from) ?? []),
  }));
}

/** Whoever has started less starts. The bracket lists the better seed first, so between equals the toss decides. */
function withStarter(tournament: TournamentState, { slot = 0, players }: DraftPairing): DraftPairing {
  const { toss, round } = tournament;
  const tossed = toss !== undefined && (toss + round + slot) % 2 === 1 ? players.toReversed() : players;
  const [first, second] = tossed.map((player) => coloursIn(tournament, player));
  return { slot, players: first && second && !startsAgainst(first, second) ? tossed.toReversed() : tossed };
}

export const pairKnockout = (tournament: TournamentState): DraftPairing[] =>
  bracketRound(tournament).map((draft) => withStarter(tournament, draft));

/** The round that a player has reached, and whether they are still in. */
export function progressOf(tournament: TournamentState, player: string): { round: number; alive: boolean } {
  const last = tournament.games.findLast(({ players }) => players.includes(player));
  if (!last) return { round: 0, alive: false };
  const won = last.winners?.includes(player) ?? false;
  const undecided = isOpen(last) || isDraw(last) || last.ending === 'unfinished';
  return { round: last.round + Number(won), alive: (won || undecided) && !entrantOf(tournament, player)?.left };
}

/** It has stopped, and nobody won the final. The last one in wins it even if no opponent is left to play. */
export function lacksChampion(tournament: TournamentState): boolean {
  const { length } = tournament.entrants.filter(({ player }) => progressOf(tournament, player).alive);
  return length === 0 || (length > 1 && tournament.ended === true);
}
