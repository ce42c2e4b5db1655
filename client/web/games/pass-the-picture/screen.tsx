import { t } from '@lingui/core/macro';
import { isCrowd } from '../../../../shared/games/pass-the-picture/tasks.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import type { GameScreen } from '../../match/game-screen.ts';
import { isolate } from '../../ui/name.tsx';
import { album } from './album.tsx';
import { HowToPlay } from './how-to-play.tsx';
import type { Id } from './moves.ts';
import { titleOf } from './open-book.tsx';
import { Options } from './options.tsx';
import { readAloud } from './reading.ts';
import { Table } from './table.tsx';

export const screen: GameScreen<Id> = {
  Table,
  HowToPlay,
  album,
  readAloud,
  Options,
  showsTimeUp: true,
  status: (room, { view, deadline }) =>
    view.reveal && deadline && isCrowd(room.seats.length) ? t`Showing the books` : undefined,
  duration: () => 0,
  describe(event, room) {
    if (event.type === 'passed') return t`The books move on for round ${{ round: event.round + 1 }}.`;
    if (event.type === 'turns-pages') return t`${{ name: isolate(seatName(room, event.seat)) }} turns the pages now.`;
    return event.type === 'shown' && event.page === 0 ? titleOf(room, event.starter) : undefined;
  },
};
