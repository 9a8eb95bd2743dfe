import { defineConfig } from 'vitest/config';
import { filesThatShare } from './test/support/sharing.js';
import { SlowFirst } from './test/support/slow-first.js';

// test/support/stand-in.mjs names the build, so that benchmarks can load it too.
const fromSource = { alias: [{ find: /\/dist\/src\/practice\//, replacement: '/src/practice/' }] };
const fromBuild = {
  alias: [{ find: /^((?:\.\.\/)+)(src\/(?!practice\/page\/)|commands\/)/, replacement: '$1dist/$2' }],
};

/** For every set of tests. */
export const common = defineConfig({
  resolve: fromSource,
  test: {
    globalSetup: ['test/support/trust-stand-in.ts'],
    reporters: ['default', './test/support/skip-reporter.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests often wait on a real clock, so two would leave two cores half idle.
    maxWorkers: 3,
    // Views and screens are short-lived, so with room for them most are never copied.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32'],
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});

/**
 * For files that share a process. Node runs the build faster than Vitest runs the source, but only the launcher can say
 * that the build is fresh.
 */
export const shared = defineConfig({
  resolve: process.env.BUILD_IS_FRESH ? fromBuild : fromSource,
  test: {
    ...common.test,
    isolate: false,
    setupFiles: ['test/support/tidy-up.ts'],
    server: { deps: { external: [/\/dist\/(src|commands)\//] } },
  },
});

function project({ resolve, test }: typeof common, own: object) {
  const { globalSetup, reporters, maxWorkers, ...ofEach } = test ?? {};
  return { resolve, test: { ...ofEach, ...own } };
}

const { globalSetup, reporters, maxWorkers } = common.test ?? {};
const sharing = filesThatShare();

export default defineConfig({
  test: {
    ...{ globalSetup, reporters, maxWorkers },
    sequence: { sequencer: SlowFirst },
    projects: [
      project(common, { name: 'alone', include: ['test/**/*.test.ts'], exclude: sharing }),
      project(shared, { name: 'shared', include: sharing }),
    ],
  },
});
