import { onTestFinished, vi } from 'vitest';

type Faked = NonNullable<NonNullable<Parameters<typeof vi.useFakeTimers>[0]>['toFake']>;

/** Until the running test ends, these parts of this process's clock move only by `vi.advanceTimersByTime`. */
export function fakeTimers(...toFake: Faked): void {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}
