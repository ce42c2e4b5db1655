import type { GameId, Catalogue } from '../../shared/games/catalogue.ts';
import type { Analysis, Question } from '../../shared/games/index.ts';
import type { HistoryPage, OpenedEntry } from '../../shared/protocol/history.ts';
import type { Absent } from '../../shared/protocol/routes.ts';
import type { Season, SeasonQuery } from '../../shared/protocol/season.ts';
import type { Connection, RoomListener } from '../connection/connection.ts';

/** Where the room is: on a server, or in this process. The rest of the client is the same for both. */
export interface Backend {
  /** The member at this keyboard. */
  member: string;
  /** The server's address; absent when the room is in this process. */
  server?: string;
  /** Absent for a server, which tells of its plug-ins when it connects. */
  catalogue?: Catalogue;
  connect(listener: RoomListener): Connection;
  /** Of the match in hand, or else of the tournament's game with that index. */
  saveFile(game?: number): Promise<string>;
  /** A tournament's, as CSV. Only a server has them. */
  results?(): Promise<string>;
  /** Only a server keeps one. */
  history?: {
    page(before?: string): Promise<HistoryPage>;
    entry(id: string): Promise<OpenedEntry>;
    saveFile(id: string): Promise<string>;
    results(id: string): Promise<string>;
    zip(): Promise<Blob>;
  };
  /** The people who are offline, even those who have made way. Only a server has them. */
  absent?(): Promise<Absent[] | undefined>;
  season?(query: SeasonQuery): Promise<Season>;
  /** The room's own, for its host. */
  phrases?(game: GameId): Promise<string[]>;
  /** Where a file may replace the match in hand, players and all. Elsewhere loading is a plain intent. */
  resume?(text: string): Promise<void>;
  analyse(game: GameId, question: Question): Promise<Analysis>;
}
