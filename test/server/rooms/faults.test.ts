import { expect, it, onTestFinished, vi } from 'vitest';
import { gameOf } from '../../support/games.ts';
import { drop, openRooms } from '../../support/rooms.ts';

const fail = () => {
  throw new Error('A secret detail.');
};

it.each(['play', 'view', 'outcome'] as const)(
  "answers `internal` when a game's %s throws, logs why, and changes nothing",
  async (rule) => {
    const error = vi.fn();
    const rooms = openRooms({ log: { debug() {}, warn() {}, error } });
    const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
    const before = await rooms.store.load(ann.code);
    const broken = vi.spyOn(gameOf('connect-four').builtIn!, rule).mockImplementation(fail);
    onTestFinished(() => broken.mockRestore());

    const answer = await ann.send({ type: 'move', seat: 0, move: drop(4) });
    expect(answer).toMatchObject({ ok: false, error: { code: 'internal' } });
    expect(JSON.stringify(answer)).not.toContain('secret');
    expect(error.mock.calls[0][0].err.message).toBe('A secret detail.');
    expect(await rooms.store.load(ann.code)).toBe(before);

    broken.mockRestore();
    await ann.move(drop(4));
    expect(bob.match.view).toMatchObject({ moves: '4' });
  },
);
