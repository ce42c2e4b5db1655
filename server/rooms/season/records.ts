// Counts of who won, and against whom.
import type { Standing } from '../../../shared/protocol/messages.ts';
import type { HeadToHead } from '../../../shared/protocol/season.ts';
import type { Played } from './matches.ts';

/** 1 for a win, ½ for a draw and 0 for a loss. Two who both lost to a third have no score against each other. */
export function scoreAgainst({ winners }: Played, player: string, opponent: string): number | undefined {
  const [won, lost] = [winners.includes(player), winners.includes(opponent)];
  if (won !== lost) return Number(won);
  return won || winners.length === 0 ? 0.5 : undefined;
}

export function standingsIn(matches: Played[]): Standing[] {
  const rows = new Map<string, Standing>();
  for (const { players, winners } of matches) {
    for (const { player, name } of players) {
      const { played = 0, wins = 0 } = rows.get(player) ?? {};
      rows.set(player, { player, name, played: played + 1, wins: wins + Number(winners.includes(player)) });
    }
  }
  return [...rows.values()];
}

export function opponentsOf(matches: Played[], me: string): HeadToHead[] {
  const rows = new Map<string, HeadToHead>();
  for (const match of matches.filter(({ players }) => players.some(({ player }) => player === me))) {
    for (const { player, name } of match.players) {
      const score = scoreAgainst(match, me, player);
      if (player === me || score === undefined) continue;
      const row = rows.get(player) ?? { player, name, wins: 0, draws: 0, losses: 0 };
      row[score === 0.5 ? 'draws' : score === 1 ? 'wins' : 'losses']++;
      rows.set(player, row);
    }
  }
  const met = ({ wins, draws, losses }: HeadToHead) => wins + draws + losses;
  return [...rows.values()].sort((a, b) => met(b) - met(a));
}
