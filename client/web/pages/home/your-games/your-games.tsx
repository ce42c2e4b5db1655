import { plural, t } from '@lingui/core/macro';
import { useReducer, useState } from 'preact/hooks';
import { hasCompany, isFinished } from '../../../../../shared/protocol/matters.ts';
import type { Summary } from '../../../../../shared/protocol/summary.ts';
import { amendMembership, playerMemberships, type KeptMembership } from '../../../device/memberships.ts';
import { Button } from '../../../ui/button.tsx';
import { GameRow } from './game-row.tsx';
import { useRooms } from './use-rooms.ts';
import { isYourTurn } from './wording.ts';
import './your-games.css';

/** Few enough to leave the first game's card in reach on a phone. */
const SHOWN = 3;

interface Entry {
  kept: KeptMembership;
  room: Summary | undefined;
}

const stageOf = ({ match }: Summary) => match?.decision ?? 0;

/** A room that was put away comes back once play goes on in it. */
const isPutAway = ({ kept, room }: Entry) =>
  kept.putAwayAt !== undefined && (!room || kept.putAwayAt === stageOf(room));

/** Nobody is left waiting. */
const mayPutAway = (room: Summary) => isFinished(room) || !hasCompany(room) || !(room.match || room.inTournament);

function rankOf(entry: Entry): number {
  const { room } = entry;
  if (isPutAway(entry)) return 4;
  if (room && isYourTurn(room)) return hasCompany(room) ? 0 : 1;
  return room && isFinished(room) ? 3 : 2;
}

const timeOf = ({ room, kept }: Entry) => room?.changedAt ?? kept.at;

export function YourGames({ syncs }: { syncs: number }) {
  const { summaries, now, isStale } = useRooms(syncs);
  const [showsAll, setShowsAll] = useState(false);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const entries = playerMemberships()
    .map((kept) => ({ kept, room: summaries[kept.membership.member] }))
    .sort((a, b) => rankOf(a) - rankOf(b) || timeOf(b) - timeOf(a));
  const first = entries.filter((entry) => !isPutAway(entry)).slice(0, SHOWN);
  const count = entries.length;
  const turns = entries.filter((entry) => rankOf(entry) < 2).length;

  function putAwayOf(entry: Entry) {
    const { kept, room } = entry;
    if (!room || isPutAway(entry) || !mayPutAway(room)) return undefined;
    return () => {
      amendMembership(kept.membership, { putAwayAt: stageOf(room) });
      redraw();
    };
  }

  if (count === 0) return null;
  return (
    <nav class="your-games" aria-labelledby="your-games">
      <div class="row wrap">
        <h2 id="your-games">{t`Your games`}</h2>
        <p class="soft grow" role="status">
          {isStale
            ? t`Not up to date`
            : turns > 0 && plural(turns, { one: '# waits for you', other: '# wait for you' })}
        </p>
        {first.length < count && (
          <Button
            label={showsAll ? t`Show fewer` : t`Show all ${count}`}
            look="quiet"
            onClick={() => setShowsAll(!showsAll)}
          />
        )}
      </div>
      <ul class="your-game-list">
        {(showsAll ? entries : first).map((entry) => {
          const { code, member } = entry.kept.membership;
          const isShared = entries.some((other) => other !== entry && other.kept.membership.code === code);
          return <GameRow key={member} {...entry} now={now} isShared={isShared} onPutAway={putAwayOf(entry)} />;
        })}
      </ul>
    </nav>
  );
}
