// Layouts are measured in fonts from the project's own packages. DejaVu is wider than most, and has Arabic.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { BrowserContext } from '@playwright/test';

/** Chromium's environment. Only on Linux does it find its fonts by this. */
export const fontEnv = { ...process.env, FONTCONFIG_FILE: join(import.meta.dirname, 'fonts.conf') };

const FACES = [
  ['Text', '400', 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf'],
  ['Text', '700', 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'],
  ['Title', '400', 'dejavu-fonts-ttf/ttf/DejaVuSerif.ttf'],
  ['Title', '700', 'dejavu-fonts-ttf/ttf/DejaVuSerif-Bold.ttf'],
  ['Chinese', '400', '@expo-google-fonts/zcool-xiaowei/400Regular/ZCOOLXiaoWei_400Regular.ttf'],
  ['Pictures', '400', '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf'],
];

/** For other systems: puts the same fonts into each page, which is slower. */
export function injectFonts(context: BrowserContext) {
  const { resolve } = createRequire(import.meta.url);
  const faces = FACES.map(([family, weight, file]) => [family, weight, readFileSync(resolve(file), 'base64')]);
  return context.addInitScript((faces) => {
    for (const [family, weight, base64] of faces) {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
      document.fonts.add(new FontFace(family, bytes, { weight }));
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:root {
      --font-text: Text, Chinese, Pictures !important;
      --font-title: Title, Text, Chinese, Pictures !important;
    }`);
    document.adoptedStyleSheets = [sheet];
  }, faces);
}
