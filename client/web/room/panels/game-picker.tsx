import { plural, t } from '@lingui/core/macro';
import { bySuiting } from '../../../../shared/protocol/suiting.ts';
import { Cover } from '../../games/cover.tsx';
import { webGame } from '../../games/index.ts';
import { wordSeconds } from '../../language/durations.ts';
import { gameTitle } from '../../language/game-title.ts';
import { catalogue } from '../../language/games.ts';
import { Button } from '../../ui/button.tsx';
import { useRoom } from '../room-context.ts';
import { useState } from 'preact/hooks';

function GameChoice({ game: { id, minutes }, missing, leftOut }: ReturnType<typeof bySuiting>[number]) {
  const { send, show } = useRoom();
  return (
    <button class="button game-choice" onClick={() => void send({ type: 'set-game', game: id }).then(() => show())}>
      <Cover game={id} />
      <span class="grow">
        {gameTitle(id)} <small class="notes soft">{webGame(id).blurb()}</small>
        <small class="game-facts">
          {minutes && <span class="tag">{t`About ${{ time: wordSeconds(Math.ceil(minutes) * 60) }}`}</span>}
          {missing > 0 && <span class="tag">{plural(missing, { one: 'Needs # more', other: 'Needs # more' })}</span>}
          {leftOut > 0 && <span class="tag">{plural(leftOut, { one: '# would watch', other: '# would watch' })}</span>}
        </small>
      </span>
    </button>
  );
}

export function GamePicker() {
  const { room, send, show } = useRoom();
  // The order is fixed as the list opens, or someone who joins would move another game under the finger.
  const [choices] = useState(() => bySuiting(catalogue, room));
  return (
    <>
      <h3>{gameTitle(room.game)}</h3>
      <div class="row wrap same-game">
        {room.match?.outcome && (
          <Button
            label={t`Change seats`}
            icon="people"
            onClick={() => send({ type: 'end-match' }).then(() => show())}
          />
        )}
        <Button label={t`Tournament`} icon="trophy" onClick={() => show({ name: 'tournament' })} />
      </div>
      <h3>{t`Games`}</h3>
      {choices.map((choice) => (
        <GameChoice key={choice.game.id} {...choice} />
      ))}
      <p class="soft">{t`Everyone stays in the room, and can change seats in the lobby.`}</p>
    </>
  );
}
