import { useState } from 'preact/hooks';
import type { Match, NumberedEvent } from '../../../../shared/room.ts';
import { Icon } from '../../parts/icon.tsx';
import type { TableProps } from '../game-screen.ts';
import { Glyph, Textbook } from './art/things.tsx';
import { situationDuring, useBeats } from './beats.ts';
import { Belongings } from './belongings.tsx';
import { Choices } from './choices.tsx';
import { Journal } from './journal.tsx';
import { Party } from './party.tsx';
import { Passage } from './passage.tsx';
import { Stage } from './stage.tsx';
import { Summary } from './summary.tsx';
import './table.css';

type QuestEvent = NumberedEvent<'quest'>;

/** The story as far as it has been shown, which runs ahead of `match` when several events arrive together. */
function shownSoFar({ view, waiting }: Match<'quest'>, played: QuestEvent[]) {
  const decided = played.findLast((event) => event.type === 'decided');
  const since = played.filter((event) => event.type === 'voted').filter(({ n }) => n > (decided?.n ?? -1));
  return {
    situation: decided?.after ?? view,
    last: decided ?? view.last,
    ballots: view.ballots.map(
      (ballot, seat) => since.find((vote) => vote.seat === seat)?.choice ?? (decided ? null : ballot),
    ),
    choices: decided && decided.after.scene !== view.scene ? [] : (waiting[0]?.moves.map(({ choice }) => choice) ?? []),
  };
}

export function Table({ room, match, playing, played, mySeats, locked, isHost, tv, send, sound }: TableProps<'quest'>) {
  const { view, decision } = match;
  const [showsJournal, setShowsJournal] = useState(false);
  const acting = playing?.type === 'decided' ? playing : undefined;
  const begun = useBeats(acting, sound);

  const shown = shownSoFar(match, playing?.type === 'voted' ? [...played, playing] : played);
  const { last, choices } = shown;
  const situation = acting ? situationDuring(shown.situation, acting, begun) : shown.situation;
  const ballots = acting?.ballots ?? shown.ballots;
  const voter = acting ? undefined : match.waiting.find(({ seat }) => mySeats.includes(seat))?.seat;
  const myBallot = voter === undefined ? ballots.findLast((ballot, seat) => ballot && mySeats.includes(seat)) : null;
  const choose = (seat: number) => (choice: string) =>
    void send({ type: 'move', decision, seat, move: { type: 'choose', choice } });
  const mayClose = isHost && match.closable && !acting;

  return (
    <div class={`q-table ${tv ? 'q-tv' : ''}`} data-seats={ballots.length}>
      <div class="q-scene">
        <Stage hero={view.hero} situation={situation} deed={(acting ?? last)?.deed} beat={begun.at(-1)} />
        {mayClose && (
          <button class="button q-close-vote" onClick={() => void send({ type: 'close-vote', decision })}>
            <Icon name="check" />
            Close the vote
          </button>
        )}
        <div class="q-belongings">
          <Belongings {...situation} />
          {!tv && (
            <button class="button q-open-journal" aria-haspopup="dialog" onClick={() => setShowsJournal(true)}>
              <Glyph radius={19}>
                <Textbook />
              </Glyph>
              Journal
            </button>
          )}
        </div>
      </div>
      <Passage room={room} view={view} situation={shown.situation} last={last} />
      {match.outcome ? (
        <Summary view={view} />
      ) : (
        <div class="q-question">
          {ballots.length > 1 && (
            <Party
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
            situation={shown.situation}
            choices={choices}
            ballots={ballots}
            marked={acting?.deed.choice ?? myBallot}
            onChoose={voter === undefined || locked ? undefined : choose(voter)}
          />
        </div>
      )}
      {showsJournal && <Journal room={room} view={view} onClose={() => setShowsJournal(false)} />}
    </div>
  );
}
