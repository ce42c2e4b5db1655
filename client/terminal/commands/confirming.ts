import { complain } from '../../../shared/protocol/errors.ts';
import type { Session } from '../session.ts';
import { entrantName } from '../tournament-tables.ts';
import { listOf, plainAnswer } from '../wording.ts';

/** Refuses unless the person says yes. A script is not asked, since its next line is no answer. */
export async function confirm(session: Session, consequences: string[]): Promise<void> {
  const { terminal } = session;
  if (!terminal.interactive || consequences.length === 0) return;
  session.note([...consequences, terminal.paint('yellow', 'This cannot be undone. Go ahead? (yes or no)')]);
  const answer = plainAnswer((await terminal.nextLine()) ?? '');
  if (answer !== 'yes' && answer !== 'y') complain('illegal', 'Nothing was changed.');
}

/** Asks before any of these players is taken out of a tournament that they are still in. */
export async function confirmDeparture(session: Session, leaving: string[]): Promise<void> {
  const { tournament } = session;
  if (!tournament || tournament.over) return;
  const going = tournament.standings.filter(
    ({ player, status }) => leaving.includes(player) && status !== 'left' && status !== 'out',
  );
  const consequences = going.flatMap(({ player }) => {
    const name = entrantName(tournament, player);
    const game = tournament.games.find(({ winners, players }) => !winners && players.includes(player));
    const others = game?.players.flatMap((other) => (leaving.includes(other) ? [] : entrantName(tournament, other)));
    const company = listOf(others ?? [], 'and');
    const effect = tournament.format === 'split' ? ` with ${company}` : `, and ${company} wins it`;
    const forfeit = game ? [`${name} forfeits the game in hand${company && effect}.`] : [];
    return [...forfeit, `${name} plays no more in this tournament.`];
  });
  await confirm(session, consequences);
}
