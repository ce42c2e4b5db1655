import { refuse } from '../../../shared/errors.ts';
import type { Room } from '../../../shared/room.ts';
import { plainAnswer, wholeNumber } from '../wording.ts';

/** The id of the member with this name, if there is one. */
export function findMember({ members }: Room, name: string): string | undefined {
  const exact = members.find((member) => member.name === name);
  return (exact ?? members.find((member) => plainAnswer(member.name) === plainAnswer(name)))?.id;
}

export function namedMember(room: Room, name: string): string {
  return findMember(room, name) ?? refuse('invalid', `Nobody here is called "${name}". Type who for the names.`);
}

/** People count seats from 1. */
export function numberedSeat({ seats }: Room, text: string): number {
  const number = wholeNumber(text, [1, seats.length]);
  return number ? number - 1 : refuse('invalid', `There is no seat "${text}". Type who for their numbers.`);
}
