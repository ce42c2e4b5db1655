import { plural, t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { isMatchEvent } from '../../../shared/protocol/match-events.ts';
import type { MatchEvent } from '../../../shared/protocol/room.ts';
import { seatName } from '../../../shared/protocol/seats.ts';
import { isStill } from '../device/motion.ts';
import { manifestOf } from '../language/games.ts';
import { isolate, listNames } from '../ui/name.tsx';
import { announce, showNews } from '../ui/notices.tsx';
import type { GameScreen } from './game-screen.ts';
import type { Stage } from './playback.ts';
import { isTableHidden } from './table-hidden.ts';

/** Long enough for the event to be drawn once. */
const STILL_MS = 40;

export const sentences: Record<Exclude<MatchEvent['type'], 'timed-out'>, (name: string) => string> = {
  undo: (name) => t`${name} took back a move.`,
  redo: (name) => t`${name} played a move again.`,
  declined: (name) => t`${name} said no.`,
  hint: (name) => t`${name} took a hint.`,
  resigned: (name) => t`${name} resigned.`,
};

/** Those who run out of time together come as events in a row, and each toast replaces the one before. */
let late: { n: number; names: string[] } | undefined;

function tellOfTimeOut(n: number, name: string) {
  late = { n, names: [...(late?.n === n - 1 ? late.names : []), name] };
  const [names, count] = [listNames(late.names), late.names.length];
  showNews(plural(count, { one: `${names} ran out of time.`, other: `${names} ran out of time.` }));
}

/** How this page shows events: for how long, and in what words. */
export const createStage = (screenOf: (game: GameId) => GameScreen<GameId> | undefined): Stage => ({
  duration(event, { game, match }) {
    const full = screenOf(game)?.duration(event, !!match?.clock) ?? 0;
    return document.hidden || isStill() ? Math.min(full, STILL_MS) : full;
  },

  shown(event, room) {
    if (event.type !== 'timed-out') late = undefined;
    if (isTableHidden()) return;
    const screen = screenOf(room.game);
    if (!isMatchEvent(event, manifestOf(room.game))) {
      const sentence = screen?.describe(event, room);
      if (sentence) announce(sentence);
    } else if (event.type !== 'timed-out') {
      announce(sentences[event.type](isolate(seatName(room, event.seat))));
    } else if (!screen?.showsTimeUp) {
      // Nothing on the table says why a move was made for somebody.
      tellOfTimeOut(event.n, seatName(room, event.seat));
    }
  },
});
