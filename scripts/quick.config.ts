// The tests that need no server, worker or browser.
import { defineConfig } from 'vitest/config';
import { shared } from '../vitest.config.js';

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: [
      'test/{engine,features,players,text,system}/**/*.test.ts',
      'test/hunts/*.test.ts',
      'test/rulebook.test.ts',
    ],
    exclude: ['**/*.slow.test.ts', '**/picture/**', '**/picture.test.ts', 'test/players/models/**'],
    globalSetup: [],
    maxWorkers: 2,
  },
});
