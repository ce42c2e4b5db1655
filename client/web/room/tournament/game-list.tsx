import { t } from '@lingui/core/macro';
import { Fragment } from 'preact';
import { makeTime } from '../../../../shared/protocol/clock.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { useTimeLeft } from '../../match/clock.tsx';
import { Button } from '../../ui/button.tsx';
import { Name, Sentence } from '../../ui/name.tsx';
import { useRoom } from '../room-context.ts';
import { gamesOf, isBye, nameOf, type Game } from './pairings.ts';
import { Points } from './points.tsx';
import { roundName, tableName, wordEnding, wordHoldUp } from './words.ts';
import './game-list.css';

interface Props {
  tournament: Tournament;
  mine: string[];
  /** Absent while this device has a game of its own. */
  onWatch: ((game: Game) => void) | undefined;
  onOpen: (index: number) => void;
}

const DAY_MS = 24 * 3600_000;

function PlayingFor({ since }: { since: number }) {
  // A countdown to a distant moment ticks just when the time played does.
  const left = useTimeLeft({ deadline: since + DAY_MS }, useRoom().serverTime) ?? 0;
  return <>{t`Playing for ${{ time: makeTime(DAY_MS - left - 999) }}`}</>;
}

/** The players of a game, with their points once it is over. */
export function Scoreline({ tournament, game }: { tournament: Tournament; game: Game }) {
  return (
    <div class="scoreline">
      {game.players.map((player, seat) => (
        <p key={player} class={game.winners?.includes(player) ? 'won' : ''}>
          <Name>{nameOf(tournament, player)}</Name>{' '}
          {game.points && game.ending !== 'unfinished' && (
            <b>
              <Points of={game.points[seat] ?? 0} />
            </b>
          )}
        </p>
      ))}
    </div>
  );
}

function GameRow({ tournament, game, mine, onWatch, onOpen }: Props & { game: Game }) {
  const { room, isHost, navigation } = useRoom();
  const { table, winners, match, record, startedAt } = game;
  const holdUp = wordHoldUp(tournament, room, game);
  const hasMore = !isBye(game) && (isHost || (winners && match !== undefined));
  return (
    <li class={`${winners ? '' : 'open'} ${game.players.some((player) => mine.includes(player)) ? 'mine' : ''}`}>
      <span
        class="table-number"
        role={table === undefined ? undefined : 'img'}
        aria-label={table === undefined ? undefined : tableName(table)}
      >
        {table !== undefined && table + 1}
      </span>
      <div class="grow">
        <Scoreline tournament={tournament} game={game} />
        <small class={`notes ${holdUp ? 'problem' : 'soft'}`}>
          {winners ? (
            wordEnding(game)
          ) : holdUp ? (
            <Sentence>{holdUp}</Sentence>
          ) : (
            startedAt && <PlayingFor since={startedAt} />
          )}
        </small>
      </div>
      {!winners && match !== undefined && onWatch && (
        <Button label={t({ message: 'Watch', context: 'a game' })} onClick={() => onWatch(game)} />
      )}
      {winners && record && (
        <a class="button quiet" {...navigation.review(tournament.game, record, match)}>
          {t({ message: 'Review', context: 'a finished game' })}
        </a>
      )}
      {hasMore && (
        <Button label={t`More about this game`} icon="more" look="quiet square" onClick={() => onOpen(game.index)} />
      )}
    </li>
  );
}

/** Every game, the latest round first, and in it those that the round is waiting for. */
export function GameList(props: Props) {
  const { tournament } = props;
  const { room } = useRoom();
  const rounds = Array.from({ length: tournament.round }, (_, back) => tournament.round - back);
  const urgency = (game: Game) => (game.winners ? Number(isBye(game)) : wordHoldUp(tournament, room, game) ? -2 : -1);
  return (
    <>
      {rounds.map((round) => (
        <Fragment key={round}>
          <h3>{roundName(tournament, round)}</h3>
          <ul class="game-list">
            {gamesOf(tournament, round)
              .sort((a, b) => urgency(a) - urgency(b))
              .map((game) => (
                <GameRow key={game.index} {...props} game={game} />
              ))}
          </ul>
        </Fragment>
      ))}
    </>
  );
}
