import { Refusal, complain } from '../../../shared/protocol/errors.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { writeOutput, type OutputKind } from '../files.ts';
import type { Scene } from '../games/terminal-game.ts';
import { sanitise } from '../sanitise.ts';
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

export const isHost = ({ room, backend }: Session) => room.host === backend.member;

/** Sends one intent, and is listed for the host alone. */
export function hostCommand(
  usage: string,
  about: string,
  intent: (session: Session, rest: string) => IntentBody,
): Command {
  return { usage, about, listed: isHost, run: (session, rest) => session.send(intent(session, rest)) };
}

export function saveTo(session: Session, path: string, text: string, kind: OutputKind = 'a save file'): void {
  writeOutput(path, text, kind);
  session.note([`Saved to ${sanitise(path)}.`]);
}

/** Adds how the history is downloaded here, to the refusal of a save file that could not hold a game's attachments. */
export function offerDownload(error: unknown): never {
  if (!(error instanceof Refusal) || error.problem.key !== 'save-lacks-attachments') throw error;
  return complain(error.code, `${error.message} Type history zip FILE.`);
}

export const sceneNow = ({ scene }: Session): Scene => scene ?? complain('illegal', 'No match has started.');
