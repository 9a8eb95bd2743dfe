import { defineConfig } from 'vitest/config';
import { filesThatShare } from './test/support/sharing.js';
import { SlowFirst } from './test/support/slow-first.js';

/** For every set of tests. */
export const common = defineConfig({
  // test/support/stand-in.mjs names the build, so that benchmarks can load it too. Tests get the source.
  resolve: { alias: [{ find: /\/dist\/src\/practice\//, replacement: '/src/practice/' }] },
  test: {
    globalSetup: ['test/support/trust-stand-in.ts'],
    reporters: ['default', './test/support/skip-reporter.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests often wait on a real clock, so two would leave two cores half idle.
    maxWorkers: 3,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});

const { globalSetup, reporters, maxWorkers, ...ofEach } = common.test ?? {};
const project = (own: object) => ({ ...common, test: { ...ofEach, ...own } });
const sharing = filesThatShare();

export default defineConfig({
  test: {
    ...{ globalSetup, reporters, maxWorkers },
    sequence: { sequencer: SlowFirst },
    projects: [
      project({ name: 'alone', include: ['test/**/*.test.ts'], exclude: sharing }),
      project({ name: 'shared', include: sharing, isolate: false }),
    ],
  },
});
