import { plural, t } from '@lingui/core/macro';
import type { Entry } from '../../../../shared/protocol/history.ts';
import { gameTitle } from '../../language/game-title.ts';
import { withShownName } from '../../language/shown-names.ts';
import { isolate, listNames } from '../../ui/name.tsx';
import { wordEvening, wordHour } from './dates.ts';

/** More than this are counted instead of named. */
const MOST_NAMED = 6;

export const nameAt = ({ players }: Entry, seat: number) => withShownName(players[seat] ?? { name: '' }).name;

function listFew(people: Entry['players'], most: number): string {
  const names = people.map((person) => withShownName(person).name);
  if (names.length <= most) return listNames(names);
  const count = names.length - most + 1;
  return listNames([...names.slice(0, most - 1), plural(count, { one: '# other', other: '# others' })]);
}

export const wordPlayers = ({ players }: Entry) => listFew(players, MOST_NAMED);

export function wordWinners({ players, winners, kind, ending }: Entry): string {
  const winning = players.filter(({ player }) => winners.includes(player));
  const [names, count] = [listFew(winning, 3), winning.length];
  if (count === 0) return kind === 'tournament' && ending === 'unfinished' ? t`Ended early` : t`Nobody won`;
  if (count > 1 && count === players.length) return t`Everyone won`;
  return plural(count, { one: `${names} won`, other: `${names} won` });
}

export const wordGame = ({ kind, game }: Entry) =>
  kind === 'tournament' ? t`${{ game: isolate(gameTitle(game)) }} tournament` : isolate(gameTitle(game));

export const wordWhen = ({ endedAt }: Entry) =>
  endedAt === undefined ? wordEvening(endedAt) : `${wordEvening(endedAt)} · ${wordHour(endedAt)}`;
