import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Book } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { isStill } from '../../device/motion.ts';
import { Button } from '../../ui/button.tsx';
import { isolate } from '../../ui/name.tsx';
import { BookPage } from './book-page.tsx';
import { downloadBook } from './book-picture.ts';
import type { Props } from './moves.ts';

export const titleOf = (room: Props['room'], starter: number) =>
  t`${{ name: isolate(seatName(room, starter)) }}’s book`;

interface BookProps extends Props {
  book: Book;
  /** All its pages side by side, and not the latest one large. */
  whole: boolean;
  note: string;
}

export function OpenBook({ book, whole, note, ...props }: BookProps) {
  const { room, tv, attachment } = props;
  const { starter, pages, length } = book;
  const list = useRef<HTMLOListElement>(null);
  const title = titleOf(room, starter);

  function showLatest() {
    const element = list.current;
    if (!element || whole) return element?.scrollTo(0, 0);
    const { scrollWidth, scrollHeight } = element;
    const left = getComputedStyle(element).direction === 'rtl' ? -scrollWidth : scrollWidth;
    element.scrollTo({ left, top: scrollHeight, behavior: isStill() ? 'auto' : 'smooth' });
  }

  useLayoutEffect(() => {
    showLatest();
    if (whole) return undefined;
    addEventListener('resize', showLatest);
    return () => removeEventListener('resize', showLatest);
  }, [pages.length, whole]);

  return (
    <section class="pp-book" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p class="soft">{note}</p>
        {whole && !tv && !props.match.attachmentsPrivate && (
          <Button
            label={t`Download this book`}
            icon="save"
            look="square"
            onClick={() => downloadBook(book, { title, nameOf: (seat) => seatName(room, seat), fetch: attachment })}
          />
        )}
      </header>
      <ol
        ref={list}
        class={whole ? 'pp-whole' : 'pp-turning'}
        data-pages={length}
        tabIndex={0}
        aria-label={t`Pages`}
        aria-live={whole ? undefined : 'polite'}
      >
        {pages.map((page, place) => (
          <BookPage
            key={place}
            {...props}
            {...{ book, page, place }}
            replays={whole ? tv : place === pages.length - 1}
          />
        ))}
      </ol>
    </section>
  );
}
