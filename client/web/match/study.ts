import type { Bot } from '../../../shared/games/index.ts';
import type { Api } from '../../connection/api.ts';
import type { Sound } from '../device/sounds.ts';

/** A match's record, and how many of its moves are on the board. */
export interface Place {
  record: string;
  ply: number;
  /** In a review, the number of the move that is being tried again. */
  retry?: number;
}

/** What every page for learning a game is given. None of them knows an address. */
export interface StudyProps {
  api: Api;
  sound: (sound: Sound) => void;
  /** Opens a new room in which `bot` holds `botSeat` and the saved game goes on. Shows its own refusals. */
  playOn: (saveText: string, bot: Bot, botSeat: number) => Promise<void>;
  /** The attributes of a link to the analysis board. */
  linkToAnalysis: (place: Place) => { href: string; onClick: (event: MouseEvent) => void };
}

/** A page whose address follows the move in view. */
export interface PlaceProps extends StudyProps {
  /** As the address gave it, so the record may be nonsense. */
  start: Place;
  onPlace: (place: Place) => void;
  /** An address that works on a friend's device. */
  shareLink: (place: Place) => string;
}

export interface ReviewProps extends PlaceProps {
  /** The seat that resigned. */
  resigned: number | undefined;
  /** The seat that lost on time. */
  outOfTime: number | undefined;
  /** The reader's seat, if they played the match. */
  mySeat: number | undefined;
}
