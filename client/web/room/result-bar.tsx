import { t } from '@lingui/core/macro';
import type { Match } from '../../../shared/protocol/room.ts';
import { screenOf } from '../games/index.ts';
import { isCelebrated } from '../match/my-seats.ts';
import { Button } from '../ui/button.tsx';
import { confetti } from '../ui/confetti.tsx';
import { Icon } from '../ui/icon.tsx';
import { useRoom } from './room-context.ts';
import { StartButton } from './start-button.tsx';
import { hostName, wordResult } from '../match/wording.ts';
import { isolate, Sentence, Words } from '../ui/name.tsx';

/** A game's own headline may be a whole sentence, which is set smaller. */
const LONG_HEADLINE = 24;

export function ResultBar({ match }: { match: Match }) {
  const { room, me, mySeats, isHost, tournament, show, navigation } = useRoom();
  const picksNext = isHost && !tournament.value;
  const winners = match.outcome?.winners ?? [];
  const { record } = match;
  const headline = wordResult(room, match, screenOf(room.game));
  return (
    <section class="result" aria-label={t`Result`}>
      <h2 class={headline.length > LONG_HEADLINE ? 'long' : undefined}>
        {winners.length > 0 && <Icon name="trophy" />}
        {/* A shared win is too long for one line, so it wraps as prose does. */}
        {winners.length > 1 ? (
          <span class="shared-win">
            <Sentence>{headline}</Sentence>
          </span>
        ) : (
          <Words>{headline}</Words>
        )}
      </h2>
      {!me.tv && (
        <div class="result-actions row">
          {picksNext && <StartButton label={t`Rematch`} look="primary" />}
          {!isHost && !tournament.value && (
            <small class="soft">
              <Sentence>{t`${{ host: isolate(hostName(room)) }} picks what’s next`}</Sentence>
            </small>
          )}
          {record && (
            <a class="button" {...navigation.review(room.game, record, match.number)}>
              {t`Review`}
            </a>
          )}
          {picksNext && <Button label={t`New game`} onClick={() => show({ name: 'games' })} />}
        </div>
      )}
      {isCelebrated(winners, mySeats) && confetti}
    </section>
  );
}
