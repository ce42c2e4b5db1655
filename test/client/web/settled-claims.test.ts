import { beforeEach, expect, test, vi } from 'vitest';
import { forget } from '../../../client/web/device/memberships.ts';
import { sendAs } from '../../../client/web/network/send-as.ts';
import { useSettledClaims } from '../../../client/web/room/panels/use-settled-claims.ts';
import { useRoom, type RoomView } from '../../../client/web/room/room-context.ts';

/** What this device got by typing "Ann", before a link made it Ann's member too. */
const typed = vi.hoisted(() => ({ code: 'KWXMB', member: 'typed', token: 't' }));

vi.mock('preact/hooks', () => ({ useEffect: (effect: () => void) => effect() }));
vi.mock('../../../client/web/room/room-context.ts', () => ({ useRoom: vi.fn() }));
vi.mock('../../../client/web/network/send-as.ts', () => ({ sendAs: vi.fn(() => Promise.resolve()) }));
vi.mock('../../../client/web/device/memberships.ts', () => ({
  keptMemberships: () => [{ membership: typed }],
  forget: vi.fn(),
}));

beforeEach(() => void vi.clearAllMocks());

/** Opens the room as Ann, while the member `asker`, who plays as "Ann 2", says that they are Ann. */
async function openAsAnn({ asker = typed.member, beside = false, isRunning = false, tournament = false } = {}) {
  const me = { id: 'linked', name: 'Ann' };
  const room = {
    members: [me, { id: asker, name: 'Ann 2', claim: { player: 'ann', asked: true, beside } }],
    players: [
      { id: 'ann', name: 'Ann', member: me.id },
      { id: 'ann-2', name: 'Ann 2', member: asker },
    ],
  };
  const view = { room, me, isRunning, tournament: { value: tournament ? {} : undefined } };
  vi.mocked(useRoom).mockReturnValue(view as unknown as RoomView);
  useSettledClaims();
  await vi.mocked(sendAs).mock.results[0]?.value;
}

test('a member made by typing a name leaves and is forgotten, once a link has brought the real player', async () => {
  await openAsAnn();
  expect(sendAs).toHaveBeenCalledExactlyOnceWith(typed, [{ type: 'leave' }]);
  expect(forget).toHaveBeenCalledExactlyOnceWith(typed);
});

test.each([{ beside: true }, { isRunning: true }, { tournament: true }])(
  'it only withdraws its question if leaving could cost a player their place: %j',
  async (situation) => {
    await openAsAnn(situation);
    expect(sendAs).toHaveBeenCalledExactlyOnceWith(typed, [{ type: 'answer-claim', member: 'typed', accept: false }]);
    expect(forget).not.toHaveBeenCalled();
  },
);

test('a question from another device is left alone', async () => {
  await openAsAnn({ asker: 'elsewhere' });
  expect(sendAs).not.toHaveBeenCalled();
});
