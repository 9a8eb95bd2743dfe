import { defineConfig } from 'vitest/config';

export default defineConfig({
  // test/support/stand-in.mjs names the build, so that benchmarks can load it too. Tests get the source.
  resolve: { alias: [{ find: /\/dist\/src\/practice\//, replacement: '/src/practice/' }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/trust-stand-in.ts'],
    reporters: ['default', './test/support/skip-reporter.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});
