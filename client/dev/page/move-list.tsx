import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import type { DevState, StepSummary } from '../../../shared/dev/state.ts';
import { labelOf } from '../../../shared/games/labels.ts';
import { Button } from '../../web/ui/button.tsx';
import { Icon } from '../../web/ui/icon.tsx';
import { send } from './link.ts';
import './move-list.css';

const actionNames: Record<string, () => string> = {
  start: () => t`Start`,
  'host-move': () => t`Host`,
  'audience-move': () => t`Watcher`,
  resign: () => t`Resigns`,
  'time-out': () => t`Time runs out`,
  'close-vote': () => t`The vote is closed`,
  'skip-absent': () => t`Absent seats are skipped`,
  undo: () => t`Undo`,
  redo: () => t`Redo`,
};

function StepWords({ step: { type, seat, move, rolls }, dev: { names, game } }: { step: StepSummary; dev: DevState }) {
  const name = (each: number) => names[each] ?? '';
  const words = { name, seats: names.length, say: (text: string) => text, grid: game?.gridLayout };
  const label = move && labelOf(move, game?.moveLabels ?? {}, words);
  const values = rolls.map(({ value }) => value).join(' ');
  return (
    <>
      <span class="grow name">
        {seat !== undefined && <b>{name(seat)} </b>}
        {actionNames[type] && <i>{actionNames[type]()} </i>}
        <bdi>{label}</bdi>
      </span>
      {values && (
        <span class="rolls" title={values}>
          <Icon name="games" />
          <span class="name">{values}</span>
        </span>
      )}
    </>
  );
}

const KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** The moves so far, with the way back to each. */
export function MoveList({ dev }: { dev: DevState }) {
  const { steps, shown, forgotten } = dev;
  const index = shown?.index ?? 0;
  const last = Math.max(steps.length - 1, 0);
  const list = useRef<HTMLOListElement>(null);
  const go = (by: number) => send({ type: 'go-to', step: Math.min(Math.max(index + by, 0), last) });

  useEffect(() => {
    const { current: all } = list;
    const row = all?.querySelector<HTMLElement>('[aria-current]');
    if (!all || !row) return;
    // `scrollIntoView` would move the whole page too.
    const isInView =
      row.offsetTop >= all.scrollTop && row.offsetTop + row.offsetHeight <= all.scrollTop + all.clientHeight;
    if (!isInView) all.scrollTop = row.offsetTop + row.offsetHeight - all.clientHeight;
    if (all.contains(document.activeElement)) row.focus({ preventScroll: true });
  }, [index, forgotten]);

  function onKeyDown(event: KeyboardEvent) {
    const by = KEYS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    go(by);
  }

  const isOver = !shown || !!shown.winners;
  return (
    <section class="moves card" aria-label={t`Moves`}>
      <header class="row">
        <h2 class="grow">{t`Moves`}</h2>
        <Button
          label={t`First move`}
          icon="first"
          look="quiet square"
          off={index === 0}
          onClick={() => go(-Infinity)}
        />
        <Button label={t`Step back`} icon="back" look="quiet square" off={index === 0} onClick={() => go(-1)} />
        <Button label={t`Step forward`} icon="next" look="quiet square" off={index === last} onClick={() => go(1)} />
        <Button
          label={t`Latest move`}
          icon="last"
          look="quiet square"
          off={index === last}
          onClick={() => go(Infinity)}
        />
      </header>
      <ol class="steps" ref={list} onKeyDown={onKeyDown}>
        {steps.map((step, place) => (
          <li key={forgotten + place} class={place > index ? 'is-later' : ''}>
            <button
              class="row"
              aria-current={place === index || undefined}
              tabIndex={place === index ? 0 : -1}
              onClick={() => send({ type: 'go-to', step: place })}
            >
              <span class="step-number">{forgotten + place}</span>
              <StepWords step={step} dev={dev} />
            </button>
          </li>
        ))}
      </ol>
      <div class="row wrap">
        <Button label={t`Random move`} off={!shown?.waiting.length} onClick={() => send({ type: 'random-move' })} />
        <Button label={t`Time out`} off={isOver} onClick={() => send({ type: 'time-out' })} />
        <Button label={t`Replay`} off={!shown || forgotten > 0} onClick={() => send({ type: 'replay' })} />
      </div>
    </section>
  );
}
