import { i18n } from '@lingui/core';
import { expect, test, vi } from 'vitest';
import { wordResult } from '../../../client/web/match/wording.ts';
import type { Match, Room } from '../../../shared/protocol/room.ts';

vi.hoisted(() => vi.stubGlobal('document', { querySelector: () => null }));

i18n.loadAndActivate({ locale: 'en', messages: {} });

test.each([
  ['Everyone wins', ['Ann', 'Ben', 'Cy'], [0, 1, 2]],
  ['Ben and 1 more win', ['Ann', 'Ben', 'Cy'], [1, 2]],
  ['Ann wins', ['Ann'], [0]],
  ['Draw', ['Ann', 'Ben'], []],
])('the result is "%s" when of %j the seats %j win', (line, names, winners) => {
  const room = { seats: names.map((id) => ({ player: id })), players: names.map((id) => ({ id, name: id })) } as Room;
  const result = wordResult(room, { outcome: { winners } } as Match, undefined);
  expect(result.replace(/[\u2068\u2069]/g, '')).toBe(line);
});
