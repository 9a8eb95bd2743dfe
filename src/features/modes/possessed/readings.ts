import { z } from 'zod';
import type { Handler, Hunt, Outcome, Player, Scene, Stage } from '../../../engine/index.js';
import { action, ending, suspectsOf } from '../../../engine/index.js';
import { ballot } from '../../ballot/state.js';
import { leaving, member } from '../../crew/state.js';
import { kit } from '../../habits/kit.js';
import { keepsOutOfSight } from '../../hiding/state.js';
import { logEvidence, readInPrivate, readingBarred, twinGroups } from '../../journal/evidence.js';
import { progress } from '../../rounds/rules.js';
import { taken } from '../../stalk/hooks.js';
import { atLeisure, danger } from '../../stalk/state.js';
import { findingsOf, PEEK, sourcesOf, USUAL } from './sources.js';
import { type Claim, isBound, possession } from './state.js';

export const READINGS = 2;
/** A player's last two stand. The rest allow for slips and changes of story, and keep the Journal from being flooded. */
export const MOST_REPORTS = 5;

export function sourcesIn(stage: Stage): string[] {
  return sourcesOf(stage, twinGroups.first(stage) !== undefined);
}

/** Whoever joins late is known to be loyal, so a reading of theirs would end the argument. */
export function isLatecomer(hunt: Hunt, player: Player): boolean {
  return !member(player).companion && !possession(hunt).candidates.includes(player.seat);
}

/** A test counts from when it is set. */
export function readingsLeft(hunt: Hunt, player: Player): number {
  const own = [...possession(hunt).readings, ...kit(hunt).laid].filter(({ seat }) => seat === player.seat);
  return player.taken || isLatecomer(hunt, player) ? 0 : Math.max(0, READINGS - own.length);
}

export function standingReports(hunt: Hunt): Claim[] {
  const { reports } = possession(hunt);
  const latest = reports.filter((one, index) => {
    const corrects = (later: (typeof reports)[number]): boolean =>
      later.seat === one.seat && later.source === one.source && later.reading === undefined;
    return !reports.slice(index + 1).some(corrects);
  });
  return latest
    .filter((one, index) => latest.slice(index).filter(({ seat }) => seat === one.seat).length <= READINGS)
    .map(({ seat, source, finding, at }) => ({ seat, source, finding, at }));
}

export function obstacleToReporting({ hunt }: Stage, player: Player): Outcome {
  if (isBound(hunt, player)) return 'bound';
  if (ballot(hunt).name !== undefined) return 'already-named';
  const made = possession(hunt).reports.filter(({ seat }) => seat === player.seat);
  return made.length >= MOST_REPORTS ? 'reported-enough' : undefined;
}

/** Nothing checks it against what the player saw. It can be made in a séance too. */
export const report = action({
  kind: 'report',
  args: { source: z.string(), finding: z.string() },
  when: (scene, player) =>
    (scene.hunt.phase.status === 'interlude' ? undefined : atLeisure(scene, player)) ??
    obstacleToReporting(scene, player),
  spends: true,
  rule(scene, player, { source, finding }): Outcome {
    const [own, { seat }] = [possession(scene.hunt), player];
    if (!sourcesIn(scene).includes(source) || !findingsOf(scene, source, suspectsOf(scene)).includes(finding))
      return 'not-possible';
    const answered = own.readings.find((one) => one.seat === seat && one.source === source && !one.reported);
    const reading = answered && own.readings.indexOf(answered);
    if (answered) answered.reported = true;
    own.reports.push({ seat, source, finding, at: scene.hunt.now, reading });
    return void logEvidence(scene, player, { tool: 'report', finding, details: { source } });
  },
});

/** Only what showed something uses a reading up, and a test always does. */
const keep = readInPrivate.add(({ hunt, layout }, { seat, room }, { tool, finding, details }) => {
  const own = possession(hunt);
  const source = String(details.test ?? tool);
  if (finding === undefined && source === tool) return;
  const doctored = own.tamper?.source === source;
  const where = { seat, at: hunt.now, room: layout.room(room).name };
  own.readings.push({ ...where, source, finding: finding ?? USUAL, tool, details, doctored, reported: false });
});

/** The log can be read while a hunt is live, so it gets the readings only now. */
function publish({ hunt, events }: Scene): void {
  for (const { seat, at, room, tool, finding, details } of possession(hunt).readings) {
    const entry = { tool, finding: finding === USUAL ? undefined : finding, details: { ...details } };
    events.push({ kind: 'evidence', evidence: { at: at - (hunt.beganAt ?? 0), seat, room, ...entry } });
  }
}

/** Nobody else could see what came of it. */
function takeUpTests({ hunt }: Scene, player: Player): void {
  kit(hunt).laid = kit(hunt).laid.filter(({ seat }) => seat !== player.seat);
}

export const readingHooks: Handler[] = [
  keep,
  readingBarred.add(({ hunt }, player) => {
    if (hunt.beganAt === undefined || readingsLeft(hunt, player) > 0) return undefined;
    return isLatecomer(hunt, player) ? 'came-late' : 'no-readings';
  }),
  // Or everyone in one room would see its tell at once, and no lie could stand.
  keepsOutOfSight.add(({ hunt }) => {
    const { threat } = danger(hunt);
    return (
      threat.status === 'stalk' &&
      possession(hunt).readings.some(({ source, at }) => source === PEEK && at >= threat.since)
    );
  }),
  taken.add(takeUpTests),
  leaving.add(takeUpTests),
  ending.add(publish),
  progress.add(({ hunt }) => ({ found: possession(hunt).readings.length + possession(hunt).reports.length })),
];
