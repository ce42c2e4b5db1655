import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { loadCatalogue, type Catalogue } from '../language/language.ts';
import { showProblem } from './notices.tsx';

/** Code that is fetched when it is first read. A component that reads it is drawn again when it arrives. */
export interface OnDemand<Module> {
  readonly value: Module | undefined;
  readonly failed: boolean;
}

/** `catalogues` hold the code's messages, if they are not in the main one. */
export function onDemand<Module>(load: () => Promise<Module>, ...catalogues: Catalogue[]): OnDemand<Module> {
  const loaded = signal<Module>();
  const failed = signal(false);
  let loading: Promise<unknown> | undefined;
  return {
    get value() {
      loading ??= Promise.all([load(), ...catalogues.map(loadCatalogue)]).then(
        ([module]) => (loaded.value = module),
        () => (failed.value = true),
      );
      return loaded.value;
    },
    get failed() {
      return failed.value;
    },
  };
}

/** Code that came with the page, where some does not. */
export const atHand = <Module,>(value: Module): OnDemand<Module> => ({ value, failed: false });

/** A browser remembers a failed import, so only a reload mends it: but not into the browser's own error page. */
async function reloadIfServed() {
  const response = await fetch('healthz').catch(() => undefined);
  if (response?.ok) location.reload();
  else showProblem(t`The server cannot be reached yet.`);
}

export function LoadFailure() {
  return (
    <div class="stack load-failure">
      <p role="alert">{t`This part of Parlour could not be loaded.`}</p>
      <button class="button" onClick={() => void reloadIfServed()}>
        {t`Try again`}
      </button>
    </div>
  );
}

interface Props<Module> {
  code: OnDemand<Module>;
  children: (module: Module) => ComponentChildren;
}

export function Loaded<Module>({ code, children }: Props<Module>) {
  if (code.value) return <>{children(code.value)}</>;
  return code.failed ? <LoadFailure /> : null;
}
