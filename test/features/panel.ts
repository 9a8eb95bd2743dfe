import { bodyOf } from '../../src/discord/panel/layout.js';
import { panelScreen } from '../../src/discord/panel/panel.js';
import type { LiveHunt } from '../../src/hunts/live-hunt.js';
import { newSeat } from '../../src/hunts/seat.js';
import { Snapshot } from '../../src/hunts/snapshot.js';
import type { TestHunt } from '../support/hunt.js';

/** The hunt as a chat holds it, with the member `ash` in seat 0 and this screen open. */
export function liveHunt({ hunt }: TestHunt, corruption, screen): LiveHunt {
  const seated = {
    ...newSeat('ash', { motion: true, plainText: false, corruption }),
    screen,
    screenOpenedAt: hunt.now,
  };
  const place = { id: 'test', guildId: '1', channelId: '2', packHash: '', openedAt: 0, sequence: 0, muted: false };
  return { format: 2, ...place, seats: [seated, newSeat('kit')], hunt };
}

export const panelOf = (game, corruption = 'full', screen = { name: 'room' }) =>
  panelScreen(new Snapshot(liveHunt(game, corruption, screen), game.pack, 0), 'ash');

export const textOf = (layout) =>
  bodyOf(layout)
    .components[0].components.flatMap(({ content }) => content ?? [])
    .join('\n');
