import type { Catalogue } from '../../shared/games/catalogue.ts';
import type { Entry } from '../../shared/protocol/history.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { byEvening, eveningOf } from '../connection/evenings.ts';
import { isolate } from './sanitise.ts';
import { listOf } from './wording.ts';

const namesOf = (players: Entry['players']) =>
  listOf(
    players.map(({ name }) => isolate(name)),
    'and',
  );

export function wordEvening(endedAt: number | undefined): string {
  if (endedAt === undefined) return 'Earlier';
  return new Date(eveningOf(endedAt)).toLocaleDateString('en-GB', { dateStyle: 'full' });
}

export function describeEntry({ kind, game, players, winners, mayOpen }: Entry, catalogue: Catalogue): string {
  const title = catalogue.get(game)?.title ?? game;
  const winning = players.filter(({ player }) => winners.includes(player));
  const what = kind === 'match' ? `${title}, with ${namesOf(players)}` : `${title} tournament of ${players.length}`;
  return `${what}: ${namesOf(winning) || 'nobody'} won${mayOpen ? '' : ' (private)'}`;
}

export function historyTable(entries: Entry[], catalogue: Catalogue): string[] {
  return byEvening(entries, ({ endedAt }) => endedAt).flatMap((evening) => [
    `${wordEvening(evening[0].endedAt)}:`,
    ...evening.map((entry) => `  ${entry.id}. ${describeEntry(entry, catalogue)}`),
  ]);
}

/** Said once the history has filled, and again for each match that it does not keep. */
export function fullNews(before: Room | undefined, { history, match }: Room): string[] {
  const isNews = !before?.history.full || (match?.outcome && !before.match?.outcome);
  if (!history.full || !isNews) return [];
  return ['The history is full, so new matches are not kept. Type history zip FILE before the room moves on.'];
}
