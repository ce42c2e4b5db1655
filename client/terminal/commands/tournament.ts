import { complain } from '../../../shared/protocol/errors.ts';
import { ownPlayer } from '../../../shared/protocol/seats.ts';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import type { Session } from '../session.ts';
import { gamesTable, ownPlayers, standingsTable } from '../tournament-tables.ts';
import { plainAnswer, wholeNumber } from '../wording.ts';
import { offerDownload, saveTo, type Command } from './command.ts';
import { confirmDeparture } from './confirming.ts';
import { firstWord, namedPerson, pathAfter } from './naming.ts';

export const tournamentNow = ({ tournament }: Session): Tournament =>
  tournament ?? complain('illegal', 'No tournament is being played.');

/** People count games from 1. */
export function numberedGame(session: Session, text: string) {
  const { games } = tournamentNow(session);
  const index = (wholeNumber(plainAnswer(text), [1, games.length]) ?? 0) - 1;
  return {
    index,
    ...(games[index] ?? complain('invalid', `There is no game "${text}". Type games for their numbers.`)),
  };
}

export function tableOfGame(session: Session, text: string): number {
  const { table, round } = numberedGame(session, text);
  if (table === undefined || round < tournamentNow(session).round) complain('illegal', 'That game is at no table.');
  return table;
}

const playerFor = ({ room }: Session, name: string) => (name ? namedPerson(room, name) : undefined);

const commands: Command[] = [
  {
    usage: 'standings',
    about: "the tournament's standings",
    run: (session) =>
      session.note(standingsTable(tournamentNow(session), ownPlayers(session.room, session.backend.member))),
  },
  {
    usage: 'games [ROUND]',
    about: "a round's games, and why any is still on",
    run(session, typed) {
      const tournament = tournamentNow(session);
      const round = typed ? wholeNumber(typed, [1, tournament.round]) : tournament.round;
      if (!round) complain('invalid', `Type games and a round from 1 to ${tournament.round}.`);
      session.note(gamesTable(tournament, round, session.room));
    },
  },
  {
    usage: 'watch GAME',
    about: 'watch a game of this round, by its number',
    run: (session, typed) => session.send({ type: 'watch', table: tableOfGame(session, typed) }),
  },
  {
    usage: 'retire [NAME]',
    about: 'leave the tournament and stay in the room',
    async run(session, name) {
      const player = playerFor(session, name);
      const leaving = player ?? ownPlayer(session.room, session.backend.member)?.id;
      await confirmDeparture(session, leaving ? [leaving] : []);
      await session.send({ type: 'leave-tournament', player });
      session.note(['Noted: no more games.']);
    },
  },
  {
    usage: 'rejoin [NAME]',
    about: 'join a Swiss at its next round',
    async run(session, name) {
      await session.send({ type: 'join-tournament', player: playerFor(session, name) });
      session.note(['Noted: playing from the next round.']);
    },
  },
  {
    usage: 'results FILE',
    about: 'write the results as CSV',
    async run(session, file) {
      const text = (await session.backend.results?.()) ?? complain('illegal', 'No tournament is being played.');
      saveTo(session, pathAfter('results', file), text, 'a table of results');
    },
  },
  {
    usage: 'keep GAME FILE',
    about: 'write a finished game to a save file',
    async run(session, text) {
      const [game, file] = firstWord(text);
      if (!file) complain('invalid', 'Type it like this: keep GAME FILE');
      saveTo(
        session,
        pathAfter('keep', file),
        await session.backend.saveFile(numberedGame(session, game).index).catch(offerDownload),
      );
    },
  },
];

/** For any member. The host can name anyone, and others the players at their own keyboard. */
export const tournamentCommands = commands.map((command) => ({
  ...command,
  listed: ({ tournament }: Session) => tournament !== null,
}));
