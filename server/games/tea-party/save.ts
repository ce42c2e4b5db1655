import type { SaveFormat } from '../save-format.ts';
import type { State } from './state.ts';

export const saveFormat: SaveFormat<State> = {
  write: (state) => [`State: ${JSON.stringify(state)}`],
  read: (lines) => JSON.parse(lines.find(({ key }) => key === 'state')?.value ?? '') as State,
};
