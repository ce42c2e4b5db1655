import type { ChoiceId } from '../../../shared/games/quest/names.ts';
import type { Ballots } from '../../../shared/games/quest/schemas.ts';

/** Every seat once, starting with the one that leads the question of this number. */
export function seatsFromLead(seats: number, question: number): number[] {
  return Array.from({ length: seats }, (_, offset) => (question + offset) % seats);
}

/** The choice with the most ballots, and the seat that settled it if there was a tie. Nothing without a ballot. */
export function countBallots(ballots: Ballots, question: number): { choice: ChoiceId; tiebreak?: number } | undefined {
  const cast = seatsFromLead(ballots.length, question).flatMap((seat) => {
    const choice = ballots[seat];
    return choice ? [{ seat, choice, votes: ballots.filter((other) => other === choice).length }] : [];
  });
  const most = Math.max(...cast.map(({ votes }) => votes));
  const ahead = cast.filter(({ votes }) => votes === most);
  const [first] = ahead;
  return first && { choice: first.choice, ...(ahead.length > most && { tiebreak: first.seat }) };
}
