// Runs round each file, so that the next one in the process finds none of its spies, stubs or fake timers.
import { afterAll, vi } from 'vitest';

afterAll(() => {
  vi.restoreAllMocks().unstubAllEnvs().unstubAllGlobals().useRealTimers();
});
