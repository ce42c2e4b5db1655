import { t } from '@lingui/core/macro';
import type { DevState } from '../../../shared/dev/state.ts';
import { Button } from '../../web/ui/button.tsx';
import { Logo } from '../../web/ui/logo.tsx';
import { language, languageNames, setLanguage } from './language.ts';
import { send } from './link.ts';
import './toolbar.css';

function Seats({ dev: { game, names } }: { dev: DevState }) {
  const { min = 0, max = 0 } = game?.seats ?? {};
  return (
    <label class="row">
      {t`Seats`}
      <select
        class="input"
        value={names.length}
        disabled={min === max}
        onChange={({ currentTarget }) => send({ type: 'new-match', seats: Number(currentTarget.value) })}
      >
        {Array.from({ length: max - min + 1 }, (_, more) => (
          <option key={min + more}>{min + more}</option>
        ))}
      </select>
    </label>
  );
}

/** Every seat but the first, which is the author's. */
function OthersAtRandom({ dev: { devices, atRandom } }: { dev: DevState }) {
  const [, ...others] = devices.filter(({ seat }) => seat !== null).map(({ membership }) => membership.member);
  const isOn = others.length > 0 && others.every((member) => atRandom.includes(member));
  return (
    <label class="row">
      <input
        type="checkbox"
        checked={isOn}
        disabled={others.length === 0}
        onChange={() => send({ type: 'play-at-random', members: isOn ? [] : others })}
      />
      {t`Others play at random`}
    </label>
  );
}

export function Toolbar({ dev }: { dev: DevState }) {
  return (
    <header class="toolbar">
      <Logo />
      <div class="grow">
        <h1>
          <bdi>{dev.game?.title ?? 'Parlour'}</bdi>
        </h1>
        <code class="soft" dir="ltr">
          {dev.path}
        </code>
      </div>
      {dev.game && (
        <>
          <Seats dev={dev} />
          <OthersAtRandom dev={dev} />
          <label class="row">
            <input
              type="checkbox"
              checked={dev.runsTimers}
              onChange={() => send({ type: 'run-timers', on: !dev.runsTimers })}
            />
            {t`Timers run`}
          </label>
          <Button label={t`New match`} icon="play" look="primary" onClick={() => send({ type: 'new-match' })} />
        </>
      )}
      <select
        class="input"
        aria-label={t`Language`}
        value={language.value}
        onChange={({ currentTarget }) => setLanguage(currentTarget.value)}
      >
        {languageNames.map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </header>
  );
}
