import { t } from '@lingui/core/macro';
import type { Book, Page } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { isCrowd } from '../../../../shared/games/pass-the-picture/tasks.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { isolate, Name } from '../../ui/name.tsx';
import { Eye } from './art.tsx';
import { Drawing } from './drawing.tsx';
import { movesOf, type Props } from './moves.ts';
import { Phrase } from './phrase.tsx';
import { Tally } from './tally.tsx';
import { useStar } from './use-star.ts';

interface PageProps extends Props {
  book: Book;
  page: Page;
  place: number;
  replays: boolean;
}

export function BookPage({ book, page, place, replays, ...props }: PageProps) {
  const { seat, stars, hidden, drawing, text } = page;
  const offered = movesOf(props);
  const giveStar = useStar(props, place);
  const { audienceChoice, attachmentsPrivate } = props.match;
  const starred = audienceChoice?.type === 'star' ? audienceChoice.page : book.starred;
  const hide = offered({ type: hidden ? 'unhide' : 'hide', page: place });
  const name = seatName(props.room, seat);
  const [number, author] = [place + 1, isolate(name)];
  const hideLabel = hidden ? t`Show page ${number} again` : t`Hide page ${number}`;
  return (
    <li class={`pp-page ${drawing ? 'pp-drawn' : 'pp-written'}`}>
      <div class="pp-author">
        <Avatar room={props.room} seat={seat} />
        <Name>{name}</Name>
      </div>
      {drawing && attachmentsPrivate && (
        <p class="pp-hidden soft">{t`This drawing is only for those who were here for the match.`}</p>
      )}
      {drawing && !attachmentsPrivate && (
        <Drawing
          id={drawing}
          label={t`A drawing by ${author}`}
          fetch={props.attachment}
          replays={replays}
          isBrisk={!!props.match.deadline && isCrowd(props.room.seats.length)}
        />
      )}
      {text && <Phrase of={page} />}
      {hidden && <p class="pp-hidden soft">{t`The host has hidden this page.`}</p>}
      <div class="pp-marks">
        {hide && (
          <button class="button quiet square" aria-label={hideLabel} title={hideLabel} onClick={() => void hide()}>
            <Eye shut={!hidden} />
          </button>
        )}
        {giveStar ? (
          <button
            class="pp-give"
            aria-label={t`Star the page by ${author}`}
            aria-pressed={starred === place}
            onClick={() => void giveStar()}
          >
            <Tally stars={stars} />
          </button>
        ) : (
          stars > 0 && <Tally stars={stars} />
        )}
      </div>
    </li>
  );
}
