import { renderUnicodeCompact } from 'uqr';
import { complain } from '../../../shared/protocol/errors.ts';
import { limits } from '../../../shared/limits.ts';
import { reactionIds } from '../../../shared/protocol/reactions.ts';
import { isSittingOut, ownPlayer, seatsOf } from '../../../shared/protocol/seats.ts';
import { makeSecret } from '../../connection/secret.ts';
import { privateChannels, whisper } from '../channels.ts';
import { isolate } from '../sanitise.ts';
import { describeSettings, whoIsHere } from '../room-news.ts';
import type { Session } from '../session.ts';
import { ownPlayers } from '../tournament-tables.ts';
import { listOf, plainAnswer } from '../wording.ts';
import { isHost, type Command } from './command.ts';
import { confirmDeparture } from './confirming.ts';
import { namedPerson } from './naming.ts';

/** With a QR code where colours can be set, since a camera needs dark on light whatever the theme. */
function showLink(session: Session, fragment = ''): void {
  const link = session.linkTo(`r/${session.room.code}${fragment}`);
  const { paint } = session.terminal;
  const rows = paint.coloured ? renderUnicodeCompact(link, { border: 2 }).split('\n') : [];
  session.note([...rows.map((row) => paint({ ink: 231, paper: 16 }, row)), link]);
}

const keptSeat = ({ room, backend }: Session) => room.seats.findIndex(({ keptFor }) => keptFor === backend.member);

const maySeat = (session: Session) => !session.room.match?.outcome || isHost(session);

function hasFreeSeat(session: Session): boolean {
  const { match, seats } = session.room;
  const taken = seats.filter((seat) => !('left' in seat)).length;
  return maySeat(session) && match?.outcome !== null && taken < session.manifest.seats.max;
}

/** For any member of a room on a server. */
export const roomCommands: Command[] = [
  { usage: 'say TEXT', about: 'chat', run: (session, text) => session.send({ type: 'chat', text }) },
  {
    usage: 'whisper TEXT',
    about: 'write to your private chat in this game',
    listed: ({ room }) => privateChannels(room).length > 0,
    run: (session, text) => session.send(whisper(session.room, text)),
  },
  {
    usage: 'react HOW',
    about: listOf(reactionIds, 'or'),
    run(session, how) {
      const reaction = reactionIds.find((id) => id === plainAnswer(how));
      if (!reaction) return complain('invalid', `The reactions are ${listOf(reactionIds, 'and')}.`);
      return session.send({ type: 'react', reaction });
    },
  },
  {
    usage: 'who',
    about: 'who is here',
    run: (session) => session.note(whoIsHere(session.room, session.backend.member)),
  },
  { usage: 'rename NAME', about: 'change your name', run: (session, name) => session.send({ type: 'rename', name }) },
  { usage: 'link', about: 'the link to invite others with', run: (session) => showLink(session) },
  { usage: 'settings', about: "the room's settings", run: (session) => session.note(describeSettings(session.room)) },
  {
    usage: 'reviews',
    about: "links to review the evening's games in a browser",
    run(session) {
      const rows = (session.scoreboard?.results ?? []).flatMap(({ game, players, record }) =>
        record ? `${players.map(isolate).join(' against ')}: ${session.linkTo(`review/${game}/${record}`)}` : [],
      );
      session.note(rows.length > 0 ? rows : ['There is no finished game to review yet.']);
    },
  },
  {
    usage: 'sit [NAME]',
    about: 'take a free seat; the host may seat a watcher',
    listed: maySeat,
    run: (session, name) =>
      session.send({ type: 'take-seat', player: name ? namedPerson(session.room, name) : undefined }),
  },
  {
    usage: 'stand',
    about: 'give up your seat and watch',
    listed: maySeat,
    run(session) {
      const seat = seatsOf(session.room.seats, session.backend.member).at(-1);
      return session.send({ type: 'remove-seat', seat: seat ?? complain('illegal', 'You have no seat.') });
    },
  },
  {
    usage: 'sit-out [NAME]',
    about: "be passed over in the queue, or miss a tournament's next round; type it again to play after all",
    async run(session, name) {
      const { room, tournament, backend } = session;
      const player = name ? namedPerson(room, name) : ownPlayer(room, backend.member)?.id;
      const out = tournament
        ? !tournament.standings.find((row) => row.player === player)?.sitsOutNext
        : !room.players.some((each) => each.id === player && isSittingOut(room, each));
      await session.send({ type: 'sit-out', player, out });
      if (tournament) session.note([out ? 'Noted: no game in the next round.' : 'Noted: playing in the next round.']);
      else session.note([out ? 'Noted: sitting out.' : 'Noted: waiting for a turn.']);
    },
  },
  {
    usage: 'add NAME',
    about: 'add another player at this keyboard, who waits if no seat is free',
    run: (session, name) => session.send({ type: hasFreeSeat(session) ? 'add-seat' : 'add-player', name }),
  },
  {
    usage: 'reclaim',
    about: 'take back the seat that was given away while you were offline',
    listed: (session) => keptSeat(session) >= 0,
    run(session) {
      if (keptSeat(session) < 0) complain('illegal', 'No seat is being kept for you.');
      return session.send({ type: 'reclaim-seat', seat: keptSeat(session) });
    },
  },
  {
    usage: 'device',
    about: 'a link to continue on another device',
    async run(session) {
      const pass = makeSecret();
      await session.send({ type: 'offer-pass', pass });
      const minutes = limits.passLifetimeMs / 60_000;
      session.note([`This link works once, within ${minutes} minutes:`]);
      showLink(session, `#pass=${pass}`);
    },
  },
  {
    usage: 'leave',
    about: 'leave the room for good',
    ends: true,
    async run(session) {
      await confirmDeparture(session, ownPlayers(session.room, session.backend.member));
      await session.send({ type: 'leave' });
      session.note(['You have left the room.']);
    },
  },
];
