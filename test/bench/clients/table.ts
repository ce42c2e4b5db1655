/** A room and its connected clients, on any of the systems. */
export interface Table {
  /** Starts the next match if this one is over. */
  ready(): Promise<void> | void;
  /** Plays a random legal move. Resolves when both players have been told of it. */
  move(): Promise<void>;
  close(): void;
}

/** Always on the loopback interface. `from` is the client's own address there. */
export interface Route {
  port: number;
  from?: string;
}

export const pick = <Item>(items: readonly Item[]) => items[Math.floor(Math.random() * items.length)];

const columns = [0, 1, 2, 3, 4, 5, 6];

/** For the peers' board of 42 cells, column after column from the bottom. */
export const openColumn = (cells: ArrayLike<number>) => pick(columns.filter((column) => cells[column * 6 + 5] === 0));
