import { refuse } from '../../../shared/errors.ts';
import type { Scene } from '../games/terminal-game.ts';
import type { Session } from '../session.ts';

export interface Command {
  /** Its word, then what follows in capitals, as in `save FILE`. A part in brackets may be left out. */
  usage: string;
  about: string;
  /** Whether `help` lists it now. It answers either way, if only to say why not. */
  listed?(session: Session): boolean;
  /** Nothing is read after it succeeds. */
  ends?: boolean;
  /** `rest` is what follows the word, as typed. Throws a `Refusal` to say no. */
  run(session: Session, rest: string): void | Promise<void>;
}

export const sceneNow = ({ scene }: Session): Scene => scene ?? refuse('illegal', 'No match has started.');
