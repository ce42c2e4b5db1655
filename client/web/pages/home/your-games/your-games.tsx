import { plural, t } from '@lingui/core/macro';
import { useReducer, useState } from 'preact/hooks';
import type { Summary } from '../../../../../shared/protocol/summary.ts';
import { amendVisit, playerVisits, type Visit } from '../../../device/memberships.ts';
import { hasCompany, isFinished } from '../../../session/summaries.ts';
import { Button } from '../../../ui/button.tsx';
import { GameRow } from './game-row.tsx';
import { useRooms } from './use-rooms.ts';
import { isYourTurn } from './wording.ts';
import './your-games.css';

/** Few enough to leave the first game's card in reach on a phone. */
const SHOWN = 3;

interface Entry {
  visit: Visit;
  room: Summary | undefined;
}

const stageOf = ({ match }: Summary) => match?.decision ?? 0;

/** A room that was put away comes back once play goes on in it. */
const isPutAway = ({ visit, room }: Entry) =>
  visit.putAwayAt !== undefined && (!room || visit.putAwayAt === stageOf(room));

/** Nobody is left waiting. */
const mayPutAway = (room: Summary) => isFinished(room) || !hasCompany(room) || !(room.match || room.inTournament);

function rankOf(entry: Entry): number {
  const { room } = entry;
  if (isPutAway(entry)) return 4;
  if (room && isYourTurn(room)) return hasCompany(room) ? 0 : 1;
  return room && isFinished(room) ? 3 : 2;
}

const timeOf = ({ room, visit }: Entry) => room?.changedAt ?? visit.at;

export function YourGames({ syncs }: { syncs: number }) {
  const { summaries, now, isStale } = useRooms(syncs);
  const [showsAll, setShowsAll] = useState(false);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const entries = playerVisits()
    .map((visit) => ({ visit, room: summaries[visit.membership.member] }))
    .sort((a, b) => rankOf(a) - rankOf(b) || timeOf(b) - timeOf(a));
  const first = entries.filter((entry) => !isPutAway(entry)).slice(0, SHOWN);
  const count = entries.length;
  const turns = entries.filter((entry) => rankOf(entry) < 2).length;

  function putAwayOf(entry: Entry) {
    const { visit, room } = entry;
    if (!room || isPutAway(entry) || !mayPutAway(room)) return undefined;
    return () => {
      amendVisit(visit.membership, { putAwayAt: stageOf(room) });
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
          const { code, member } = entry.visit.membership;
          const isShared = entries.some((other) => other !== entry && other.visit.membership.code === code);
          return <GameRow key={member} {...entry} now={now} isShared={isShared} onPutAway={putAwayOf(entry)} />;
        })}
      </ul>
    </nav>
  );
}
