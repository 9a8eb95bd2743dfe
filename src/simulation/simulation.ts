import {
  type Action,
  type BoardView,
  Dice,
  type Ending,
  type Opening,
  type PlayerView,
  type Preset,
  presetSettings,
  type Seat,
} from '../engine/index.js';
import { begin, chooseCompanions, join } from '../features/crew/rules.js';
import { COMPANIONS, type Companion } from '../features/crew/state.js';
import type { Debrief } from '../features/debrief/rules.js';
import { game, MODES } from '../features/index.js';
import { type HuntListener, Hunts } from '../hunts/hunts.js';
import type { HashedPack } from '../hunts/pack-cache.js';
import { NOBODY } from '../hunts/seat.js';
import type { HuntKey, Snapshot } from '../hunts/snapshot.js';
import { MemoryStore } from '../hunts/stores/memory.js';
import { CompanionRunner, type CompanionRunnerOptions } from '../players/companions/runner.js';
import { type Figure, figures, leftInside, type Quirks, type Style } from '../players/hooks.js';
import { Investigator } from '../players/investigator.js';
import { NO_ADVISER } from '../players/models/open.js';
import { Pace, type PressCounts, sumPresses } from '../players/pace.js';
import { best, type ScriptedPlayer } from '../players/player.js';
import { ManualClock } from '../system/clock.js';
import { type Log, silentLog } from '../system/log.js';
import { SimulatedArchive } from './archive.js';
import { Transcript } from './transcript.js';

export interface Scenario {
  seed: string;
  player: Style | 'companions';
  /** How many scripted players or, if the player is `companions` and none are named, how many of those. */
  crew: number;
  quirks?: Quirks;
  companions?: Companion[];
  mode?: string;
  /** What the Survivor remembers, and where it writes what it learns. */
  memories?: SimulatedArchive;
  playerFor?: CompanionRunnerOptions['playerFor'];
  transcript?: boolean;
  difficulty: Preset;
  content: HashedPack;
  site?: string;
  bookmark?: number;
  twist?: string;
  listener?: HuntListener;
  log?: Log;
}

export interface Simulated {
  ending: Ending;
  debrief: Debrief;
  /** Only the runner writes one. */
  report?: string;
  transcript?: string[];
  /** `taken` is by the ghost: being left inside at the end does not count. */
  companions: { companion: Companion; taken: boolean }[];
  figures: Figure[];
  /** By the scripted players. A companion has no panel. */
  presses: PressCounts;
}

interface ScriptedSeat {
  seat: Seat;
  player: ScriptedPlayer;
  pace: Pace;
  nextAt: number;
}

/** How far the clock moves at a time when only companions are playing. */
const LOOK_IN_MS = 5000;
const memberAt = (seat: Seat): string => `member-${seat}`;

/** One look at the panel. It gives the action to press now, if any, and sets the time of the next. */
export async function turnOf(next: ScriptedSeat, view: PlayerView): Promise<Action | undefined> {
  const { action, wait } = next.pace.schedule(view, next.pace.pending(view) ?? (await next.player.decide(view)));
  next.nextAt += wait;
  return action;
}

export function hasCompanions({ player, companions, mode }: Scenario): boolean {
  const fillsSeats = MODES.some(({ id, leastCrew }) => id === mode && leastCrew > 1);
  return player === 'companions' || companions !== undefined || fillsSeats;
}

export function openingFor({ seed, site, mode, twist, bookmark, difficulty }: Scenario, hostedBy?: Companion): Opening {
  return { seed, site, mode, twist, bookmark, hostedBy, settings: presetSettings(difficulty) };
}

export function figuresOn(board: BoardView): Figure[] {
  return figures.each({ board, hooks: game.hooksFor(board) }).flat();
}

export function scriptedSeats({ seed, player, crew, quirks }: Scenario, now: number): ScriptedSeat[] {
  if (player === 'companions') return [];
  return Array.from({ length: crew }, (_, seat): ScriptedSeat => {
    const pace = new Pace(Dice.seeded(`${seed}:pace:${seat}`));
    return { seat, player: new Investigator(player, quirks), pace, nextAt: now + pace.press() };
  });
}

/** Opens the lobby, seats everyone and begins. */
async function setOut(hunts: Hunts, key: HuntKey, scenario: Scenario, scripted: ScriptedSeat[]): Promise<void> {
  const alone = scripted.length === 0;
  const companions = scenario.companions ?? (alone ? COMPANIONS.slice(0, scenario.crew) : []);
  const hostedBy = alone ? companions[0] : undefined;
  const hostId = alone ? NOBODY : memberAt(0);
  const asHost = (action: Action): Promise<unknown> =>
    hostedBy ? hunts.takeTurn(key, { companion: hostedBy, action }) : hunts.press(key, { memberId: hostId, action });
  const opening = openingFor(scenario, hostedBy);
  await hunts.open({ ...key, channelId: 'simulation', hostId, opening, content: scenario.content });
  for (const { seat } of scripted.slice(1)) await hunts.press(key, { memberId: memberAt(seat), action: join() });
  if (companions.length > 0) await asHost(chooseCompanions({ companions }));
  await asHost(begin());
}

function outcomeOf(
  { board, chat }: Snapshot,
  ending: Ending,
  debrief: Debrief,
  lost: Companion[],
): Omit<Simulated, 'presses'> {
  return {
    ending,
    debrief,
    report: chat.unpostedReport ?? '',
    companions: board.crew.flatMap(({ companion }) =>
      companion ? [{ companion, taken: lost.includes(companion) }] : [],
    ),
    figures: figuresOn(board),
  };
}

/** One hunt through the bot's own runner, on a fake clock. */
export async function simulateHunt(scenario: Scenario): Promise<Simulated> {
  const { log = silentLog, memories = new SimulatedArchive(), playerFor } = scenario;
  // Companions draw their pace and their lines from the hunt's id, and file their memories under it.
  const key = { guildId: 'simulation', huntId: hasCompanions(scenario) ? scenario.seed : 'simulation' };
  const clock = new ManualClock();
  const hunts = new Hunts({ store: new MemoryStore(), archive: memories, clock, log });
  const runner = new CompanionRunner({ hunts, memories, adviser: NO_ADVISER, clock, log, playerFor });
  const transcript = scenario.transcript ? new Transcript() : undefined;
  for (const listener of [scenario.listener, transcript, runner]) if (listener) hunts.listen(listener);
  const scripted = scriptedSeats(scenario, clock.now());
  await setOut(hunts, key, scenario, scripted);

  for (let lost: Companion[] = []; ; ) {
    const next = best(scripted, ({ nextAt }) => -nextAt);
    await clock.advance(next ? next.nextAt - clock.now() : LOOK_IN_MS);
    const snapshot = hunts.snapshot(key);
    if (!snapshot) throw new Error('The simulated hunt has vanished');
    const { board } = snapshot;
    const { phase, crew } = board;
    if (!leftInside.first({ board, hooks: game.hooksFor(board) }))
      lost = crew.flatMap(({ companion, taken }) => (companion && taken ? [companion] : []));
    if (phase.status === 'ended' && phase.debrief) {
      const lines = transcript?.lines(await hunts.readLog(key));
      runner.close();
      await hunts.close();
      const presses = sumPresses(scripted.map(({ pace }) => pace.presses));
      return { ...outcomeOf(snapshot, phase.ending, phase.debrief, lost), presses, transcript: lines };
    }
    const action = next && (await turnOf(next, snapshot.view(next.seat)));
    if (action) await hunts.press(key, { memberId: memberAt(next.seat), action });
  }
}
