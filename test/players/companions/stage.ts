import { onTestFinished } from 'vitest';
import type { Action } from '../../../src/engine/action.js';
import { COMPANIONS, type Companion } from '../../../src/features/crew/state.js';
import { Hunts } from '../../../src/hunts/hunts.js';
import { parseLiveHunt } from '../../../src/hunts/live-hunt.js';
import { PackCache } from '../../../src/hunts/pack-cache.js';
import { NOBODY, newSeat } from '../../../src/hunts/seat.js';
import { MemoryStore } from '../../../src/hunts/stores/memory.js';
import { type Episode, memoryOf } from '../../../src/players/companions/episodes.js';
import { CompanionRunner } from '../../../src/players/companions/runner.js';
import { NO_ADVISER } from '../../../src/players/models/open.js';
import { SimulatedArchive } from '../../../src/simulation/archive.js';
import { ManualClock } from '../../../src/system/clock.js';
import { createLog } from '../../../src/system/log.js';
import { openLobby, rowHouse, type Setup, type TestHunt } from '../../support/hunt.js';

export const KEY = { guildId: 'guild', huntId: 'hunt' };
export const MEMBER = '424242424242424242';

/** The row house, with a human in seat 0 and the companions after. Onyx stays in the kitchen, and its keepsake is in the hall clock. */
export function withCompanions(companions: Companion[] = [...COMPANIONS], setup: Setup = {}) {
  const game = openLobby({ ghost: 'onyx', site: rowHouse.id, ...setup });
  game.act(0, { kind: 'choose-companions', companions });
  game.act(0, { kind: 'begin' });
  game.edit(({ ghost, world }) => {
    Object.assign(ghost, { favourite: 'kitchen', rumoured: 'attic' });
    const parts = setup.mode === 'lockdown' && {
      boots: 'fuse',
      dresser: 'crank',
      crock: 'screwdriver',
      copper: 'rope',
    };
    Object.assign(world, { stash: { clock: 'keepsake', ...parts }, keepsakeRoom: 'hall' });
  });
  return game.placeGhost('kitchen');
}

export function setTrust(game: TestHunt, trusts: Record<string, number>) {
  return game.edit(({ bonds }) => {
    for (const [pair, trust] of Object.entries(trusts)) bonds[pair] = { trust, history: [] };
  });
}

/** A Lockdown of one human and two companions, with both exits ready, just after the sending. */
export function atTheVote(companions: Companion[] = ['strategist', 'mediator'], setup: Setup = {}) {
  const game = withCompanions(companions, { mode: 'lockdown', ...setup });
  game.edit(({ lockdown, world }) => {
    world.stash = {};
    const parts = ['fuse', 'crank', 'screwdriver', 'rope'];
    Object.assign(lockdown, { parts, lamps: [true, true, true, true], valvesClosed: 3 });
  });
  return game.send().edit(({ players }) => players.map((player) => Object.assign(player, { stress: 0 })));
}

export function episode(details: Partial<Episode> = {}): Episode {
  const usual = { moment: 'investigation', precaution: 'shelter', cover: 'hidden', fate: 'unfound' } as const;
  return { site: rowHouse.name, sealed: false, room: 'Hall', ...usual, ...details };
}

/** One earlier hunt for each episode. */
export function remembering(...episodes: Episode[]) {
  return new SimulatedArchive(
    episodes.map((each, index) => ({ ...memoryOf(each), huntId: `old-${index}`, sequence: 0 })),
  );
}

/** Takes a staged hunt up as the bot would after a restart, with the companions playing. */
export async function perform(game: TestHunt, parts = {}) {
  const [clock, store] = [new ManualClock(), new MemoryStore()];
  const logged: string[] = [];
  const log = createLog('warn', { write: (line) => void logged.push(line) });
  const world = {
    clock,
    log,
    memories: new SimulatedArchive(),
    adviser: NO_ADVISER,
    ...parts,
  };
  const seats = game.hunt.players.map(({ companion }) => newSeat(companion ? NOBODY : MEMBER));
  const live = { format: 1, id: KEY.huntId, guildId: KEY.guildId, channelId: 'channel', packHash: 'pack', seats };
  const state = JSON.stringify({ ...live, openedAt: clock.now(), sequence: 0, muted: false, hunt: game.hunt });
  await new PackCache(store).keep({ hash: 'pack', pack: game.pack });
  await store.commit({ ...KEY, revision: 0, state, claim: [], release: [], log: [], owed: [] });

  const presses = [];
  async function start() {
    const hunts = new Hunts({ store, archive: world.memories, clock, log });
    const takeTurn = hunts.takeTurn.bind(hunts);
    hunts.takeTurn = async (key, made) => {
      const result = await takeTurn(key, made);
      presses.push({ ...made, at: clock.now(), refusal: result.refusal });
      return result;
    };
    const companionRunner = new CompanionRunner({ ...world, hunts });
    hunts.listen(companionRunner);
    await hunts.adopt(KEY.guildId);
    return { hunts, stop: () => Promise.all([companionRunner.close(), hunts.close()]) };
  }
  let bot = await start();
  onTestFinished(() => void bot.stop());

  const show = {
    ...world,
    store,
    logged,
    presses,
    get hunts() {
      return bot.hunts;
    },
    get snapshot() {
      return bot.hunts.snapshot(KEY);
    },
    get board() {
      return show.snapshot.board;
    },
    truth: async () => parseLiveHunt((await store.load(KEY.guildId, KEY.huntId)).state).hunt,
    /** The actions that the companions have got through, of one kind if it is named. */
    done: (kind?: Action['kind']) =>
      presses.filter(
        ({ companion, action, refusal }) => companion && action && !refusal && (kind ?? action.kind) === action.kind,
      ),
    roomOf: (seat: number) => show.board.crew[seat].room,
    act: (action: Action) => bot.hunts.press(KEY, { memberId: MEMBER, action }),
    pass: (ms: number) => clock.advance(ms),
    async passUntil(done: () => unknown, most = 20 * 60_000) {
      for (let passed = 0; !done(); passed += 1000) {
        if (passed > most) throw new Error('It never happened');
        await clock.advance(1000);
      }
    },
    async restart() {
      await bot.stop();
      bot = await start();
    },
  };
  return show;
}
