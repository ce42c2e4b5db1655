// A finished match as files that open without Parlour: each drawing as SVG, and a web page of the books.
import type { View } from '../../../shared/games/index.ts';
import type { Page } from '../../../shared/games/pass-the-picture/schemas.ts';
import { inks } from '../../../shared/games/pass-the-picture/strokes.ts';
import { escapeHtml } from '../../../shared/text/html.ts';
import type { GameFile } from '../../engine/game.ts';
import { svgOf } from './drawing-svg.ts';
import type { Id } from './state.ts';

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
