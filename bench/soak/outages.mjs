// What else goes wrong, between one kill of the bot and the next.

/** Mostly past the 2 s that a Redis command gets, and the 3 s that an answer does. */
const FROZEN_MS = [1500, 5000];
const DOWN_MS = [100, 1000];

export function outagesFor({ servers = {} }, bot) {
  const ofServers = Object.entries(servers).flatMap(([name, server]) => [
    { name: `${name} killed`, lastsMs: DOWN_MS, begin: () => server.kill(), end: () => server.start() },
    { name: `${name} frozen`, lastsMs: FROZEN_MS, begin: () => server.freeze(), end: () => server.thaw() },
  ]);
  const [begin, end] = ['SIGSTOP', 'SIGCONT'].map((signal) => () => bot().signal(signal));
  return [...ofServers, { name: 'the bot frozen', lastsMs: FROZEN_MS, begin, end }];
}
