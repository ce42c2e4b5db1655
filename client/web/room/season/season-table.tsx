import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Season, SeasonQuery } from '../../../../shared/protocol/season.ts';
import { ownPlayer } from '../../../../shared/protocol/seats.ts';
import { eveningOf } from '../../../connection/evenings.ts';
import { gameTitle } from '../../language/game-title.ts';
import { catalogue } from '../../language/games.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { SelectRow } from '../../ui/select-row.tsx';
import { useRoom } from '../room-context.ts';
import { HeadToHeadTable } from './head-to-head.tsx';
import { Standings } from './standings.tsx';
import { useSeason } from './use-season.ts';

/** So that the head-to-head records stay in reach in a room with hundreds of guests. */
const FIRST_ROWS = 12;

function eveningName({ evening }: Season): string {
  if (!evening || evening.ongoing) return t`Tonight`;
  return new Intl.DateTimeFormat(i18n.locale, { day: 'numeric', month: 'long' }).format(eveningOf(evening.since));
}

export function SeasonTable() {
  const { room, me } = useRoom();
  const [query, setQuery] = useState<SeasonQuery>({ player: ownPlayer(room, me.id)?.id });
  const [showsAll, setShowsAll] = useState(false);
  const { period = 'evening', game = '', player = '' } = query;
  const { season, asked, problem = '' } = useSeason({ ...query, period });
  const choose = (change: SeasonQuery) => setQuery({ ...query, ...change });

  if (!season) return <Problem>{problem}</Problem>;
  // Between evenings it opens on all time.
  if (!query.period && !season.evening?.ongoing) choose({ period: 'all' });
  if (query.period === 'all' && asked?.period !== 'all' && !season.evening) return null;

  const { standings, opponents = [] } = season;
  const players = standings.filter(({ played }) => played > 0);
  const [first] = players;
  if (first && asked?.player === query.player && !players.some((row) => row.player === player)) {
    choose({ player: first.player });
  }
  const games = season.games.filter((id) => catalogue.has(id));
  const listed = [...catalogue.values()].filter(({ id }) => id === game || games.includes(id));
  const tab = (value: typeof period, label: string) => (
    <button
      class={`button ${value === period ? 'primary' : ''}`}
      aria-pressed={value === period}
      onClick={() => choose({ period: value })}
    >
      {label}
    </button>
  );
  const isRated = standings.some(({ rating }) => rating !== undefined);
  const count = standings.length;
  return (
    <>
      <div class="season-periods">
        {tab('evening', eveningName(season))}
        {tab('all', t`All time`)}
      </div>
      <SelectRow<string>
        label={t({ message: 'Game', context: 'which game' })}
        value={game}
        options={[['', t`All games`], ...listed.map(({ id }) => [id, gameTitle(id)] as const)]}
        onChange={(id) => choose({ game: id || undefined })}
      />
      {count === 0 ? (
        <p class="soft nothing-yet">{t`No match has been finished yet.`}</p>
      ) : (
        <Standings standings={showsAll ? standings : standings.slice(0, FIRST_ROWS)} />
      )}
      {count > FIRST_ROWS && (
        <Button
          label={showsAll ? t`Show fewer` : t`Show all ${count}`}
          look="quiet"
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
      {season.full && <p class="soft">{t`This list is full. New players are listed under each game.`}</p>}
      {isRated && (
        <small class="soft">
          {standings.some(({ mark }) => mark) && t`The bots with a flag are fixed marks to pass.`}{' '}
          {t`A question mark means that a rating needs more matches. Matches with hints are not rated.`}
        </small>
      )}
      {!isRated &&
        listed
          .filter(({ id, skill }) => skill && id === (game || id))
          .map(({ id }) => (
            <Button
              key={id}
              label={t`Ratings in ${{ game: gameTitle(id) }}`}
              icon="trophy"
              look="quiet"
              onClick={() => choose({ period: 'all', game: id })}
            />
          ))}
      {players.length > 1 && (
        <>
          <SelectRow
            label={t`Head to head`}
            value={player}
            options={players.map((row) => [row.player, row.name] as const)}
            onChange={(id) => choose({ player: id })}
          />
          <HeadToHeadTable opponents={opponents} />
        </>
      )}
    </>
  );
}
