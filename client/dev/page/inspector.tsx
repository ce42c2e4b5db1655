import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { DevState, ShownStep, Snapshot } from '../../../shared/dev/state.ts';
import { Button } from '../../web/ui/button.tsx';
import { DicePanel } from './dice-panel.tsx';
import { JsonTree } from './json-tree.tsx';
import { OptionsPanel } from './options-panel.tsx';
import './inspector.css';

const panelNames = {
  state: () => t`State`,
  views: () => t`Views`,
  move: () => t`Move`,
  dice: () => t`Dice`,
  options: () => t`Options`,
};
type Panel = keyof typeof panelNames;

const panel = signal<Panel>('state');
/** Whose view is shown. Past the last seat it is a watcher's. */
const viewer = signal(0);

function Value({ value, before }: { value: unknown; before: unknown }) {
  const copy = () => navigator.clipboard.writeText(JSON.stringify(value, null, 2));
  return (
    <div class="value">
      <JsonTree value={value} before={before} />
      <Button label={t`Copy as JSON`} icon="share" look="quiet square" onClick={copy} />
    </div>
  );
}

function Views({ shown, names }: { shown: ShownStep; names: string[] }) {
  const seat = Math.min(viewer.value, names.length);
  const viewIn = ({ views, watcherView }: Snapshot) => (seat < views.length ? views[seat] : watcherView);
  return (
    <>
      <select
        class="input"
        aria-label={t`Whose view`}
        value={seat}
        onChange={({ currentTarget }) => (viewer.value = currentTarget.selectedIndex)}
      >
        {names.map((name, each) => (
          <option key={each} value={each}>{`${each} · ${name}`}</option>
        ))}
        <option value={names.length}>{t`Watchers and the TV`}</option>
      </select>
      <Value value={viewIn(shown)} before={viewIn(shown.before ?? shown)} />
    </>
  );
}

function Contents({ dev }: { dev: DevState }) {
  const { shown } = dev;
  if (panel.value === 'dice') return <DicePanel dev={dev} />;
  if (panel.value === 'options') return <OptionsPanel dev={dev} />;
  if (!shown) return <p class="soft">{t`No match is under way.`}</p>;
  if (panel.value === 'views') return <Views shown={shown} names={dev.names} />;
  if (panel.value === 'state') return <Value value={shown.state} before={(shown.before ?? shown).state} />;
  const { move, events, waiting, timeLimit, winners } = shown;
  const facts: unknown = JSON.parse(JSON.stringify({ move, events, waiting, timeLimit, winners }));
  return <Value value={facts} before={facts} />;
}

export function Inspector({ dev }: { dev: DevState }) {
  return (
    <section class="inspector card">
      <div class="tabs">
        {(Object.keys(panelNames) as Panel[]).map((name) => (
          <button key={name} aria-pressed={panel.value === name} onClick={() => (panel.value = name)}>
            {panelNames[name]()}
          </button>
        ))}
      </div>
      <div class="panel stack" role="region" aria-label={panelNames[panel.value]()} tabIndex={0}>
        <Contents dev={dev} />
      </div>
    </section>
  );
}
