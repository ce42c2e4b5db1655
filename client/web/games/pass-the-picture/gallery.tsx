import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { ranking } from '../../../../shared/games/pass-the-picture/ranking.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Name } from '../../ui/name.tsx';
import type { Props } from './moves.ts';
import { OpenBook, titleOf } from './open-book.tsx';
import { Tally } from './tally.tsx';

const SLIDE_MS = 12_000;
/** Nobody can scroll a TV, so it lists the leaders. */
const TV_ROWS = 12;

/** The end: everyone's stars, and their books to look through again. A TV goes through them by itself. */
export function Gallery(props: Props) {
  const { room, match, mySeats, tv } = props;
  const { books, stars = [] } = match.view;
  const [chosen, choose] = useState(
    Math.max(
      books.findIndex(({ starter }) => mySeats.includes(starter)),
      0,
    ),
  );
  const book = books[chosen % books.length];

  useEffect(() => {
    const timer = tv ? setInterval(() => choose((shown) => shown + 1), SLIDE_MS) : undefined;
    return () => clearInterval(timer);
  }, [tv]);

  return (
    <div class="pp-gallery">
      <ol class="pp-ranking" aria-label={t`Stars`} data-crowded={stars.length > 6 || undefined}>
        {ranking(stars, match.resigned)
          .slice(0, tv ? TV_ROWS : undefined)
          .map(({ count, seat, hasLeft }) => {
            const own = books.findIndex(({ starter }) => starter === seat);
            return (
              <li key={seat} class={match.outcome?.winners.includes(seat) ? 'pp-winner' : ''}>
                <button
                  disabled={own < 0 || tv}
                  title={titleOf(room, seat)}
                  aria-pressed={book?.starter === seat}
                  onClick={() => choose(own)}
                >
                  <Avatar room={room} seat={seat} />
                  <Name>{seatName(room, seat)}</Name>
                  <Tally stars={count} />
                  {hasLeft && <small class="soft">{t`Left early, so cannot win`}</small>}
                </button>
              </li>
            );
          })}
      </ol>
      {book ? (
        <OpenBook
          key={book.starter}
          {...props}
          book={book}
          whole
          note={tv ? '' : t`Pick a player to see their book.`}
        />
      ) : (
        <p class="pp-hidden soft">{t`There are no books to show.`}</p>
      )}
    </div>
  );
}
