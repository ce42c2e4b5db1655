import { i18n } from '@lingui/core';
import { expect, test, vi } from 'vitest';
import { createStage } from '../../../client/web/match/stage.ts';
import { showNews } from '../../../client/web/ui/notices.tsx';
import type { NumberedEvent, Room } from '../../../shared/protocol/room.ts';

vi.mock('../../../client/web/ui/notices.tsx', () => ({ announce: vi.fn(), showNews: vi.fn() }));

vi.hoisted(() => vi.stubGlobal('document', { querySelector: () => null }));

i18n.loadAndActivate({ locale: 'en', messages: {} });

const room = {
  game: 'connect-four',
  seats: [{ player: 'a' }, { player: 'b' }],
  players: [
    { id: 'a', name: 'Ann' },
    { id: 'b', name: 'Ben' },
  ],
} as Room;

function toastAfter(...events: object[]) {
  const stage = createStage(() => undefined);
  for (const event of events) stage.shown(event as NumberedEvent, room);
  return vi.mocked(showNews).mock.lastCall?.[0].replace(/[\u2068\u2069]/g, '');
}

test('those who run out of time together are named together', () => {
  expect(toastAfter({ type: 'timed-out', seat: 0, n: 1 }, { type: 'timed-out', seat: 1, n: 2 })).toBe(
    'Ann and Ben ran out of time.',
  );
});

test('someone who ran out of time in the last match is not named again in the next', () => {
  const nextMatch = [
    { type: 'dropped', seat: 0, n: 1 },
    { type: 'timed-out', seat: 1, n: 2 },
  ];
  expect(toastAfter({ type: 'timed-out', seat: 0, n: 1 }, ...nextMatch)).toBe('Ben ran out of time.');
});
