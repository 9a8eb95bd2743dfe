// For what drives the bot as the tests do, but is too slow for `npm test` or writes files: each has its own npm script.
import { defineConfig } from 'vitest/config';
import { common } from '../vitest.config.js';

export default defineConfig({
  ...common,
  test: {
    ...common.test,
    include: ['scripts/**/*.task.ts', 'test/**/*.task.ts', 'bench/**/*.task.ts'],
    reporters: ['verbose'],
    maxWorkers: 2,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
