import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'],
    setupFiles: ['scripts/seed-properties.ts'],
    maxWorkers: 2,
    testTimeout: 60_000,
  },
});
