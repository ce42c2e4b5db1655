import { expect, it } from 'vitest';
import { takeHint } from '../../../server/match/match.ts';
import { emptyRoom } from '../../../server/rooms/admission.ts';
import { tagOf } from '../../../server/rooms/receipts.ts';
import { decodeScoreboard } from '../../../server/rooms/scoreboard.ts';
import type { RoomState } from '../../../server/rooms/state.ts';
import { decodeRoom, encodeRoom } from '../../../server/rooms/stored.ts';
import { dropped } from '../match/matches.ts';

const name = 'Zoë "\\",{"n":1}';
const before = emptyRoom('BCDFG', 'connect-four');

const changes: Required<Omit<RoomState, 'code'>> = {
  seq: 9,
  expiresAt: 1000,
  match: { ...takeHint(dropped('4453'), 0, 2), deadline: 500, request: { type: 'undo', seat: 1 } },
  moveReceipts: [
    ['a1', ' tag:8'],
    ['b2', ' tag:7 other:9'],
  ],
  receipts: [['a1', ' tag:2']],
  game: 'tea-party',
  options: { hero: name },
  settings: { ...before.settings, locked: true },
  host: 'a1',
  awayHost: 'b2',
  members: [{ id: 'a1', name }],
  seats: [{ member: 'a1', name }],
  seniority: ['a1'],
  counted: { matches: 2, events: 30 },
  entered: true,
  tokens: { a1: ['hash'] },
  passes: [{ member: 'a1', hash: 'hash', expiresAt: 5 }],
  chat: [{ n: 1, member: 'a1', name, text: name }],
  scoreboard: decodeScoreboard({
    standings: [{ player: `a1/${name}`, name, played: 2, wins: 0 }],
    results: [1, 2].map((number) => ({ number, game: 'quest', players: [name], winners: [] })),
  }),
};

it.each(Object.keys(before).filter((field) => field !== 'code'))('stores a change to %s alone', (field) => {
  const after = { ...before, [field]: changes[field as keyof typeof changes] };
  expect(after).not.toEqual(before);
  expect(decodeRoom(before.code, encodeRoom(after, before), before)).toEqual(after);
});

it('reads a whole room back as it was', () => {
  const room = { ...before, ...changes };
  expect(decodeRoom(room.code, encodeRoom(room))).toEqual(room);
});

it('names the part that a stored room lacks', () => {
  const stored = encodeRoom(before);
  delete stored.parts.scoreboard;
  expect(() => decodeRoom(before.code, stored)).toThrow('Room BCDFG is stored without its scoreboard.');
});

it('tags ids as every release has, so that a repeat is known after an upgrade', () => {
  expect([tagOf('a'), tagOf('3f2c9d1e-é-李')]).toEqual([' i0oa9c4pdmm2:', ' 0h9h0hjl348o:']);
});
