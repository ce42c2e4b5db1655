import { expect, test } from 'vitest';
import { hasSayOver } from '../../../client/web/room/people.ts';
import type { Room } from '../../../shared/protocol/room.ts';

test('a stand-in is offered the host’s tools for everyone but the host', () => {
  const room = { host: 'ben', owner: 'ann', members: [{ id: 'ben' }] } as Room;
  expect(['ann', 'cat'].map((member) => hasSayOver(room, 'ben', member))).toEqual([false, true]);
  expect(hasSayOver(room, 'cat', 'ben')).toBe(false);
  expect(hasSayOver({ host: 'ann' } as Room, 'ann', 'ben')).toBe(true);
});

test('a stand-in who is a stranger is offered them for nobody', () => {
  const room = { host: 'mal', owner: 'ann', members: [{ id: 'mal', stranger: true }] } as Room;
  expect(hasSayOver(room, 'mal', 'cat')).toBe(false);
});
