import type { Manifest } from '../../shared/games/catalogue.ts';
import { makeTimeControl } from '../../shared/protocol/clock.ts';
import { asTyped } from '../../shared/games/form.ts';
import type { Room, Settings } from '../../shared/protocol/room.ts';
import { hasWatchers, holderOf, isGuest, isSittingOut, playerName, seatName } from '../../shared/protocol/seats.ts';
import { isolate, sanitise } from './sanitise.ts';
import { memberName } from './scene.ts';
import { count } from './wording.ts';

const settingNews: { [Name in keyof Settings]-?: (settings: Settings) => string } = {
  name: ({ name }) => (name ? `The room is called ${isolate(name)}.` : 'The room has no name.'),
  locked: ({ locked }) => `The room is ${locked ? 'locked' : 'open'}.`,
  chat: ({ chat }) => `Chat is ${chat ? 'on' : 'off'}.`,
  hints: ({ hints }) => `Hints between people are ${hints ? 'on' : 'off'}.`,
  winnerStays: ({ winnerStays }) => `Winner stays on is ${winnerStays ? 'on' : 'off'}.`,
  shareHistory: ({ shareHistory }) =>
    shareHistory ? 'Everyone may open all of the history.' : 'The history is private to those who were there.',
  turnSeconds: ({ turnSeconds }) =>
    turnSeconds ? `The turn timer is ${count(turnSeconds, 'second')}.` : 'The turn timer is off.',
  clock: ({ clock }) => (clock ? `The clock is ${makeTimeControl(clock)}.` : 'The clock is off.'),
};
const settingNames = Object.keys(settingNews) as (keyof Settings)[];

export const describeSettings = ({ settings }: Room) => settingNames.map((name) => settingNews[name](settings));

function seating(room: Room): string {
  const seats = room.seats.map((_, seat) => `${seat + 1}. ${isolate(seatName(room, seat))}`);
  return `Seats: ${seats.join(', ') || 'none taken'}.`;
}

/** Everyone in the room: the seats, the queue in its order, and the TVs. */
export function whoIsHere(room: Room, me: string): string[] {
  const remarks = (id: string | undefined) => {
    const member = room.members.find((each) => each.id === id);
    const all = [
      id === me && 'you',
      id === room.host && 'host',
      member?.tv && (member.openedBy ? `TV of ${memberName(room, member.openedBy)}` : 'TV'),
      member?.online === false && 'offline',
    ];
    return all.some(Boolean) ? ` (${all.filter(Boolean).join(', ')})` : '';
  };
  const waiting = room.queue.flatMap((id) => room.players.find((player) => player.id === id) ?? []);
  return [
    ...room.seats.map((seat, at) => `  Seat ${at + 1}: ${isolate(seatName(room, at))}${remarks(holderOf(seat))}`),
    ...waiting.map(
      (player) =>
        `  ${isSittingOut(room, player) ? 'Sitting out' : 'Watching'}: ${isolate(player.name)}${remarks(player.member)}`,
    ),
    ...room.members.filter(({ tv }) => tv).map(({ id, name }) => `  Watching: ${isolate(name)}${remarks(id)}`),
  ];
}

/** What happens next between matches, and who can make it happen. */
export function nextStep(room: Room, me: string): string[] {
  if (room.match && !room.match.outcome) return [];
  const host = memberName(room, room.host);
  if (room.host !== me) return [`Waiting for ${host} to start ${room.match ? 'another match' : 'the match'}.`];
  if (!room.match) return ['Type start when all are here.'];
  const seating = hasWatchers(room) ? ['Watchers take any free seats. To swap players, type end for the lobby.'] : [];
  return ['Type rematch to play again, or game NAME for another game.', ...seating];
}

function memberNews(before: Room, room: Room, me: string): string[] {
  const gone = before.members.filter(({ id }) => !room.members.some((member) => member.id === id));
  const others = room.members.filter(({ id }) => id !== me);
  return [
    ...gone.map(({ name }) => `${isolate(name)} has left.`),
    ...others.flatMap(({ id, name, online }) => {
      const was = before.members.find((member) => member.id === id);
      if (!was) return `${isolate(name)} has joined.`;
      return was.online === online ? [] : `${isolate(name)} is ${online ? 'online' : 'offline'}.`;
    }),
  ];
}

function playerNews(before: Room, room: Room): string[] {
  return room.players.flatMap(({ id, name, member, guestOf }) => {
    const was = before.players.find((player) => player.id === id)?.name;
    if (was !== undefined) return was === name ? [] : `${isolate(was)} is now called ${isolate(name)}.`;
    return member && isGuest({ guestOf, member }) ? `${isolate(name)} plays beside ${memberName(room, member)}.` : [];
  });
}

function queueNews(before: Room, room: Room): string[] {
  if (room.queue.length === 0 || room.queue.join() === before.queue.join()) return [];
  return [`Next in: ${room.queue.map((id) => isolate(playerName(room, id))).join(', ')}.`];
}

/** A plug-in's option may be a list or an object, whose keys have not been made safe. */
function optionNews(before: Room, room: Room): string[] {
  const lines = ({ options }: Room) =>
    Object.entries(options).map(([name, value]) => `The ${sanitise(name)} is ${isolate(sanitise(asTyped(value)))}.`);
  const known = lines(before);
  return lines(room).filter((line) => !known.includes(line));
}

/** What has changed in the room apart from the play itself. */
export function roomNews(before: Room, room: Room, { title }: Manifest, me: string, inTournament: boolean): string[] {
  const news = [...memberNews(before, room, me), ...playerNews(before, room)];
  const newMatch = room.match && room.match.number !== before.match?.number;
  const ended = before.match && !room.match && !inTournament;
  if (ended) news.push('Back in the lobby.');
  if (room.game !== before.game) news.push(`The game is now ${title}.`);
  if (!newMatch && !inTournament && seating(room) !== seating(before)) news.push(seating(room));
  if (room.settings.winnerStays && !inTournament) news.push(...queueNews(before, room));
  for (const name of settingNames) {
    const [was, is] = [settingNews[name](before.settings), settingNews[name](room.settings)];
    if (is !== was) news.push(is);
  }
  news.push(...optionNews(before, room));
  if (room.host !== before.host) {
    news.push(room.host === me ? 'You are the host now.' : `${memberName(room, room.host)} is the host now.`);
  }
  if (ended || (room.host !== before.host && !inTournament)) news.push(...nextStep(room, me));
  return news;
}
