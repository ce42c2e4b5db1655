import { intentFor } from '../../connection/offered.ts';
import type { TerminalGame } from '../games/terminal-game.ts';
import { sceneNow, type Command } from './command.ts';
import { confirm } from './confirming.ts';

export function extraCommands({ extras = [] }: TerminalGame): Command[] {
  return extras.map((extra) => ({
    usage: extra.usage,
    about: extra.about,
    async run(session, rest) {
      const scene = sceneNow(session);
      if (extra.move) {
        const intent = intentFor(extra.move(rest, scene), scene.match, scene.mine[0]);
        await confirm(session, extra.consequences?.(scene) ?? []);
        await session.send(intent);
      }
      if (extra.tell) session.say(extra.tell(sceneNow(session)));
    },
  }));
}
