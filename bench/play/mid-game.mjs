// Hunts that three careful players have played for a few minutes, put into a live store for the bot to take up.

import { presetSettings } from '../../dist/src/engine/settings.js';
import { game } from '../../dist/src/features/index.js';
import { twists } from '../../dist/src/features/twists/twist.js';
import { claimsOf } from '../../dist/src/hunts/live-hunt.js';
import { newSeat } from '../../dist/src/hunts/seat.js';
import { openLiveStore } from '../../dist/src/hunts/stores/open.js';
import { loadBuiltInPack } from '../../dist/src/packs/load.js';
import { Investigator } from '../../dist/src/players/investigator.js';
import { silentLog } from '../../dist/src/system/log.js';
import { seededDice } from '../rig/controls.mjs';

export const CREW = 3;
const LEAST_PLAYED_MS = 120_000;
/** Real hunts begin at different times. Were these the same age, all of their rounds and drifts would fall together. */
const AGES_SPAN_MS = 60_000;
const TURN_MS = 2000;
/** Past this many, hunts repeat. */
const DISTINCT = 200;

const { pack, hash } = loadBuiltInPack();
const TWISTS = twists.all(game).map(({ id }) => id);
/** By seat, the hunts that its member has played. The newest is still being taught. */
const HUNTS_PLAYED = [40, 10, 1];
const recordOf = (seat) => ({ hunts: HUNTS_PLAYED[seat], veiledHunts: HUNTS_PLAYED[seat], collected: [] });
const made = [];
let seeds = 0;

/** Nothing if the hunt is no longer a calm investigation by the whole crew. */
async function playToMidGame(seed, { twist, desk }) {
  let hunt = game.open({ seed, twist, settings: presetSettings('standard') }, pack);
  const act = (seat, action) => {
    hunt = game.step(hunt, seat, action, pack).hunt ?? hunt;
  };
  const playedMs = LEAST_PLAYED_MS + seededDice(seed).between(0, AGES_SPAN_MS);
  const players = Array.from({ length: CREW }, () => new Investigator('careful'));
  for (let seat = 1; seat < CREW; seat++) act(seat, { kind: 'join' });
  if (desk) act(CREW - 1, { kind: 'take-desk' });
  act(0, { kind: 'begin' });
  for (let turn = 0; hunt.now < playedMs && game.phase(hunt, pack).status === 'investigation'; turn++) {
    const seat = turn % CREW;
    ({ hunt } = game.advance(hunt, Math.min(playedMs, hunt.now + TURN_MS), pack));
    const action = await players[seat].decide(game.view(hunt, seat, pack));
    if (action && action.kind !== 'vote') act(seat, action);
  }
  const { phase, threat } = game.board(hunt, pack);
  const calm = phase.status === 'investigation' && threat === 'calm';
  return calm && !hunt.players.some(({ taken }) => taken) ? hunt : undefined;
}

/** One hunt in four has a contract's twist, and another a member at Dispatch's desk. */
const termsOf = (nth) => ({
  twist: nth % 4 === 1 ? TWISTS[(nth >> 2) % TWISTS.length] : undefined,
  desk: nth % 4 === 3,
});

export async function midGame(index) {
  while (made.length <= index % DISTINCT) {
    const hunt = await playToMidGame(`bench-${seeds++}`, termsOf(made.length));
    if (hunt) made.push(hunt);
  }
  return made[index % DISTINCT];
}

async function withStore(stores, use) {
  const store = await openLiveStore({ ...stores, log: silentLog });
  return use(store).finally(() => store.close());
}

export function storeMidGameHunts(stores, tables) {
  return withStore(stores, async (store) => {
    await store.savePack(hash, JSON.stringify(pack));
    for (const [index, { guild, channel, voiceChannel, hands }] of tables.entries()) {
      const hunt = await midGame(index);
      const live = {
        format: 2,
        id: `bench${String(index).padStart(5, '0')}`,
        guildId: guild.id,
        channelId: channel.id,
        voiceChannelId: voiceChannel?.id,
        muted: false,
        packHash: hash,
        openedAt: Date.now() - hunt.now,
        sequence: 0,
        seats: hands.map(({ member }, seat) => newSeat(member.id, undefined, recordOf(seat))),
        hunt,
      };
      const change = {
        revision: 0,
        state: JSON.stringify(live),
        claim: claimsOf(live),
        release: [],
        log: [],
        owed: [],
      };
      await store.commit({ guildId: guild.id, huntId: live.id, ...change });
    }
  });
}

/** What Redis holds of these hunts now. */
export function readStored(stores, tables) {
  return withStore(stores, async (store) => {
    const hunts = (await Promise.all(tables.map(({ guild }) => store.list(guild.id)))).flat();
    return {
      commits: hunts.reduce((sum, { revision }) => sum + revision, 0),
      bytesAHunt: hunts.reduce((sum, { state }) => sum + Buffer.byteLength(state), 0) / hunts.length,
      live: hunts.filter(({ state }) => JSON.parse(state).endedAt === undefined).length,
    };
  });
}
