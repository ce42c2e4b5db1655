import { t } from '@lingui/core/macro';
import { Cover } from '../../games/cover.tsx';
import { webGame } from '../../games/index.ts';
import { gameIds } from '../../language/games.ts';
import { useRoom } from '../room-context.ts';
import { gameTitle } from '../../language/game-title.ts';

export function GamePicker() {
  const { send, show } = useRoom();
  return (
    <>
      {gameIds.map((game) => (
        <button
          key={game}
          class="button game-choice"
          onClick={() => void send({ type: 'set-game', game }).then(() => show())}
        >
          <Cover game={game} />
          <span class="grow">
            {gameTitle(game)} <small class="notes soft">{webGame(game).blurb()}</small>
          </span>
        </button>
      ))}
      <p class="soft">{t`Everyone stays in the room, and can change seats in the lobby.`}</p>
    </>
  );
}
