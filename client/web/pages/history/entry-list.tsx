import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Entry } from '../../../../shared/protocol/history.ts';
import { byEvening } from '../../../connection/evenings.ts';
import { Cover } from '../../games/cover.tsx';
import { catalogue } from '../../language/games.ts';
import { useRoom } from '../../room/room-context.ts';
import { Icon } from '../../ui/icon.tsx';
import { wordEvening, wordHour } from './dates.ts';
import { More } from './more.tsx';
import { Note } from './note.tsx';
import { withoutTournamentGames, type Entries } from './use-entries.ts';
import { wordGame, wordPlayers, wordWinners } from './words.ts';

function Row({ entry, wasOpen }: { entry: Entry; wasOpen: boolean }) {
  const { navigation } = useRoom();
  const { id, kind, game, endedAt, mayOpen, players, winners } = entry;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (wasOpen) row.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <li ref={row}>
      <a class="history-row" data-focus={wasOpen || undefined} {...navigation.history(id)}>
        <div class="history-cover">
          {catalogue.has(game) ? <Cover game={game} /> : <Icon name="games" />}
          {kind === 'tournament' && <Icon name="trophy" look="worn" />}
        </div>
        <div class="grow" translate={false}>
          <b>{wordWinners(entry)}</b>
          <small class="notes">
            {wordGame(entry)}
            {endedAt !== undefined && <span class="soft"> · {wordHour(endedAt)}</span>}
          </small>
          {(players.length > 1 || winners.length === 0) && <small class="notes soft">{wordPlayers(entry)}</small>}
        </div>
        {!mayOpen && <span class="unseen">{t`Private`}</span>}
        <Icon name={mayOpen ? 'next' : 'lock'} look="soft" />
      </a>
    </li>
  );
}

/** `lastOpen` is the entry that the reader has come back from. */
export function EntryList({ listing, lastOpen }: { listing: Entries; lastOpen: string | undefined }) {
  const { entries, more } = listing.read.value;
  if (entries.length === 0 && !more)
    return <Note icon="history">{t`Nothing here yet. Every match that you finish in this room is kept here.`}</Note>;
  return (
    <div class="history-list stack">
      {byEvening(withoutTournamentGames(entries), ({ endedAt }) => endedAt).map((evening) => (
        <section key={evening[0].id}>
          <h2>{wordEvening(evening[0].endedAt)}</h2>
          <ul class="card people">
            {evening.map((entry) => (
              <Row key={entry.id} entry={entry} wasOpen={entry.id === lastOpen} />
            ))}
          </ul>
        </section>
      ))}
      {more && <More key={entries.length} read={() => listing.readMore()} />}
    </div>
  );
}
