import { expect, it } from 'vitest';
import { claimNews } from '../../../client/terminal/claim-news.ts';
import { roomNews } from '../../../client/terminal/room-news.ts';
import type { Room } from '../../../shared/protocol/room.ts';

const roomWith = (fields: object) =>
  ({ members: [], players: [], seats: [], queue: [], settings: {}, options: {}, ...fields }) as unknown as Room;

const optionNews = (before: object, after: object) =>
  roomNews(roomWith({ options: before }), roomWith({ options: after }), 'ann', false);

it('tells of an option that is a list or an object only when it changes', () => {
  const options = { suits: ['♠', '♥'], bonus: { last: 2 }, hero: 'Ada' };
  expect(optionNews(options, structuredClone(options))).toEqual([]);
  expect(optionNews(options, { ...options, bonus: { last: 3 }, hero: 'Bo' })).toEqual([
    'The bonus is {"last":3}.',
    'The hero is Bo.',
  ]);
});

it('prints no control character from the keys of an option', () => {
  expect(optionNews({}, { bonus: { '\u009b2J': 1 } })).toEqual(['The bonus is {"\uFFFD2J":1}.']);
});

it('offers to take back a player who has moved to another device, unless they have left', () => {
  const players = [
    { id: 'a', name: 'Ann', formerMembers: ['me'] },
    { id: 'b', name: 'Bo', formerMembers: ['me'], left: true },
  ];
  expect(claimNews(undefined, roomWith({ players }), 'me')).toEqual([
    'Ann plays on another device. To play here, type claim Ann.',
  ]);
});
