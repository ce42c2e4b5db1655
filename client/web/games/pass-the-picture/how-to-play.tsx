import { t } from '@lingui/core/macro';

export function HowToPlay() {
  return (
    <>
      <p>
        <b>{t`A phrase is drawn, the drawing is described, and that is drawn again.`}</b>
      </p>
      <ol>
        <li>{t`Start your book with a phrase. Then all the books move on one player.`}</li>
        <li>{t`You see only the last page. Draw a phrase, or say what a drawing is.`}</li>
        <li>{t`At the end, everyone sees each book, a page at a time.`}</li>
        <li>{t`Give a star to the page you like best in each book. The most stars win.`}</li>
      </ol>
      <p>{t`Watchers give stars too. With more than 12 players, the pages turn by themselves.`}</p>
      <p>{t`With Pictures only, you look at a drawing for ten seconds and then draw it from memory.`}</p>
      <p>{t`If you cannot draw or see the drawings, open More choices and take part by writing.`}</p>
    </>
  );
}
