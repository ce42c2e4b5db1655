import { bySuiting } from '../../../shared/protocol/suiting.ts';
import { complain } from '../../../shared/protocol/errors.ts';
import type { Bot } from '../../../shared/games/index.ts';
import type { Room } from '../../../shared/protocol/room.ts';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { typedPath } from '../files.ts';
import type { Session } from '../session.ts';
import { listOf, plainAnswer, wholeNumber } from '../wording.ts';

export function findNamed<Named extends { name: string }>(all: Named[], name: string): Named | undefined {
  return all.find((each) => each.name === name) ?? all.find((each) => plainAnswer(each.name) === plainAnswer(name));
}

const nobodyCalled = (name: string) => complain('invalid', `Nobody here is called "${name}". Type who for the names.`);

/** A device whose player has moved on still bears the name, so the newest is meant. */
export const namedMember = ({ members }: Room, name: string) =>
  (findNamed(members.toReversed(), name) ?? nobodyCalled(name)).id;

export const findPlayer = ({ players }: Room, name: string) => findNamed(players, name);

/** Someone who can sit, whether or not they have a device of their own. */
export const findPerson = ({ players }: Room, name: string) =>
  findNamed(
    players.filter(({ member, left }) => member !== undefined && !left),
    name,
  );

export const namedPerson = (room: Room, name: string) => (findPerson(room, name) ?? nobodyCalled(name)).id;

/** People count seats from 1. */
export function numberedSeat({ seats }: Room, text: string): number {
  const number = wholeNumber(text, [1, seats.length]);
  return number ? number - 1 : complain('invalid', `There is no seat "${text}". Type who for their numbers.`);
}

export const namedEntrant = ({ standings }: Tournament, name: string) =>
  findNamed(standings, name)?.player ?? complain('invalid', `Nobody in the tournament is called "${name}".`);

export function namedBot({ game, manifest }: Session, words: string): Bot {
  const reading = game.readBot?.(plainAnswer(words)) ?? { complaint: `${manifest.title} has no bots.` };
  return 'value' in reading ? reading.value : complain('invalid', reading.complaint);
}

export function firstWord(text: string): [word: string, rest: string] {
  const [word = ''] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

/** `-` stands for a standard stream on the command line, and here those carry the game. */
export function pathAfter(word: string, text: string): string {
  const path = typedPath(text);
  return path === '-' ? complain('invalid', `Type the name of a file after ${word}.`) : path;
}

function describeGame({ game: { id, minutes }, missing, leftOut }: ReturnType<typeof bySuiting>[number]): string {
  const facts = [
    minutes && `about ${minutes} minutes`,
    missing && `needs ${missing} more`,
    leftOut && `${leftOut} would watch`,
  ].filter(Boolean);
  return facts.length > 0 ? `${id} (${facts.join(', ')})` : id;
}

export function namedGame({ catalogue, room }: Session, name: string) {
  const typed = plainAnswer(name);
  const game = [...catalogue.values()].find(({ id, title }) => [id, title.toLowerCase()].includes(typed));
  return game ?? complain('invalid', `The games are ${listOf(bySuiting(catalogue, room).map(describeGame), 'and')}.`);
}
