import { plural, t } from '@lingui/core/macro';
import type { Result } from '../../../../shared/protocol/messages.ts';
import { Cover } from '../../games/cover.tsx';
import { listNames } from '../../ui/name.tsx';
import { useRoom } from '../room-context.ts';
import { SeasonTable } from '../season/season-table.tsx';
import { gameTitle } from '../../language/game-title.ts';

function wordWinners({ players, winners }: Result): string {
  const winning = players.filter((_, seat) => winners.includes(seat));
  const [names, count] = [listNames(winning), winning.length];
  if (count === 0) return t`Nobody won`;
  if (count > 1 && count === players.length) return t`Everyone won`;
  return plural(count, { one: `${names} won`, other: `${names} won` });
}

export function ScoreboardPanel() {
  const { scoreboard, navigation } = useRoom();
  const { standings, results, more } = scoreboard.value;
  if (standings.length === 0 && !more)
    return <p class="soft nothing-yet">{t`Finish a match, and the evening’s score starts here.`}</p>;
  return (
    <>
      <SeasonTable />
      {results.length > 0 && <h3>{t`Earlier games`}</h3>}
      <ul class="people earlier-games" aria-label={t`Earlier games`}>
        {results.toReversed().map((result) => (
          <li key={result.number} class="person">
            <Cover game={result.game} />
            <div class="grow">
              {wordWinners(result)}
              <small class="notes soft">{gameTitle(result.game)}</small>
            </div>
            {result.record && (
              <a
                class="button"
                aria-label={t`Review match ${{ number: result.number }}`}
                {...navigation.review(result.game, result.record, result.number)}
              >
                {t`Review`}
              </a>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
