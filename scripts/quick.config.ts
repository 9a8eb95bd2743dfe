// The tests that need no server, worker or browser. They share modules, which is most of why they are quick.
import { defineConfig } from 'vitest/config';
import { common } from '../vitest.config.js';

export default defineConfig({
  ...common,
  test: {
    ...common.test,
    include: [
      'test/{engine,features,players,text,system}/**/*.test.ts',
      'test/hunts/*.test.ts',
      'test/rulebook.test.ts',
    ],
    exclude: ['**/*.slow.test.ts', '**/picture/**', '**/picture.test.ts', 'test/players/models/**'],
    globalSetup: [],
    maxWorkers: 2,
    isolate: false,
  },
});
