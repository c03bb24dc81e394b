import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      '{packages,apps}/*/src/**/*.test.ts',
      '{agreement,scripts,bench,packages/*/scripts}/**/*.test.ts',
    ],
    // No test mocks a module, so one module graph serves all the files of a worker.
    isolate: false,
    testTimeout: 120_000,
    unstubEnvs: true,
  },
});
