import { Loaded } from '../../ui/on-demand.tsx';
import { playersAt } from '../people.ts';
import { useRoom } from '../room-context.ts';
import { tournamentCode } from '../tournament/code.ts';

/** Who else it affects if this player leaves the room, or all the players at this member's device. */
export function TournamentWarning({ leaving }: { leaving: { player: string } | { member: string } }) {
  const {
    room,
    tournament: { value: tournament },
  } = useRoom();
  if (!tournament) return null;
  const players = 'player' in leaving ? [leaving.player] : playersAt(room, leaving.member).map(({ id }) => id);
  return (
    <Loaded code={tournamentCode}>{({ Departure }) => <Departure tournament={tournament} players={players} />}</Loaded>
  );
}
