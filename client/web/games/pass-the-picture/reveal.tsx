import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { View } from '../../../../shared/games/index.ts';
import type { Book } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { reactionIds } from '../../../../shared/protocol/reactions.ts';
import { isAway } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { ReactionArt } from '../../ui/reaction-art.tsx';
import { Confirmation } from './confirmations.tsx';
import { movesOf, type Id, type Props } from './moves.ts';
import { OpenBook } from './open-book.tsx';
import { ShutBookQuestion, YetToStar } from './yet-to-star.tsx';

type Place = NonNullable<View<Id>['reveal']>;

function wordNext({ pages, length }: Book, { book, books, whole }: Place): string {
  if (whole) return book + 1 < books ? t`Next book` : t`Count the stars`;
  return pages.length < length ? t`Turn the page` : t`See the whole book`;
}

export function Reveal({ book, place, ...props }: Props & { book: Book; place: Place }) {
  const { room, match, tv, send } = props;
  const { whole } = place;
  const turn = movesOf(props)({ type: 'turn-page', page: whole ? book.length : book.pages.length - 1 });
  const cutsShort = whole && match.view.yetToStar?.some((seat) => !isAway(room, seat));
  // Kept as the book, so that the question is never carried into the next.
  const [askedIn, setAskedIn] = useState<number>();
  const [isEnding, setEnding] = useState(false);
  const note = whole
    ? t`Give your star to the page you like best.`
    : t`Book ${{ book: place.book + 1 }} of ${{ books: place.books }}, page ${{ page: book.pages.length }} of ${{ pages: book.length }}`;
  return (
    <div class="pp-reveal">
      <OpenBook key={book.starter} {...props} {...{ book, whole, note }} />
      {whole && <YetToStar {...props} />}
      {!tv && (
        <footer>
          {room.settings.chat && (
            <div class="pp-reactions" role="group" aria-label={t`Reactions`}>
              {reactionIds.map((reaction) => (
                <button key={reaction} onClick={() => void send({ type: 'react', reaction })}>
                  <ReactionArt reaction={reaction} />
                </button>
              ))}
            </div>
          )}
          {turn && (
            <div class="pp-turn">
              {movesOf(props)({ type: 'end-reveal' }) && (
                <Button label={t`Skip to the end`} icon="stop" look="square" onClick={() => setEnding(true)} />
              )}
              {/* Keyed, so that a double tap turns one page. */}
              <Button
                key={book.pages.length}
                label={wordNext(book, place)}
                icon="next"
                look="primary"
                takesFocus
                onClick={cutsShort ? () => setAskedIn(place.book) : turn}
              />
            </div>
          )}
        </footer>
      )}
      {isEnding && <Confirmation {...props} type="end-reveal" onClose={() => setEnding(false)} />}
      {turn && askedIn === place.book && (
        <ShutBookQuestion {...props} onShut={turn} onClose={() => setAskedIn(undefined)} />
      )}
    </div>
  );
}
