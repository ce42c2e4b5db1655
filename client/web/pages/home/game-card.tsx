import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../../../shared/games/catalogue.ts';
import type { Bot } from '../../../../shared/games/index.ts';
import type { IntentBody } from '../../../../shared/protocol/intents.ts';
import { playerName } from '../../device/preferences.ts';
import { BotChoice } from '../../games/bot-choice.tsx';
import { Cover } from '../../games/cover.tsx';
import { webGame } from '../../games/index.ts';
import { wordSeconds } from '../../language/durations.ts';
import { manifestOf } from '../../language/games.ts';
import { nameOrDefault, openNewRoom } from '../new-room.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { gameTitle } from '../../language/game-title.ts';

function GameFacts({ game }: { game: GameId }) {
  const { seats, minutes } = manifestOf(game);
  const { min: minSeats, max: maxSeats } = seats;
  return (
    <span class="game-facts">
      <span class="tag">
        {minSeats === maxSeats
          ? plural(maxSeats, { one: '# player', other: '# players' })
          : plural(maxSeats, { one: `${minSeats} to # player`, other: `${minSeats} to # players` })}
      </span>{' '}
      {minutes && <span class="tag">{wordSeconds(Math.ceil(minutes) * 60)}</span>}
    </span>
  );
}

interface Props {
  game: GameId;
  /** Shows the ways to play. Any other card is one button, which asks. */
  isFeatured: boolean;
  /** Links to the game's own pages, on a featured card. */
  children?: ComponentChildren;
}

export function GameCard({ game, isFeatured, children }: Props) {
  const { min: minSeats, max: maxSeats } = manifestOf(game).seats;
  const title = gameTitle(game);
  const bot = maxSeats > 1 ? webGame(game).bot : undefined;
  const needsFriends = !bot && minSeats > 1;
  const [asking, setAsking] = useState<'way' | 'name' | 'bot'>();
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

  const summary = (Title: 'h2' | 'b') => (
    <>
      <Cover game={game} />
      <div class="game-words">
        <Title class="game-title">{title}</Title>
        <p class="soft">{webGame(game).blurb()}</p>
        <GameFacts game={game} />
      </div>
    </>
  );
  const ways = (
    <>
      <Button label={t`Play with friends`} icon="people" look="primary" onClick={() => setAsking('name')} />
      {!needsFriends && (
        <Button
          label={bot ? t`Play the computer` : t`Play alone`}
          icon={bot ? 'bot' : 'play'}
          off={busy}
          onClick={() => (bot === 'pick' ? setAsking('bot') : playAtOnce(bot))}
        />
      )}
    </>
  );

  return (
    <li class={isFeatured ? 'featured' : undefined}>
      {isFeatured ? (
        <div class="game-card card">
          {summary('h2')}
          <div class="game-actions" role="group" aria-label={title}>
            {ways}
            {children}
          </div>
        </div>
      ) : (
        <button
          class="game-card card"
          aria-disabled={busy}
          onClick={() => busy || setAsking(needsFriends ? 'name' : 'way')}
        >
          {summary('b')}
        </button>
      )}
      <Problem>{problem}</Problem>
      {asking && (
        <Dialog title={asking === 'bot' ? t`Choose your opponent` : title} onClose={close}>
          {asking === 'way' && ways}
          {asking === 'bot' && <BotChoice game={game} mySeat={0} onPick={playAtOnce} />}
          {asking === 'name' && <NameForm initial={playerName.value} action={t`Create room`} onName={create} />}
        </Dialog>
      )}
    </li>
  );
}
