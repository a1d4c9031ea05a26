import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: { outDir: 'dist/web', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
