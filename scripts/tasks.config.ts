// For what drives the bot as the tests do, but is too slow for `npm test` or writes files: each has its own npm script.
import { defineConfig } from 'vitest/config';
import tests from '../vitest.config.js';

export default defineConfig({
  ...tests,
  test: {
    ...tests.test,
    include: ['scripts/**/*.task.ts', 'test/**/*.task.ts'],
    reporters: ['verbose'],
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
