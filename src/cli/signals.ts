const STOP_WITHIN_MS = 10_000;

/**
 * Runs `stop` on Ctrl-C, Ctrl-Break, SIGTERM or a closed terminal, or when a parent that holds an IPC channel dies, and then exits.
 * Returns a function that does the same on demand.
 */
export function stopOnSignal(stop: () => Promise<void>): () => void {
  let stopping = false;
  const begin = (): void => {
    // A terminal and npm may each pass on the same Ctrl-C.
    if (stopping) return;
    stopping = true;
    setTimeout(() => {
      console.error(`Dead Air had not stopped after ${STOP_WITHIN_MS / 1000} s. Every answered press is saved.`);
      process.exit(1);
    }, STOP_WITHIN_MS);
    void stop().finally(() => process.exit());
  };
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK', 'disconnect']) process.on(event, begin);
  // The parent may have gone while this process was loading.
  if (process.connected === false) begin();
  return begin;
}
