import { writeFileSync } from 'node:fs';
import { figure } from './report.ts';
import { median } from './statistics.ts';

export interface Panel {
  title: string;
  bars: { label: string; values: number[]; isOurs: boolean }[];
}

const WIDTH = 720;
const MARGIN = 20;
const BARS_FROM = 200;
const LONGEST = 450;
const ROW = 28;

const text = (x: number, y: number, words: string, more = '') =>
  `<text x="${x.toFixed(1)}" y="${y}" ${more}>${words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;

/** It brings its own background, since a page's theme need not be the one that the system prefers. */
export function writeChart(panels: Panel[], caption: string[]): void {
  const scale = LONGEST / Math.max(...panels.flatMap(({ bars }) => bars.flatMap(({ values }) => values)));
  const parts: string[] = [];
  let y = 0;
  for (const { title, bars } of panels) {
    parts.push(text(MARGIN, (y += ROW + 8), title, 'font-size="15" font-weight="600"'));
    for (const { label, values, isOurs } of bars) {
      const [least, middle, most] = [Math.min(...values), median(values), Math.max(...values)].map((value) =>
        Math.round(value * scale),
      );
      const weight = isOurs ? 'font-weight="600"' : '';
      parts.push(
        text(MARGIN, (y += ROW), label, weight),
        `<rect x="${BARS_FROM}" y="${y - 14}" width="${middle}" height="18" rx="2" fill="${isOurs ? '#e0703c' : '#8c98a6'}"/>`,
        `<path d="M${BARS_FROM + least} ${y - 9}v8m0 -4H${BARS_FROM + most}m0 -4v8" fill="none" stroke="currentColor"/>`,
        text(BARS_FROM + most + 8, y, figure(median(values)), weight),
      );
    }
  }
  y += 14;
  for (const line of caption) parts.push(text(MARGIN, (y += 16), line, 'font-size="11" opacity=".75"'));
  const height = y + MARGIN;
  writeFileSync(
    new URL('../../docs/performance.svg', import.meta.url),
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" color="#1f2328" fill="currentColor">
<title>Server CPU per move, in microseconds</title>
<style>@media (prefers-color-scheme: dark) { svg { color: #e6edf3 } .page { fill: #161b22 } }</style>
<rect class="page" width="100%" height="100%" rx="8" fill="#f6f8fa"/>
${parts.join('\n')}
</svg>
`,
  );
}
