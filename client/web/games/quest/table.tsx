import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { choiceIds } from '../../../../shared/games/quest/names.ts';
import { MOST_NAMED } from '../../../../shared/games/quest/votes.ts';
import { myTurn } from '../../match/my-seats.ts';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../../match/game-screen.ts';
import { Glyph } from './art/glyph.tsx';
import { Textbook } from './art/things.tsx';
import { situationDuring, useBeats } from './beats.ts';
import { Belongings } from './belongings.tsx';
import { Choices } from './choices.tsx';
import { Crowd } from './crowd.tsx';
import { Journal } from './journal.tsx';
import { Party } from './party.tsx';
import { Passage } from './passage.tsx';
import { Stage } from './stage.tsx';
import { Summary } from './summary.tsx';
import './table.css';

export function Table({ room, match, playing, mySeats, locked, held, isHost, tv, send, sound }: TableProps<'quest'>) {
  const { view, decision } = match;
  const [showsJournal, setShowsJournal] = useState(false);
  const acting = playing?.type === 'decided' ? playing : undefined;
  const begun = useBeats(acting, sound);

  const choices = match.waiting[0]?.moves.flatMap(({ choice }) => choiceIds.filter((id) => id === choice)) ?? [];
  const situation = acting ? situationDuring(view, acting, begun) : view;
  const votes = acting ?? view;
  const { ballots } = votes;
  const Voters = ballots.length > MOST_NAMED ? Crowd : Party;
  const voter = acting ? undefined : myTurn(match, mySeats)?.seat;
  // Once all on this device have voted, a tap changes the last of their ballots.
  const seat = voter ?? mySeats.findLast((mine) => ballots[mine]);
  const myBallot = seat === undefined ? match.audienceChoice?.choice : ballots[seat];
  // In a crowd, somebody's vote is nearly always landing.
  const mayChoose = (!locked || playing?.type === 'voted') && (seat !== undefined || !!match.audienceMoves);
  function choose(choice: string) {
    if (choice === myBallot) return;
    const move = { type: 'choose', choice };
    if (seat === undefined) void send({ type: 'audience-move', decision, move });
    else void send({ type: 'move', decision, seat, move, ...(myBallot && { replace: true }) });
  }
  const mayClose = isHost && match.closable && !acting;

  return (
    <div class={`q-table ${tv ? 'q-tv' : ''}`} data-seats={ballots.length}>
      <div class="q-scene">
        <Stage view={view} situation={situation} deed={(acting ?? view.last)?.deed} beat={begun.at(-1)} />
        <div class="q-belongings">
          <Belongings {...situation} />
          {mayClose && (
            <button class="button primary q-tab" onClick={() => void send({ type: 'close-vote', decision })}>
              <Icon name="check" />
              {t`Close vote`}
            </button>
          )}
          {!tv && (
            <button class="button q-tab" aria-haspopup="dialog" onClick={() => setShowsJournal(true)}>
              <Glyph radius={19}>
                <Textbook />
              </Glyph>
              {t`Journal`}
            </button>
          )}
        </div>
      </div>
      <Passage room={room} view={view} />
      {match.outcome ? (
        <Summary view={view} />
      ) : (
        <div class={`q-question ${ballots.length > 1 && choices.length === 1 ? 'q-going-on' : ''}`}>
          {ballots.length > 1 && (
            <Voters
              room={room}
              match={match}
              scene={situation.scene}
              ballots={ballots}
              isVote={choices.length > 1}
              voter={voter}
            />
          )}
          <Choices
            room={room}
            situation={view}
            choices={choices}
            votes={votes}
            marked={acting?.deed.choice ?? held?.choice ?? myBallot}
            onChoose={mayChoose ? choose : undefined}
          />
        </div>
      )}
      {showsJournal && <Journal room={room} view={view} onClose={() => setShowsJournal(false)} />}
    </div>
  );
}
