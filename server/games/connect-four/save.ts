import type { SaveFormat } from '../save-format.ts';
import type { State } from './state.ts';

export const saveFormat: SaveFormat<State> = {
  write: ({ moves }) => [`Moves: ${[...moves].join(' ')}`],
  read: (lines) => ({ moves: lines.find(({ key }) => key === 'moves')?.value.replaceAll(' ', '') ?? '', undone: '' }),
};
