import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Intake } from '../../../server/transport/socket/intake.ts';

let intake: Intake;
let entered: string[];
const arrive = (...names: string[]) => names.forEach((name) => void intake.turn().then(() => entered.push(name)));

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  intake = new Intake();
  entered = [];
});

test('on a quiet server, one intent after another goes in without a pause', async () => {
  for (const name of ['a', 'b', 'c']) {
    arrive(name);
    await vi.advanceTimersByTimeAsync(0);
    expect(entered.at(-1)).toBe(name);
  }
});

test('on a busy server, intents go in together and in order, until one comes alone', async () => {
  arrive('a', 'b');
  await vi.advanceTimersByTimeAsync(1);
  arrive('c');
  await vi.advanceTimersByTimeAsync(3);
  arrive('d');
  expect(entered).toEqual(['a', 'b']);
  await vi.advanceTimersByTimeAsync(1);
  expect(entered).toEqual(['a', 'b', 'c', 'd']);

  arrive('e');
  await vi.advanceTimersByTimeAsync(5);
  arrive('f');
  await vi.advanceTimersByTimeAsync(0);
  expect(entered.slice(4)).toEqual(['e', 'f']);
});

test('a disconnection follows the intents before it, and otherwise does not wait', async () => {
  intake.afterWaiting(() => entered.push('first gone'));
  arrive('move');
  intake.afterWaiting(() => entered.push('second gone'));
  expect(entered).toEqual(['first gone']);
  await vi.advanceTimersByTimeAsync(0);
  expect(entered).toEqual(['first gone', 'move', 'second gone']);
});
