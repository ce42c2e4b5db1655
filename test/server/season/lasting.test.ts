import { expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { withinDeviceLimit } from '../../../shared/protocol/matters.ts';
import { openRooms } from '../../support/rooms.ts';

const DAY = 86_400_000;

it('a room in which two people have finished a match is kept for 400 days, and one with a bot for 30', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
  const [solo] = await rooms.lobby('connect-four', 'Cy');
  await solo.act({ type: 'add-bot', bot: { kind: 'level', level: 1 } });
  await solo.act({ type: 'start' });
  for (const guest of [ann, solo]) await guest.act({ type: 'resign', seat: 0 });
  for (const guest of [ann, bob, solo]) guest.detach();

  await rooms.clock.pass(399 * DAY);
  expect(await rooms.service.summarise(solo)).toBe('gone');
  (await rooms.connect(bob)).detach();
  await rooms.clock.pass(399 * DAY);
  expect(await rooms.service.summarise(ann)).toMatchObject({ lasting: true });
  await rooms.clock.pass(20 * DAY);
  expect(await rooms.service.summarise(ann)).toBe('gone');
});

it('the host names a room, which shows before anyone enters it', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('connect-four', 'Ann', 'Bob');
  const name = (text: string | null) => ({ type: 'configure' as const, settings: { name: text } });
  expect(await bob.attempt(name('Mine'))).toBe('forbidden');
  for (const bad of [' ', 'a\nb', 'x'.repeat(limits.roomNameLength + 1)]) {
    expect(await ann.attempt(name(bad))).toBe('invalid');
  }
  await ann.act(name(' Friday  <night> '));
  expect(bob.room.settings.name).toBe('Friday <night>');
  expect((await rooms.service.preview(ann.code)).roomName).toBe('Friday <night>');
  expect(await rooms.service.summarise(bob)).toMatchObject({ roomName: 'Friday <night>' });
  await ann.act(name(null));
  expect((await rooms.service.preview(ann.code)).roomName).toBeUndefined();
});

it('a solo game never takes the place of a room that matters on a full list', () => {
  const friends = Array.from({ length: limits.roomsPerDevice }, (_, id) => ({ id, matters: true }));
  const [solo, older] = [-1, -2].map((id) => ({ id, matters: false }));
  expect(withinDeviceLimit([solo, ...friends])).toEqual(friends);
  expect(withinDeviceLimit([solo, older, ...friends.slice(1)])).toEqual([solo, ...friends.slice(1)]);
});
