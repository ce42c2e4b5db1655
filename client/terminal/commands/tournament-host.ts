import { complain } from '../../../shared/protocol/errors.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { formats, suggestedFormat } from '../../../shared/protocol/tournament-formats.ts';
import type { Session } from '../session.ts';
import { listOf, plainAnswer, wholeNumber } from '../wording.ts';
import { hostCommand, isHost, type Command } from './command.ts';
import { firstWord, namedBot, namedEntrant } from './naming.ts';
import { numberedGame, tableOfGame, tournamentNow } from './tournament.ts';

const HOW = `Type tournament with any of: ${listOf(formats, 'or')}; a number of rounds; auto; with BOT, BOT.`;

/** As in `swiss 4 auto with fox, owl`. */
function start(session: Session, text: string): IntentBody {
  const [plan = '', named] = plainAnswer(text)
    .replace('round robin', 'round-robin')
    .split(/(?:^| )with /);
  const bots = named?.split(',').map((kind) => namedBot(session, kind.trim())) ?? [];
  const { players } = session.room;
  const suggested = suggestedFormat(players.length + bots.length, session.manifest);
  const intent: IntentBody = { type: 'start-tournament', format: suggested, bots };
  for (const word of plan.split(' ').filter(Boolean)) {
    const format = formats.find((each) => each === word);
    if (format) intent.format = format;
    else if (word === 'auto') intent.auto = true;
    else intent.rounds = wholeNumber(word, [1, Number.MAX_SAFE_INTEGER]) ?? complain('invalid', HOW);
  }
  if (intent.rounds && intent.format !== 'swiss') complain('invalid', 'Only a Swiss takes a number of rounds.');
  return intent;
}

function forfeit(session: Session, name: string): IntentBody {
  const tournament = tournamentNow(session);
  const player = namedEntrant(tournament, name);
  const game = tournament.games.findIndex(({ winners, players }) => !winners && players.includes(player));
  return game < 0
    ? complain('illegal', 'That player has no game in hand.')
    : { type: 'forfeit', game, players: [player] };
}

function correct(session: Session, text: string): IntentBody {
  const [number, winner] = firstWord(text);
  if (!winner) complain('invalid', "Type correct, the game's number, and the winner's name or draw.");
  const winners = plainAnswer(winner) === 'draw' ? [] : [namedEntrant(tournamentNow(session), winner)];
  return { type: 'correct', game: numberedGame(session, number).index, winners };
}

function showOnTv(session: Session, number: string): IntentBody {
  if (!number) return { type: 'show-table', table: null };
  return { type: 'show-table', table: tableOfGame(session, number) };
}

const command: typeof hostCommand = (...parts) => ({
  ...hostCommand(...parts),
  listed: (session) => isHost(session) && session.tournament !== null,
});

export const tournamentHostCommands: Command[] = [
  hostCommand(
    'tournament [HOW]',
    'start one, as in tournament swiss 4 auto with fox; or tournament end',
    (session, how) => (plainAnswer(how) === 'end' ? { type: 'end-tournament' } : start(session, how)),
  ),
  command('next', 'start the next round', (session) => ({ type: 'next-round', after: tournamentNow(session).round })),
  command('forfeit NAME', 'have a player lose the game in hand', forfeit),
  command('replay GAME', 'have a game of this round played again', (session, game) => ({
    type: 'replay',
    game: numberedGame(session, game).index,
  })),
  command('tv [GAME]', 'put a game of this round on the TVs, or let them choose', showOnTv),
  command('correct GAME WHO', 'set the winner of a game, or draw', correct),
];
