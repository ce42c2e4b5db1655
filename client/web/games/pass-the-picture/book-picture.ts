import { t } from '@lingui/core/macro';
import { ERASER, inks, parseDrawing } from '../../../../shared/games/pass-the-picture/strokes.ts';
import type { Book, Page } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { download } from '../../device/download.ts';
import { isolate } from '../../ui/name.tsx';
import { showProblem } from '../../ui/notices.tsx';
import { messageOf } from '../../ui/problem.tsx';
import { requireDrawing, type Fetch } from './load-drawing.ts';
import { makePen, paintDrawing, type Pen } from './paint.ts';
import { wordsOf } from './phrase.tsx';

const PAGE = 600;
const GAP = 40;
const CAPTION = 64;
const HEADING = 140;
const FOOTING = 50;
const FONT = 'ui-rounded, system-ui, sans-serif';

interface Sources {
  title: string;
  nameOf: (seat: number) => string;
  fetch: Fetch;
}

/** Breaks at spaces, and within a word that is wider than a line, as one in Chinese may be. */
function breakLines(pen: Pen, text: string, width: number): string[] {
  const fits = (line: string) => pen.measureText(line.trimEnd()).width <= width;
  const pieces = (text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? word : [...word]));
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.pop() ?? '';
    lines.push(...(fits(last + piece) ? [last + piece] : [last, piece]));
  }
  return lines.map((line) => line.trimEnd());
}

function write(pen: Pen, text: string, size: number, x: number, y: number, width: number) {
  Object.assign(pen, {
    font: `700 ${size}px ${FONT}`,
    fillStyle: inks[1],
    textAlign: 'center',
    textBaseline: 'middle',
  });
  pen.fillText(isolate(text), x, y, width);
}

async function paintPage(page: Page, fetch: Fetch): Promise<HTMLCanvasElement> {
  const pen = makePen(PAGE, PAGE);
  if (page.drawing) {
    paintDrawing(pen, parseDrawing(await requireDrawing(page.drawing, fetch)));
    return pen.canvas;
  }
  pen.fillStyle = page.hidden ? inks[ERASER] : '#ffeeb8';
  pen.fillRect(0, 0, PAGE, PAGE);
  const words = page.hidden ? t`The host has hidden this page.` : wordsOf(page);
  const size = words.length > 40 ? 44 : 60;
  pen.font = `700 ${size}px ${FONT}`;
  const lines = breakLines(pen, words, PAGE - 2 * GAP);
  const spacing = Math.min(size * 1.25, (PAGE - GAP) / lines.length);
  for (const [row, line] of lines.entries()) {
    write(pen, line, size, PAGE / 2, PAGE / 2 + (row - (lines.length - 1) / 2) * spacing, PAGE - GAP);
  }
  return pen.canvas;
}

async function paintBook({ pages }: Book, { title, nameOf, fetch }: Sources): Promise<HTMLCanvasElement> {
  const columns = pages.length === 4 ? 2 : pages.length > 6 ? 4 : Math.min(pages.length, 3);
  const width = GAP + columns * (PAGE + GAP);
  const height = HEADING + Math.ceil(pages.length / columns) * (PAGE + CAPTION + GAP) + FOOTING;
  const pen = makePen(width, height);
  Object.assign(pen, { fillStyle: '#f7e9cf', strokeStyle: inks[1], lineWidth: 5, lineJoin: 'round' });
  pen.fillRect(0, 0, width, height);
  write(pen, title, 64, width / 2, HEADING / 2, width - 2 * GAP);
  write(pen, t`Pass the Picture`, 28, width / 2, height - FOOTING, width);
  for (const [place, page] of pages.entries()) {
    const x = GAP + (place % columns) * (PAGE + GAP);
    const y = HEADING + Math.floor(place / columns) * (PAGE + CAPTION + GAP);
    pen.drawImage(await paintPage(page, fetch), x, y);
    pen.strokeRect(x, y, PAGE, PAGE);
    const caption = `${place + 1}. ${isolate(nameOf(page.seat))} ${'★'.repeat(page.stars)}`.trim();
    write(pen, caption, 34, x + PAGE / 2, y + PAGE + CAPTION * 0.6, PAGE);
  }
  return pen.canvas;
}

/** Saves a whole book as one PNG. */
export async function downloadBook(book: Book, sources: Sources): Promise<void> {
  try {
    const canvas = await paintBook(book, sources);
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error(t`This device could not make the picture.`);
    download(picture, `pass-the-picture-${book.starter + 1}`, 'png');
  } catch (error) {
    showProblem(messageOf(error));
  }
}
