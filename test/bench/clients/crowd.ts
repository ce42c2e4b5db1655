// Many people in one room, who play a known game of Connect Four at each of its tables.
import { randomUUID } from 'node:crypto';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Answer } from '../../../shared/protocol/messages.ts';
import { createRoom, enter, joinRoom } from './parlour.ts';
import type { Route } from './table.ts';

export const TABLES = 32;
/** One short of a full board, with no line. */
export const GAME = [...'54712566226127126621574377157631535333444'].map(Number);

export type Person = Awaited<ReturnType<typeof enter>>;

export function act({ socket }: Person, intent: IntentBody): Promise<void> {
  return new Promise((resolve, reject) =>
    socket.ask('intent', { id: randomUUID(), ...intent }, (answer: Answer) =>
      answer.ok ? resolve() : reject(new Error(`${intent.type} was refused: ${answer.error.message}`)),
    ),
  );
}

/** An answer follows all that was sent before it. */
export const catchUp = (people: Person[]) =>
  Promise.all(people.map(({ socket }) => new Promise((resolve) => socket.ask('intent', {}, resolve))));

export async function gather(route: Route, size: number): Promise<Person[]> {
  const created = await createRoom(route);
  const people = [await enter(route, created)];
  while (people.length < size)
    people.push(await enter(route, await joinRoom(route, created.code, `P${people.length}`)));
  return people;
}

/** Each table's players, by seat. */
export const pairsOf = (people: Person[]) =>
  people
    .filter(({ member, room }) => room().seats[0].player === member)
    .map((red) => [red, people.find(({ member }) => member === red.room().seats[1].player)!]);

/** Plays that ply of `GAME`. Once it is answered, its mover knows the next decision. */
export const drop = (pair: Person[], decision: number, ply: number) =>
  act(pair[ply % 2], { type: 'move', decision, seat: ply % 2, move: { type: 'drop', column: GAME[ply] } });

/** One move at a time, from table to table, since rooms that move at once would share their disk syncs. */
export async function playMoves(pairs: Person[][], plies = GAME.length): Promise<void> {
  const decisions = pairs.map(([red]) => red.decision());
  for (let ply = 0; ply < plies; ply++) {
    for (const [table, pair] of pairs.entries()) {
      await drop(pair, decisions[table], ply);
      decisions[table] = pair[ply % 2].decision();
    }
  }
}

export async function resignAll(pairs: Person[][]): Promise<void> {
  for (const [table, pair] of pairs.entries()) {
    // Results differ, or there would be little to pair by.
    const seat = Number(table % 3 === 0);
    await act(pair[seat], { type: 'resign', decision: pair[0].decision(), seat });
  }
}
