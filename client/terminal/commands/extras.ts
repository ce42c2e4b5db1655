import { intentFor } from '../../connection/offered.ts';
import type { TerminalGame } from '../games/terminal-game.ts';
import { sceneNow, type Command } from './command.ts';

export function extraCommands({ extras = [] }: TerminalGame): Command[] {
  return extras.map((extra) => ({
    usage: extra.usage,
    about: extra.about,
    run(session, rest) {
      const scene = sceneNow(session);
      return session.send(intentFor(extra.move(rest, scene), scene.match, scene.mine[0]));
    },
  }));
}
