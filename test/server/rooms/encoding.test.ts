import { expect, it } from 'vitest';
import { takeHint } from '../../../server/engine/match/match.ts';
import { tagOf } from '../../../server/engine/tag.ts';
import { openRoom } from '../../../server/rooms/encoding/open-room.ts';
import { readChange, readRoom, encodeRoom } from '../../../server/rooms/encoding/parts.ts';
import { emptyRoom } from '../../../server/rooms/intents/admission.ts';
import type { RoomState } from '../../../server/rooms/model/state.ts';
import { gameOf, games } from '../../support/games.ts';
import { dropped } from '../match/matches.ts';

const name = 'Zoë "\\",{"n":1}';
const before = emptyRoom('BCDFG', gameOf('connect-four'));
const table = {
  seats: [{ player: 'a1', keptFor: ['b2'] }],
  match: { ...takeHint(await dropped('4453'), 0), deadline: 500 },
};

const changes: Partial<RoomState> = {
  seq: 9,
  expiresAt: 1000,
  game: gameOf('tea-party'),
  options: { hero: name },
  settings: { ...before.settings, locked: true },
  host: 'a1',
  owner: 'b2',
  members: [{ id: 'a1', name }],
  players: [{ id: 'a1', name, member: 'a1' }],
  seated: ['a1'],
  queue: ['b2'],
  tables: [table, table],
  counted: { matches: 2, events: 30 },
  lastDecision: 7,
  entered: true,
  pausedAt: 400,
  tokens: { a1: [{ hash: 'hash', seq: 3 }] },
  passes: [{ member: 'a1', hash: 'hash', expiresAt: 5 }],
  receipts: new Map([
    ['a1', [['tag', 8]]],
    [
      'b2',
      [
        ['tag', 7],
        ['other', 9],
      ],
    ],
  ]),
  savedGames: new Map([['0', name]]),
  chat: [{ n: 1, member: 'a1', name, text: name }],
  scoreboard: {
    standings: [{ player: 'a1', name, played: 1, wins: 0 }],
    results: [{ number: 1, game: 'quest', players: [name], playerIds: ['a1'], winners: [] }],
  },
};
const full = { ...before, ...changes, game: before.game };
const heard = (room: RoomState, next: RoomState) => openRoom(readChange(room, encodeRoom(next, room))!, games, room);

it.each(Object.keys(changes) as (keyof RoomState)[])('stores a change to %s alone, and its undoing', async (field) => {
  const after = { ...before, [field]: changes[field] };
  expect(after).not.toEqual(before);
  expect(await heard(before, after)).toEqual(after);
  expect(await heard(after, before)).toEqual(before);
});

it('reads a whole room back as it was', async () => {
  expect(await openRoom(readRoom(full.code, encodeRoom(full)), games)).toEqual(full);
});

it("writes only the head, the table and the mover's receipts for a move", () => {
  const moved = { ...full, tables: [table, { ...table }], receipts: new Map(full.receipts).set('a1', [['tag', 10]]) };
  expect(Object.keys(encodeRoom(moved, full).parts)).toEqual(['head', 'table:1', 'receipts:a1']);
});

it('names the part that a stored room lacks', () => {
  const stored = encodeRoom(before);
  delete stored.parts.scoreboard;
  expect(() => readRoom(before.code, stored)).toThrow('Room BCDFG is stored without its scoreboard.');
});

it('tags ids as every release has, so that a repeat is known after an upgrade', () => {
  expect([tagOf('a'), tagOf('3f2c9d1e-é-李')]).toEqual(['i0oa9c4pdmm2', '0h9h0hjl348o']);
});
