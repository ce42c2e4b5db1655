import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { GameId } from '../../../../shared/games/catalog.ts';
import type { Bot } from '../../../../shared/games/index.ts';
import type { IntentBody } from '../../../../shared/protocol/intents.ts';
import { playerName } from '../../device/preferences.ts';
import { BotChoice } from '../../games/bot-choice.tsx';
import { Cover } from '../../games/cover.tsx';
import { webGame } from '../../games/index.ts';
import { manifestOf } from '../../language/games.ts';
import { nameOrDefault, openNewRoom } from '../new-room.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { gameTitle } from '../../language/game-title.ts';

export function GameCard({ game }: { game: GameId }) {
  const { min: minSeats, max: maxSeats } = manifestOf(game).seats;
  const title = gameTitle(game);
  const bot = maxSeats > 1 ? webGame(game).bot : undefined;
  const [asking, setAsking] = useState<'name' | 'bot'>();
  const { busy, problem, attempt } = useAttempt();
  const close = () => setAsking(undefined);

  function playAtOnce(bot?: Bot, mySeat = 0) {
    const seating: IntentBody[] = bot
      ? Array.from({ length: Math.max(minSeats - 1, 1) }, () => ({ type: 'add-bot', bot }))
      : [];
    if (mySeat === 1) seating.push({ type: 'arrange-seats', order: [1, 0] });
    close();
    attempt(() => openNewRoom(game, nameOrDefault(), [...seating, { type: 'start' }]));
  }

  async function create(name: string) {
    await openNewRoom(game, name);
    playerName.value = name;
  }

  return (
    <li class="game-card card">
      <Cover game={game} />
      <div class="game-words">
        <h2>{title}</h2>
        <p class="soft">{webGame(game).blurb()}</p>
        <span class="tag">
          {minSeats === maxSeats
            ? plural(maxSeats, { one: '# player', other: '# players' })
            : plural(maxSeats, { one: `${minSeats} to # player`, other: `${minSeats} to # players` })}
        </span>
      </div>
      <div class="game-actions" role="group" aria-label={title}>
        <Button label={t`Play with friends`} icon="people" look="primary" onClick={() => setAsking('name')} />
        {(bot || minSeats === 1) && (
          <Button
            label={bot ? t`Play the computer` : t`Play alone`}
            icon={bot ? 'bot' : 'play'}
            off={busy}
            onClick={() => (bot === 'pick' ? setAsking('bot') : playAtOnce(bot))}
          />
        )}
        <Problem>{problem}</Problem>
      </div>
      {asking && (
        <Dialog title={asking === 'bot' ? t`Choose your opponent` : title} onClose={close}>
          {asking === 'bot' ? (
            <BotChoice game={game} mySeat={0} onPick={playAtOnce} />
          ) : (
            <NameForm initial={playerName.value} action={t`Create room`} onName={create} />
          )}
        </Dialog>
      )}
    </li>
  );
}
