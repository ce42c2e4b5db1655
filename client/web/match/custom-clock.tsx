import { t } from '@lingui/core/macro';
import type { TimeControl } from '../../../shared/protocol/clock.ts';
import { limits } from '../../../shared/limits.ts';
import './custom-clock.css';

export function CustomClock({ from, onSet }: { from: TimeControl | null; onSet: (clock: TimeControl) => void }) {
  const [minutes, increment] = [Number(((from?.seconds ?? 120) / 60).toFixed(2)), from?.increment ?? 1];
  return (
    <form
      class="custom-clock"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        onSet({ seconds: Math.round(Number(fields.get('minutes')) * 60), increment: Number(fields.get('increment')) });
      }}
    >
      <label class="field">
        {t`Minutes each`}
        <input
          class="input"
          name="minutes"
          type="number"
          required
          min={0.01}
          max={limits.clockSeconds / 60}
          step="any"
          defaultValue={minutes}
        />
      </label>
      <label class="field">
        {t`Seconds a move`}
        <input
          class="input"
          name="increment"
          type="number"
          required
          min={0}
          max={limits.clockIncrementSeconds}
          defaultValue={increment}
        />
      </label>
      <button class="button">{t`Set clock`}</button>
    </form>
  );
}
