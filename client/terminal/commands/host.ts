import { parseTimeControl } from '../../../shared/protocol/clock.ts';
import { complain } from '../../../shared/protocol/errors.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { holderOf, isGuest } from '../../../shared/protocol/seats.ts';
import type { Session } from '../session.ts';
import { ownPlayers } from '../tournament-tables.ts';
import { listOf, plainAnswer, wholeNumber } from '../wording.ts';
import { hostCommand, isHost, sceneNow, type Command } from './command.ts';
import { confirmDeparture } from './confirming.ts';
import { findPerson, firstWord, namedBot, namedGame, namedMember, namedPerson, numberedSeat } from './naming.ts';
import { startIntent } from './starting.ts';

const switches = new Map([
  ['lock', 'locked'],
  ['chat', 'chat'],
  ['hints', 'hints'],
  ['winner-stays', 'winnerStays'],
  ['share-history', 'shareHistory'],
]);

function setting({ game, manifest, room, tournament }: Session, text: string): IntentBody {
  const [name, typed] = firstWord(text);
  const value = plainAnswer(typed);
  if (game.options?.includes(name)) {
    const change = game.readOption?.(name, typed) ?? { [name]: typed };
    return { type: 'set-options', options: { ...room.options, ...change } };
  }
  if (name === 'timer') {
    const turnSeconds = value === 'off' ? null : wholeNumber(value, [0, Number.MAX_SAFE_INTEGER]);
    if (turnSeconds === undefined) complain('invalid', 'Type set timer and a number of seconds, or off.');
    return { type: 'configure', settings: { turnSeconds } };
  }
  if (name === 'clock') {
    const clock = value === 'off' ? null : parseTimeControl(value);
    if (clock === undefined)
      complain('invalid', 'Type set clock and minutes plus seconds a move, such as 3+2, or off.');
    return { type: 'configure', settings: { clock } };
  }
  const ofTournament = tournament ? ['auto', 'takebacks'] : [];
  const applies = (each: string) => (each !== 'hints' && each !== 'takebacks' && each !== 'clock') || manifest[each];
  const names = [...[...switches.keys(), ...ofTournament, 'timer', 'clock'].filter(applies), ...(game.options ?? [])];
  if (!names.includes(name)) complain('invalid', `You can set ${listOf(names, 'and')}.`);
  if (value !== 'on' && value !== 'off') complain('invalid', `Type set ${name} on, or set ${name} off.`);
  const settings = { [switches.get(name) ?? name]: value === 'on' };
  return ofTournament.includes(name) ? { type: 'configure-tournament', settings } : { type: 'configure', settings };
}

async function remove(session: Session, name: string): Promise<void> {
  const { room } = session;
  const person = findPerson(room, name);
  if (person && isGuest(person)) {
    await confirmDeparture(session, [person.id]);
    return session.send({ type: 'remove-player', player: person.id });
  }
  const member = namedMember(room, name);
  await confirmDeparture(session, ownPlayers(room, member));
  return session.send({ type: 'remove-member', member });
}

export const hostCommands: Command[] = [
  hostCommand('start [HOW]', 'start the match; with, or without, those who are offline', startIntent),
  hostCommand('end', 'end the match and go back to the lobby', () => ({ type: 'end-match' })),
  hostCommand('game NAME', 'change the game; game ? lists them', (session, name) => ({
    type: 'set-game',
    game: namedGame(session, name).id,
  })),
  hostCommand('room-name [NAME]', 'name the room, or take its name away', (_session, name) => ({
    type: 'configure',
    settings: { name: name || null },
  })),
  hostCommand('bot [KIND]', 'seat a bot', (session, kind) => ({ type: 'add-bot', bot: namedBot(session, kind) })),
  hostCommand('unseat SEAT', 'free a seat', ({ room }, seat) => ({
    type: 'remove-seat',
    seat: numberedSeat(room, seat),
  })),
  hostCommand('order SEATS', 'rearrange the seats, as in order 2 1', ({ room }, seats) => ({
    type: 'arrange-seats',
    order: seats.split(/[\s,]+/).map((seat) => numberedSeat(room, seat)),
  })),
  hostCommand('shuffle', 'shuffle the seats', () => ({ type: 'shuffle-seats' })),
  hostCommand('give SEAT WHO', 'hand a seat to a watcher, or to bot KIND', (session, text) => {
    const [seat, who] = firstWord(text);
    const [word, kind] = firstWord(who);
    const { room } = session;
    const isBot = word === 'bot' && !findPerson(room, who);
    const to = isBot ? { bot: namedBot(session, kind) } : { player: namedPerson(room, who) };
    const number = numberedSeat(room, seat);
    const keep = room.members.some(({ id, online }) => id === holderOf(room.seats[number]) && !online);
    return { type: 'give-seat', seat: number, to, keep };
  }),
  hostCommand('close', 'close the vote without waiting for the rest', (session) => ({
    type: 'close-vote',
    decision: sceneNow(session).match.decision,
  })),
  hostCommand(
    'set WHAT VALUE',
    'lock, chat, hints, winner-stays or share-history on or off; timer SECONDS or off; clock 3+2 or off',
    setting,
  ),
  hostCommand('host NAME', 'pass on the role', ({ room }, name) => ({
    type: 'pass-host',
    member: namedMember(room, name),
  })),
  { usage: 'remove NAME', about: 'put someone out of the room', listed: isHost, run: remove },
];
