import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Page } from '../../../../shared/games/pass-the-picture/schemas.ts';
import type { AlbumPart, Artwork, ArtworkProps } from '../../match/game-screen.ts';
import { Drawing } from './drawing.tsx';
import { useDrawing } from './load-drawing.ts';
import type { Id } from './moves.ts';
import { paintDrawing, penOf } from './paint.ts';
import { wordsOf } from './phrase.tsx';

/** Pixels across. A full canvas takes ten times the memory. */
const SMALL_SIZE = 320;

function Small({ id, label, fetch }: ArtworkProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const strokes = useDrawing(id, fetch);
  useLayoutEffect(() => paintDrawing(penOf(canvas.current), strokes ?? []), [strokes]);
  return (
    <canvas ref={canvas} width={SMALL_SIZE} height={SMALL_SIZE} role="img" aria-label={label} aria-busy={!strokes} />
  );
}

function artworkAt({ drawing, seat, stars }: Page, place: number, pages: Page[]): Artwork[] {
  if (!drawing) return [];
  const [before, after] = [pages[place - 1], pages[place + 1]];
  const caption = before?.text ? wordsOf(before) : undefined;
  const guess = after?.text ? { seat: after.seat, text: wordsOf(after) } : undefined;
  return [{ id: drawing, seat, stars, caption, guess }];
}

export const album: AlbumPart<Id> = {
  artworksIn: ({ books }) => books.flatMap(({ pages }) => pages.flatMap(artworkAt)),
  Small,
  Large: (props) => <Drawing {...props} replays />,
};
