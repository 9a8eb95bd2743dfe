import { panelScreen } from '../../dist/src/discord/panel/panel.js';
import { newSeat } from '../../dist/src/hunts/seat.js';
import { Snapshot } from '../../dist/src/hunts/snapshot.js';

const PLACE = { format: 2, id: 'balance', guildId: '1', channelId: '2', packHash: '', openedAt: 0, sequence: 0 };

/** The lines and the usable controls of a seat's real panel, with no screen open. */
export function readPanel(hunt, seat, pack) {
  const seats = hunt.players.map((player) => newSeat(`m${player.seat}`));
  const { parts } = panelScreen(new Snapshot({ ...PLACE, muted: false, seats, hunt }, pack, 0), `m${seat}`);
  const controls = parts.filter(Array.isArray).flat();
  return {
    lines: parts.flatMap((part) => (typeof part === 'string' ? part.split('\n') : [])),
    controls: controls.filter((control) => control && !control.disabled),
  };
}
