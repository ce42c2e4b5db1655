import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { TableProps } from './game-screen.ts';

/** The match on show, for the kit's parts, which a screen hands only seat numbers. */
export const TableContext = createContext<TableProps<GameId> | undefined>(undefined);

export function useTable(): TableProps<GameId> {
  const table = useContext(TableContext);
  if (!table) throw new Error('This part of the kit belongs inside a screen’s Table or Story.');
  return table;
}
