import { isDeepStrictEqual } from 'node:util';
import { allStandings } from '../../server/rooms/model/scoreboard.ts';
import type { AttachmentReader, RoomState } from '../../server/rooms/model/state.ts';
import { allMatches } from '../../server/rooms/season/matches.ts';
import { standingsIn } from '../../server/rooms/season/records.ts';
import { seasonOf } from '../../server/rooms/season/table.ts';
import type { SeasonQuery } from '../../shared/protocol/season.ts';
import { games } from '../support/games.ts';
import type { World } from './world.ts';

/** The totals are kept apart from the history, so a result that was counted twice or never taken back stays in them. */
export async function checkSeason(world: World, states: RoomState[], from: AttachmentReader): Promise<void> {
  const room = states.at(-1)!;
  const require = (holds: boolean, rule: string) => world.require(holds, () => `${room.code}: ${rule}`);
  const season = (query: SeasonQuery) => seasonOf(room, query, { games, date: world.clock.date(), from });
  const tally = (rows: { player: string; wins: number; played: number }[]) =>
    rows.map(({ player, wins, played }) => `${player} ${wins}/${played}`).sort();

  const standings = standingsIn(await allMatches(room.history, from));
  require(isDeepStrictEqual(tally(standings), tally(allStandings(room))), 'the totals are those of the history');

  for (const { player } of standings) {
    for (const { player: other, wins, draws, losses } of (await season({ player })).opponents!) {
      const back = (await season({ player: other })).opponents!.find((row) => row.player === player);
      require(back?.wins === losses && back.draws === draws && back.losses === wins, 'two records of a pair agree');
    }
  }
  for (const { id, skill } of games.values()) {
    const ratings = (await season({ game: id })).standings.flatMap(({ rating }) => rating ?? []);
    require(skill ? ratings.every(Number.isFinite) : ratings.length === 0, 'only games of skill have ratings');
  }
  for (const [index, { lasting, expiresAt }] of states.entries()) {
    const before = states[index - 1];
    require(!before?.lasting || (!!lasting && expiresAt >= before.expiresAt), 'a lasting room stays so');
  }
}
