import { Presets, SingleBar } from 'cli-progress';
import type { Figure } from '../players/hooks.js';
import { type PressCounts, sumPresses } from '../players/pace.js';
import { clockTime } from '../text/format.js';
import { SimulatedArchive } from './archive.js';
import { needsRunner, playOnTheRules } from './on-the-rules.js';
import { type Scenario, type Simulated, simulateHunt } from './simulation.js';

export interface Tally {
  hunts: number;
  wins: number;
}

/** A feature's figures follow these, under their group. */
export interface Summary extends Tally {
  endings: Record<string, number>;
  byGhost: Record<string, Tally>;
  medianSeconds: number;
  /** Hunts with a stalk before the sending. */
  stalked: number;
  /** Hunts in which the crew chose a name. */
  named: number;
  /** These two are totals. */
  points: number;
  seconds: number;
  /** Hunts in which the crew chose the right name, whether or not it lived to say it. */
  namedRight: number;
  /** By kind, over every hunt, as a player at the panel would press them. */
  presses: PressCounts;
  /** By companion, if any played: the hunts in which the ghost took it. */
  taken?: Record<string, number>;
}

type Counts = Record<string, number>;

/** The figures that features add, each counted by its values. */
function countFigures(results: Simulated[]): (Figure & { counts: Counts })[] {
  const counted = new Map<string, Figure & { counts: Counts }>();
  for (const figure of results.flatMap(({ figures }) => figures)) {
    const counts = counted.get(figure.title)?.counts ?? {};
    if (figure.value !== undefined) counts[figure.value] = (counts[figure.value] ?? 0) + 1;
    counted.set(figure.title, { ...figure, counts });
  }
  return [...counted.values()];
}

function crewFigures(results: Simulated[]): Pick<Summary, 'namedRight' | 'taken'> {
  const taken: Record<string, number> = {};
  for (const seat of results.flatMap(({ companions }) => companions))
    taken[seat.companion] = (taken[seat.companion] ?? 0) + Number(seat.taken);
  const groups: Record<string, Record<string, Counts>> = {};
  for (const { group, key, counts } of countFigures(results)) groups[group] = { ...groups[group], [key]: counts };
  return {
    namedRight: results.filter(({ debrief }) => debrief.named === debrief.ghost.name).length,
    ...(Object.keys(taken).length > 0 && { taken }),
    ...groups,
  };
}

export function summarise(results: Simulated[]): Summary {
  const summary: Summary = {
    hunts: results.length,
    wins: 0,
    endings: {},
    byGhost: {},
    medianSeconds: 0,
    stalked: 0,
    named: results.filter(({ debrief }) => debrief.named).length,
    points: results.reduce((sum, { debrief }) => sum + debrief.score.total, 0),
    seconds: Math.round(results.reduce((sum, { debrief }) => sum + debrief.durationMs, 0) / 1000),
    presses: sumPresses(results.map(({ presses }) => presses)),
    ...crewFigures(results),
  };
  for (const { ending, debrief } of results) {
    const tally = summary.byGhost[debrief.ghost.name] ?? { hunts: 0, wins: 0 };
    summary.byGhost[debrief.ghost.name] = { hunts: tally.hunts + 1, wins: tally.wins + Number(debrief.won) };
    summary.endings[ending] = (summary.endings[ending] ?? 0) + 1;
    summary.wins += Number(debrief.won);
    summary.stalked += Number(debrief.stalks > 0);
  }
  const durations = results.map(({ debrief }) => debrief.durationMs).sort((one, other) => one - other);
  return { ...summary, medianSeconds: Math.round((durations[Math.floor(durations.length / 2)] ?? 0) / 1000) };
}

const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

export function describe(results: Simulated[]): string {
  const { hunts, wins, endings, byGhost, medianSeconds, stalked, namedRight, taken, presses, points, seconds } =
    summarise(results);
  const pressed = Object.values(presses).reduce((sum, count) => sum + count, 0);
  const row = (label: string, value: string): string => `  ${label.padEnd(22)}${value}`;
  const section = (title: string, counts: Record<string, number> | undefined): string[] =>
    counts ? [title, ...Object.entries(counts).map(([label, count]) => row(label, String(count)))] : [];
  return [
    `Won ${wins} of ${hunts} (${share(wins, hunts)})`,
    row('median length', clockTime(medianSeconds * 1000)),
    row('stalked before naming', share(stalked, hunts)),
    row('named the ghost', share(namedRight, hunts)),
    row('points a minute', String(Math.round((60 * points) / seconds))),
    ...section('Endings', endings),
    ...countFigures(results).flatMap(({ title, counts }) => section(title, counts)),
    ...section('Taken by the ghost', taken),
    ...(pressed > 0
      ? ['Presses', ...Object.entries(presses).map(([kind, count]) => row(kind, share(count, pressed)))]
      : []),
    'Wins by ghost',
    ...Object.entries(byGhost)
      .sort(([one], [other]) => one.localeCompare(other))
      .map(([ghost, tally]) => row(ghost, `${share(tally.wins, tally.hunts)} of ${tally.hunts}`)),
  ].join('\n');
}

/** What a Survivor remembers after this many hunts, on seeds of their own. */
export async function liveThrough(hunts: number, scenario: Scenario): Promise<SimulatedArchive> {
  const memories = new SimulatedArchive();
  for (let index = 0; index < hunts; index++)
    await simulateHunt({ ...scenario, memories, seed: `${scenario.seed}/earlier/${index}` });
  return memories;
}

/**
 * Every hunt starts from the same memories, and only the first has a transcript. The progress bar goes to stderr, and
 * only to a terminal.
 */
export async function simulateMany(hunts: number, scenario: Scenario): Promise<Simulated[]> {
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  const results: Simulated[] = [];
  bar.start(hunts, 0);
  for (let index = 0; index < hunts; index++) {
    const memories = new SimulatedArchive(await scenario.memories?.list());
    const transcript = scenario.transcript && index === 0;
    const one = { ...scenario, memories, transcript, seed: `${scenario.seed}/${index}` };
    results.push(await (needsRunner(one) ? simulateHunt(one) : playOnTheRules(one)));
    bar.increment();
  }
  bar.stop();
  return results;
}
