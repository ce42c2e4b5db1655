import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsxRuntime from 'preact/jsx-runtime';
import { PAGE_MODULES_KEY } from '../../../../shared/games/page-modules.ts';
import * as kit from '../../kit/index.ts';

/** A screen's bundle looks for them here, since the oldest browsers have no import maps. */
export function supplyPageModules(): void {
  const modules = { preact, 'preact/hooks': hooks, 'preact/jsx-runtime': jsxRuntime, 'parlour/kit': kit };
  Object.assign(window, { [PAGE_MODULES_KEY]: modules });
}
