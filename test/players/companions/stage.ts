import { hash } from 'node:crypto';
import { onTestFinished } from 'vitest';
import type { Action } from '../../../src/engine/action.js';
import { member } from '../../../src/features/crew/state.js';
import { game as rules } from '../../../src/features/index.js';
import { Hunts } from '../../../src/hunts/hunts.js';
import { PackCache } from '../../../src/hunts/pack-cache.js';
import { NOBODY, newSeat } from '../../../src/hunts/seat.js';
import { MemoryStore } from '../../../src/hunts/stores/memory.js';
import { type Episode, memoryOf } from '../../../src/players/companions/episodes.js';
import { CompanionRunner } from '../../../src/players/companions/runner.js';
import { NO_ADVISER } from '../../../src/players/models/open.js';
import { SimulatedArchive } from '../../../src/simulation/archive.js';
import { ManualClock } from '../../../src/system/clock.js';
import { createLog } from '../../../src/system/log.js';
import { textFor } from '../../../src/text/messages.js';
import { rowHouse, type TestHunt } from '../../support/hunt.js';

export const KEY = { guildId: 'guild', huntId: 'hunt' };
export const MEMBER = '424242424242424242';

export function episode(details: Partial<Episode> = {}): Episode {
  const usual = { moment: 'investigation', precaution: 'shelter', cover: 'hidden', fate: 'unfound' } as const;
  return { site: rowHouse.name, sealed: false, room: 'Hall', ...usual, ...details };
}

/** One earlier hunt for each episode. */
export function remembering(...episodes: Episode[]) {
  return new SimulatedArchive(
    episodes.map((each, index) => ({ ...memoryOf(textFor(), each), huntId: `old-${index}`, sequence: 0 })),
  );
}

/** Takes a staged hunt up as the bot would after a restart, with the companions playing. */
export async function perform(game: TestHunt, { locale, ...parts } = {}) {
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
  const seats = game.hunt.players.map((player) => newSeat(member(player).companion ? NOBODY : MEMBER));
  const packHash = hash('sha256', JSON.stringify(game.pack));
  const live = { format: 2, id: KEY.huntId, guildId: KEY.guildId, channelId: 'channel', packHash, seats };
  const state = JSON.stringify({ ...live, locale, openedAt: clock.now(), sequence: 0, muted: false, hunt: game.hunt });
  await new PackCache(store).keep({ hash: packHash, pack: game.pack });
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
    const runner = new CompanionRunner({ ...world, hunts });
    hunts.listen(runner);
    await hunts.adopt(KEY.guildId);
    return { hunts, stop: () => Promise.all([runner.close(), hunts.close()]) };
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
    truth: async () => rules.parse(JSON.parse((await store.load(KEY.guildId, KEY.huntId)).state).hunt, game.pack),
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
