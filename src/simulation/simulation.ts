import type { Action } from '../engine/action.js';
import { Dice } from '../engine/dice.js';
import type { Ending, Seat } from '../engine/hunt.js';
import { type Preset, presetSettings } from '../engine/settings.js';
import { begin, chooseCompanions, join } from '../features/crew/rules.js';
import { COMPANIONS, type Companion } from '../features/crew/state.js';
import type { Debrief } from '../features/debrief/rules.js';
import type { Exit } from '../features/modes/lockdown/exits.js';
import { type HuntListener, Hunts } from '../hunts/hunts.js';
import type { HashedPack } from '../hunts/pack-cache.js';
import { NOBODY } from '../hunts/seat.js';
import type { HuntKey, Snapshot } from '../hunts/snapshot.js';
import { MemoryStore } from '../hunts/stores/memory.js';
import { sealedIn } from '../players/companions/episodes.js';
import { Troupe, type TroupeParts } from '../players/companions/troupe.js';
import { Investigator, type Style } from '../players/investigator.js';
import { LockedIn } from '../players/lockdown.js';
import { NO_ADVISER } from '../players/models/open.js';
import { Pace } from '../players/pace.js';
import { best, type ScriptedPlayer } from '../players/player.js';
import { ManualClock } from '../system/clock.js';
import { type Log, silentLog } from '../system/log.js';
import { MemoryBook } from './memory-book.js';
import { Transcript } from './transcript.js';

export interface Scenario {
  seed: string;
  player: Style | 'companions';
  /** How many scripted players or, if the player is `companions` and none are named, how many of those. */
  crew: number;
  companions?: Companion[];
  mode?: string;
  /** What the Survivor remembers, and where it writes what it learns. */
  memories?: MemoryBook;
  understudy?: TroupeParts['understudy'];
  transcript?: boolean;
  difficulty: Preset;
  content: HashedPack;
  site?: string;
  listener?: HuntListener;
  log?: Log;
}

export interface Simulated {
  ending: Ending;
  debrief: Debrief;
  report: string;
  transcript?: string[];
  /** `taken` is by the ghost: being left behind in a Lockdown does not count. */
  companions: { companion: Companion; taken: boolean }[];
  lockdown?: { survivors: number; exit?: Exit };
}

interface Chair {
  seat: Seat;
  player: ScriptedPlayer;
  pace: Pace;
  nextAt: number;
  /** Decided on, while the player is still getting to its control. */
  intended?: Action;
}

/** How far the clock moves at a time when only companions are playing. */
const LOOK_IN_MS = 5000;
const memberAt = (seat: Seat): string => `member-${seat}`;

async function takeTurn(hunts: Hunts, chair: Chair, snapshot: Snapshot): Promise<void> {
  const view = snapshot.view(chair.seat);
  // A warning redraws the panel, so whatever the player was reaching for is gone.
  const intended = view.peril ? undefined : chair.intended;
  const action = intended ?? (await chair.player.decide(view));
  const detour = action && !intended ? chair.pace.detour(action) : 0;
  chair.intended = detour > 0 ? action : undefined;
  chair.nextAt += detour || chair.pace.press();
  if (action && detour === 0) await hunts.press(snapshot.key, { memberId: memberAt(chair.seat), action });
}

function chairsFor({ seed, player, crew, mode }: Scenario, now: number): Chair[] {
  if (player === 'companions') return [];
  return Array.from({ length: crew }, (_, seat): Chair => {
    const pace = new Pace(Dice.seeded(`${seed}:pace:${seat}`));
    const scripted = mode === 'lockdown' ? new LockedIn(player) : new Investigator(player);
    return { seat, player: scripted, pace, nextAt: now + pace.press() };
  });
}

/** Opens the lobby, seats everyone and begins. */
async function setOut(hunts: Hunts, key: HuntKey, scenario: Scenario, chairs: Chair[]): Promise<void> {
  const { seed, site, mode, content } = scenario;
  const alone = chairs.length === 0;
  const companions = scenario.companions ?? (alone ? COMPANIONS.slice(0, scenario.crew) : []);
  const hostedBy = alone ? companions[0] : undefined;
  const hostId = alone ? NOBODY : memberAt(0);
  const asHost = (action: Action): Promise<unknown> =>
    hostedBy ? hunts.takeTurn(key, { companion: hostedBy, action }) : hunts.press(key, { memberId: hostId, action });
  const opening = { seed, site, mode, hostedBy, settings: presetSettings(scenario.difficulty) };
  await hunts.open({ ...key, channelId: 'simulation', hostId, opening, content });
  for (const { seat } of chairs.slice(1)) await hunts.press(key, { memberId: memberAt(seat), action: join() });
  if (companions.length > 0) await asHost(chooseCompanions({ companions }));
  await asHost(begin());
}

function outcomeOf({ board, chat }: Snapshot, ending: Ending, debrief: Debrief, lost: Companion[]): Simulated {
  const survivors = board.crew.filter(({ taken }) => !taken).length;
  const getaway = board.lockdown?.getaway;
  return {
    ending,
    debrief,
    report: chat.unpostedReport ?? '',
    companions: board.crew.flatMap(({ companion }) =>
      companion ? [{ companion, taken: lost.includes(companion) }] : [],
    ),
    lockdown: board.lockdown && { survivors, exit: getaway?.out ? getaway.exit : undefined },
  };
}

/** One hunt through the bot's own runner, on a fake clock. */
export async function simulateHunt(scenario: Scenario): Promise<Simulated> {
  const { log = silentLog, memories = new MemoryBook(), understudy } = scenario;
  // Companions draw their pace and their lines from the hunt's id, and file their memories under it.
  const withCompanions = scenario.player === 'companions' || scenario.companions || scenario.mode === 'lockdown';
  const key = { guildId: 'simulation', huntId: withCompanions ? scenario.seed : 'simulation' };
  const clock = new ManualClock();
  const hunts = new Hunts({ store: new MemoryStore(), archive: memories, clock, log });
  const troupe = new Troupe({
    hunts,
    memories,
    adviser: NO_ADVISER,
    clock,
    log,
    understudy,
  });
  const transcript = scenario.transcript ? new Transcript() : undefined;
  for (const listener of [scenario.listener, transcript, troupe]) if (listener) hunts.listen(listener);
  const chairs = chairsFor(scenario, clock.now());
  await setOut(hunts, key, scenario, chairs);

  for (let lost: Companion[] = []; ; ) {
    const chair = best(chairs, ({ nextAt }) => -nextAt);
    await clock.advance(chair ? chair.nextAt - clock.now() : LOOK_IN_MS);
    const snapshot = hunts.snapshot(key);
    if (!snapshot) throw new Error('The simulated hunt has vanished');
    const { phase, crew } = snapshot.board;
    if (!sealedIn(snapshot.board))
      lost = crew.flatMap(({ companion, taken }) => (companion && taken ? [companion] : []));
    if (phase.status === 'ended' && phase.debrief) {
      const lines = transcript?.lines(await hunts.readLog(key));
      troupe.close();
      await hunts.close();
      return { ...outcomeOf(snapshot, phase.ending, phase.debrief, lost), transcript: lines };
    }
    if (chair) await takeTurn(hunts, chair, snapshot);
  }
}
