// What browsers show. Without `screen` in game.ts, they show a generic one.
import { Player, Podium, Vote, type ScreenDefinition, type Table } from 'parlour/kit';
import { CUPS, type Move, type View } from './shared.ts';
import './screen.css';

function Cups({ view, seat, moves, move, outcome, nameOf }: Table<View, Move>) {
  if (outcome) return <Podium scores={view.scores} />;
  const { hiderSeat, scores, yourCup, last } = view;
  const question = seat === hiderSeat ? 'Where will you hide the coin?' : `Where will ${nameOf(hiderSeat)} hide it?`;
  return (
    <div class="cups">
      <h2>{question}</h2>
      <Vote
        label={question}
        choices={CUPS.map((cup) => ({ id: cup, label: cup }))}
        chosen={yourCup}
        onVote={moves.length > 0 ? (cup) => move({ type: 'pick', cup }) : undefined}
      />
      <p>{last && `${nameOf(last.hiderSeat)} hid it under ${last.picks[last.hiderSeat]}.`}</p>
      <div class="cups-scores">
        {scores.map((score, each) => (
          <Player key={each} seat={each} note={score} />
        ))}
      </div>
    </div>
  );
}

export default { Table: Cups } satisfies ScreenDefinition<View, Move>;
