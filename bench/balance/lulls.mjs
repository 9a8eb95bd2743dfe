import { readPanel } from './panel.mjs';

/** Lines that only count down are no news. */
const withoutClocks = (line) => line.replace(/<t:\d+:R>/g, '');

/** Finds the longest that a player went with no new line on their panel and nothing that they wanted to press. */
export function lullWatcher(pack) {
  const seats = new Map();
  const watcher = {
    longest: 0,
    watch(hunt, seat, action) {
      const lines = readPanel(hunt, seat, pack).lines.map(withoutClocks);
      const last = seats.get(seat) ?? { lines: [], at: hunt.now };
      watcher.longest = Math.max(watcher.longest, hunt.now - last.at);
      const lively = action || lines.some((line) => !last.lines.includes(line));
      seats.set(seat, { lines, at: lively ? hunt.now : last.at });
    },
  };
  return watcher;
}
