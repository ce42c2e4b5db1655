import type { RoomView } from '../../room/room-context.ts';

interface Played {
  number: number | undefined;
  record?: string;
  playerIds: string[];
  resigned?: number[];
  outOfTime?: number;
}

/** The matches that the room still tells of. One may be listed twice, and then the first entry knows more. */
function matchesIn({ room: { match, seats }, tournament, scoreboard }: RoomView): Played[] {
  const onTable = match ? [{ ...match, playerIds: seats.map(({ player }) => player) }] : [];
  const paired = (tournament.value?.games ?? []).map(({ match, record, players, winners, resigned, ending }) => ({
    number: match,
    record,
    playerIds: players,
    resigned,
    outOfTime: ending === 'time' ? players.findIndex((player) => !winners?.includes(player)) : undefined,
  }));
  return [...onTable, ...paired, ...scoreboard.value.results];
}

/** How a match of this room ended, and which seat was the reader's. */
export function recallMatch(view: RoomView, number: number, record: string) {
  const { room, me } = view;
  const match = matchesIn(view).find((each) => each.number === number && each.record === record);
  const isMine = (id: string) => room.players.some((player) => player.id === id && player.member === me.id);
  const seats = match?.playerIds.flatMap((id, seat) => (isMine(id) ? [seat] : [])) ?? [];
  return {
    resigned: match?.resigned?.[0],
    outOfTime: match?.outOfTime,
    mySeat: seats.length === 1 ? seats[0] : undefined,
  };
}
