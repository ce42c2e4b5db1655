// A finished match as files that open without Parlour: each drawing as SVG, and a web page of the books.
import type { View } from '../../../shared/games/index.ts';
import type { Page } from '../../../shared/games/pass-the-picture/schemas.ts';
import { ERASER, inks, PAPER_SIZE, parseDrawing, widths } from '../../../shared/games/pass-the-picture/strokes.ts';
import type { Point, Stroke } from '../../../shared/games/pass-the-picture/strokes.ts';
import { escapeHtml } from '../../../shared/text/html.ts';
import type { GameFile } from '../../engine/game.ts';
import type { Id } from './state.ts';

const between = ([x, y]: Point, [toX, toY]: Point) => `${(x + toX) / 2} ${(y + toY) / 2}`;

/** As the screen paints it: each point bends a curve between the midpoints on either side. */
function pathOf({ ink, width, points }: Stroke): string {
  const curves = points.map((point, at) => `Q${point.join(' ')} ${between(point, points[at + 1] ?? point)}`);
  return `<path stroke="${inks[ink]}" stroke-width="${widths[width]}" d="M${points[0]?.join(' ')}${curves.join('')}"/>`;
}

const svgOf = (drawing: unknown) =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1024" viewBox="0 0 ${PAPER_SIZE} ${PAPER_SIZE}">`,
    `<rect width="100%" height="100%" fill="${inks[ERASER]}"/>`,
    '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ...parseDrawing(String(drawing)).map(pathOf),
    '</g></svg>\n',
  ].join('\n');

const STYLE = `body { font: 1.1rem system-ui, sans-serif; margin: 1rem; background: #f7e9cf; color: ${inks[1]} }
ol { display: flex; flex-wrap: wrap; gap: 1rem; padding: 0; list-style: none }
li { width: 16rem; text-align: center; overflow-wrap: anywhere }
img, li p { display: grid; place-content: center; box-sizing: border-box; width: 100%; aspect-ratio: 1; margin: 0 0 0.25rem; border: 2px solid }
li p { padding: 1rem; background: #ffeeb8; font-weight: bold }`;

export function historyFiles({ books }: View<Id>, names: string[], attachments: string[]): GameFile[] {
  const nameOf = (seat: number) => `<bdi>${escapeHtml(names[seat] ?? '')}</bdi>`;
  const pictures: GameFile[] = [];

  function show({ seat, stars, text = '', drawing }: Page, name: string): string {
    const isDrawn = drawing !== undefined && attachments.includes(drawing);
    if (isDrawn) pictures.push({ name, attachment: drawing, text: svgOf });
    const content = isDrawn ? `<img src="${name}" alt="">` : `<p dir="auto">${escapeHtml(text)}</p>`;
    return `<li>${content}${nameOf(seat)} ${'★'.repeat(stars)}</li>`;
  }

  const sections = books.map(({ starter, pages }, book) => {
    const shown = pages.flatMap((page, at) => (page.hidden ? [] : show(page, `book-${book + 1}-page-${at + 1}.svg`)));
    return `<h2>${nameOf(starter)}</h2>\n<ol>\n${shown.join('\n')}\n</ol>`;
  });
  const head = `<!doctype html>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n<title>Pass the Picture</title>\n<style>\n${STYLE}\n</style>`;
  return [{ name: 'books.html', text: () => [head, ...sections, ''].join('\n') }, ...pictures];
}
