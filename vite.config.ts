import { lingui } from '@lingui/vite-plugin';
import presetEnv from 'postcss-preset-env';
import { defineConfig } from 'vite';
import { cssFallbacks } from './scripts/css-fallbacks.js';
import { messageMacros } from './scripts/message-macros.js';
import { browserTargets } from './shared/oldest-browsers.ts';

/** A catalogue's file is named for its language too. */
function nameChunk({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const language = /locales\/([\w-]+)\/[\w-]+\.po$/.exec(facadeModuleId ?? '')?.[1];
  return language ? `assets/${language}.[name].[hash].js` : 'assets/[name]-[hash].js';
}

export default defineConfig({
  root: 'client/web',
  // Relative addresses let the server live under any path.
  base: './',
  cacheDir: '../../.cache/vite',
  plugins: [messageMacros({ stripMessageField: true }), lingui({ failOnCompileError: true })],
  css: {
    postcss: {
      plugins: [
        presetEnv({ stage: false, features: { 'is-pseudo-class': true, 'not-pseudo-class': true } }),
        cssFallbacks,
      ],
    },
  },
  build: {
    target: browserTargets,
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { chunkFileNames: nameChunk } },
  },
});
