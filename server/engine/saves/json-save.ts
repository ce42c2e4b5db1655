import { Refusal } from '../../../shared/protocol/errors.ts';
import { limits } from '../../../shared/limits.ts';
import { because } from '../../../shared/text/refuse.ts';
import type { SaveLine } from '../definition.ts';
import { refuseLine, refuseUnknownLine } from './save-format.ts';

export const STATE_KEY = 'state';
const PIECE = /.{1,500}/g;

/** Leaves nothing that an editor, or the tidying of a file's lines, could change: only ASCII and no spaces. */
const inAscii = (json: string) =>
  json.replace(/[^!-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Escapes can make a state six times as long, so a large one is in Base64, which adds a third whatever it holds. */
function encode(json: string): string {
  const readable = inAscii(json);
  return readable.length <= limits.stateBytes ? readable : Buffer.from(json).toString('base64');
}

const decode = (text: string) => (text.startsWith('{') ? text : Buffer.from(text, 'base64').toString());

/** For a game with no notation of its own. `accept` gives the state that a value stands for, or throws. */
export function jsonSave<State>(accept: (value: unknown, seats: number) => State) {
  return {
    write: (state: object) => (encode(JSON.stringify(state)).match(PIECE) ?? []).map((piece) => `State: ${piece}`),
    read: (lines: SaveLine[], seats: number): State => {
      for (const line of lines) if (line.key !== STATE_KEY) refuseUnknownLine(line);
      try {
        return accept(JSON.parse(decode(lines.map(({ value }) => value).join(''))), seats);
      } catch (error) {
        const reason = error instanceof Refusal ? error.problem : because('state-damaged');
        return refuseLine(lines[0] ?? { number: 1 }, reason);
      }
    },
  };
}
