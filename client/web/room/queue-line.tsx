import { t } from '@lingui/core/macro';
import { manifestOf } from '../language/games.ts';
import { listNames, Sentence } from '../ui/name.tsx';
import { challengers } from './challengers.ts';
import { isOnline, queueOf } from './people.ts';
import { useRoom } from './room-context.ts';

const namesOf = (people: { name: string }[]) => listNames(people.map(({ name }) => name));

/** Who is next to play, and who else is watching. At a table, those who are offline are left out. */
export function QueueLine() {
  const { room } = useRoom();
  const isMoving = room.settings.winnerStays || room.seats.length < manifestOf(room.game).seats.max;
  const next = isMoving ? challengers(room) : [];
  const others = queueOf(room).filter((each) => !next.includes(each) && (!room.match || isOnline(room, each.member)));
  if (next.length + others.length === 0) return null;
  return (
    <aside class="queue-line soft" aria-label={t`Queue`}>
      {next.length > 0 && (
        <span>
          <Sentence>{t`Next to play: ${{ names: namesOf(next) }}`}</Sentence>
        </span>
      )}
      {others.length > 0 && (
        <span>
          <Sentence>{t`Watching: ${{ names: namesOf(others) }}`}</Sentence>
        </span>
      )}
    </aside>
  );
}
