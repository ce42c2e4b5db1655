import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Save } from '../network/save.ts';

/** The attributes of a link within the client. */
export interface Link {
  href: string;
  onClick: (event: MouseEvent) => void;
}

/** The ways in and out of a room, which its page supplies: nothing in the room knows an address. */
export interface Navigation {
  home: Link;
  /** `match` is its number, which tells two matches with the same moves apart. */
  review: (game: GameId, record: string, match?: number) => Link;
  /** The list, or with `album` or an entry's id, that page of it. */
  history: (page?: string) => Link;
  /** The address that friends join by. */
  invitation: () => string;
  /** The address that carries on as a member. */
  withPass: (pass: string) => string;
  tv: string;
  /** Goes home, with no way back. */
  leave: () => void;
  openInNewRoom: (save: Save) => Promise<void>;
}
