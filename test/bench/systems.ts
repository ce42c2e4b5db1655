import { resolve } from 'node:path';
import { openBoardgameTable } from './clients/boardgame.ts';
import { openColyseusTable } from './clients/colyseus.ts';
import { openParlourTable } from './clients/parlour.ts';
import type { Route, Table } from './clients/table.ts';
import type { Options } from './options.ts';
import { installPeers } from './servers/install-peers.ts';
import type { Program } from './servers/launch.ts';
import { boardgame, boardgameOnFiles, colyseus, parlour } from './servers/programs.ts';

interface System {
  title: string;
  program: Program;
  open(route: Route): Promise<Table>;
}

const thisRelease = (options: Options) => ({ title: 'Parlour, synced to disk', program: parlour(options) });

const earlierRelease = (options: Options) => ({
  title: 'Earlier Parlour, synced',
  program: { ...parlour(options), script: resolve(options.earlier ?? '', parlour(options).script) },
});

/** This Parlour, and then the earlier one if the options name one. */
export const releases = (options: Options) => [
  thisRelease(options),
  ...(options.earlier ? [earlierRelease(options)] : []),
];

/** Those that the options name, installed and ready to start. */
export function prepareSystems(options: Options): System[] {
  if (options.systems.some((id) => id !== 'parlour' && id !== 'earlier')) installPeers();
  const systems = {
    parlour: { ...thisRelease(options), open: openParlourTable },
    earlier: { ...earlierRelease(options), open: openParlourTable },
    colyseus: { title: 'Colyseus, in memory', program: colyseus, open: openColyseusTable },
    boardgame: { title: 'boardgame.io, in memory', program: boardgame, open: openBoardgameTable },
    'boardgame-files': { title: 'boardgame.io, flat files', program: boardgameOnFiles, open: openBoardgameTable },
  };
  return options.systems.map((id) => systems[id]);
}
