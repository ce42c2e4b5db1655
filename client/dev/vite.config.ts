// Built apart from the web client, so that none of it is among the files that `serve` hands out.
import { fileURLToPath } from 'node:url';
import { lingui } from '@lingui/vite-plugin';
import { defineConfig } from 'vite';
import { messageMacros } from '../../scripts/message-macros.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  base: '/dev/',
  cacheDir: '../../.cache/vite',
  plugins: [messageMacros({ stripMessageField: true }), lingui({ failOnCompileError: true })],
  build: {
    outDir: '../../dist/dev',
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { page: here('index.html'), device: here('device/main.ts') },
      output: { entryFileNames: '[name].js' },
    },
  },
});
