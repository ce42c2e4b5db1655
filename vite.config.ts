import { defineConfig } from 'vite';

export default defineConfig({
  root: 'client/web',
  // Relative addresses let the server live under any path.
  base: './',
  cacheDir: '../../.cache/vite',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
