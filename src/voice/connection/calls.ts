import type { ConnectionAttempt } from './connection-attempt.js';
import type { Playback } from './playback.js';

/** All that needs @discordjs/voice and DAVE, which a bot loads only once a hunt wants sound. */
export interface Calls {
  ConnectionAttempt: typeof ConnectionAttempt;
  Playback: typeof Playback;
}

let loaded: Calls | undefined;

export const loadedCalls = (): Calls | undefined => loaded;

export async function loadCalls(): Promise<void> {
  const [attempts, playbacks] = await Promise.all([import('./connection-attempt.js'), import('./playback.js')]);
  loaded = { ConnectionAttempt: attempts.ConnectionAttempt, Playback: playbacks.Playback };
}
