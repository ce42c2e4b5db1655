import { Button, Player, Podium, TextEntry, Timer, Vote, type ScreenDefinition, type Table } from 'parlour/kit';
import type { Move, View } from './game.ts';

function Cat({ view, seat, moves, audienceChoice, move, moveQuietly, say }: Table<View, Move>) {
  const can = (type: Move['type']) => moves.some((offer) => offer.type === type);
  const question = say('What shall we call the cat?');
  const choices = view.names
    .map((label, id) => ({ id, label, note: <Player seat={id} />, votes: view.votes[id], disabled: id === seat }))
    .filter(({ label }) => label);
  return (
    <div class="card stack">
      <h2>{question}</h2>
      <Timer />
      {can('name') && (
        <TextEntry
          id="name"
          label={say('Your idea')}
          maxLength={30}
          draft={view.draft}
          onDraft={(text) => moveQuietly({ type: 'draft', text })}
          onSubmit={(text) => move({ type: 'name', text })}
        />
      )}
      {view.phase !== 'naming' && (
        <Vote
          label={question}
          choices={choices}
          chosen={audienceChoice?.type === 'vote' ? audienceChoice.seat : view.ballot}
          onVote={can('vote') ? (seat) => move({ type: 'vote', seat }) : undefined}
          result={view.phase === 'over'}
        />
      )}
      {view.phase === 'over' && <Podium scores={view.votes} />}
      {can('move-on') && <Button label={say('Move on')} onClick={() => move({ type: 'move-on' })} />}
    </div>
  );
}

export default {
  Table: Cat,
  verdict({ view, outcome, say }) {
    const [winner, tied] = outcome?.winners.map((seat) => view.names[seat]) ?? [];
    return winner && !tied ? say('The cat is called {name}', { name: winner }) : undefined;
  },
} satisfies ScreenDefinition<View, Move>;
