import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'cli.js' } },
  },
});
