import { complain } from '../../../shared/protocol/errors.ts';
import type { Season, SeasonQuery, SeasonStanding } from '../../../shared/protocol/season.ts';
import { ownPlayer } from '../../../shared/protocol/seats.ts';
import { eveningOf } from '../../connection/evenings.ts';
import { isolate, sanitise } from '../sanitise.ts';
import type { Session } from '../session.ts';
import { plainAnswer } from '../wording.ts';
import type { Command } from './command.ts';
import { namedGame } from './naming.ts';

const fetchSeason = async ({ backend }: Session, query: SeasonQuery): Promise<Season> =>
  sanitise(await (backend.season?.(query) ?? complain('illegal', 'Only a room on a server has a season.')));

/** The names come last, since their width on a screen is not known. */
const line = (figures: (string | number)[], name: string) =>
  `${figures.map((figure) => String(figure).padStart(8)).join('')}  ${name}`;

function standingLines(standings: SeasonStanding[]): string[] {
  if (standings.length === 0) return ['  No match has been finished yet.'];
  const isRated = standings.some(({ rating }) => rating !== undefined);
  const rows = standings.map(({ name, wins, played, rating = '-', provisional, mark }) =>
    line(
      [...(isRated ? [`${rating}${provisional ? '?' : ' '}`] : []), wins, played],
      `${isolate(name)}${mark ? ' (a fixed mark)' : ''}`,
    ),
  );
  return [line([...(isRated ? ['Rating '] : []), 'Won', 'Played'], 'Name'), ...rows];
}

async function showStandings(session: Session, period: SeasonQuery['period'], name: string): Promise<void> {
  const game = name ? namedGame(session, name) : undefined;
  const { standings, evening, full } = await fetchSeason(session, { period, game: game?.id });
  const latest =
    evening && !evening.ongoing ? `The evening of ${new Date(eveningOf(evening.since)).toDateString()}` : 'Tonight';
  session.note([
    `${period === 'all' ? 'All time' : latest}, ${game?.title ?? 'all games'}:`,
    ...standingLines(standings),
  ]);
  if (full) session.note(['This list is full. New players are listed under each game.']);
}

/** Anyone who has played here, even if they have gone. */
async function namedPlayer(session: Session, name: string): Promise<{ player: string; name: string }> {
  const self = ownPlayer(session.room, session.backend.member);
  if (!name && self) return { player: self.id, name: self.name };
  const { standings } = await fetchSeason(session, {});
  const row = standings.find((each) => plainAnswer(each.name) === plainAnswer(name));
  return row ?? complain('illegal', 'Nobody of that name has finished a match here. Type season to see who has.');
}

export const seasonCommands: Command[] = [
  {
    usage: 'tonight [GAME]',
    about: "the evening's standings",
    run: (session, game) => showStandings(session, 'evening', game),
  },
  {
    usage: 'season [GAME]',
    about: 'the standings of all time, with ratings in a game of skill',
    run: (session, game) => showStandings(session, 'all', game),
  },
  {
    usage: 'versus [NAME]',
    about: 'head-to-head records',
    async run(session, typed) {
      const { player, name } = await namedPlayer(session, typed);
      const { opponents = [] } = await fetchSeason(session, { player });
      if (opponents.length === 0) return session.note([`${isolate(name)} has had no match against anyone yet.`]);
      session.note([
        `${isolate(name)}, head to head:`,
        line(['Won', 'Drawn', 'Lost'], 'Against'),
        ...opponents.map((row) => line([row.wins, row.draws, row.losses], isolate(row.name))),
      ]);
    },
  },
];
