import type { Account } from '../../discord/panel/canvas.js';
import { present } from '../../discord/panel/parts.js';
import { type Ending, type Evidence, Query } from '../../engine/index.js';
import { clockTime, md, raw } from '../../text/format.js';
import { ownStanding } from '../crew/display.js';
import { ORDINARY } from '../crew/state.js';
import type { CrewView } from '../crew/view.js';
import { traitsOf } from '../guide/display.js';
import { lists } from '../journal/evidence.js';
import { describeEntry, findings } from '../journal/findings.js';
import type { Debrief } from './rules.js';

const SPELL_GAP_MS = 30_000;

/** An ending that a mode tells in its own way. */
export interface OwnEnding {
  about: string;
  outcome: string;
}

export const ownEnding = new Query<OwnEnding, Account>();
/** What became of someone who counts as taken, though the ghost never took them. */
export const ownFate = new Query<string, Account>();
export const reportFacts = new Query<string, Account, [Debrief]>();
export const reportGaps = new Query<string, Account, [Debrief]>();

/** Nothing for someone who came back. */
export function fateOf(account: Account, one: CrewView): string | undefined {
  if (!one.taken) return undefined;
  const own = ownStanding.first(account, one) ?? (one.takenAt === undefined && ownFate.first(account));
  return own || account.t('crew-taken');
}

/** One line for each spell in a room, with repeats counted, so that the report stays short. */
function timeline(account: Account, evidence: Evidence[]): string[] {
  const spells: { first: Evidence; latestAt: number; found: { text: string; times: number }[] }[] = [];
  for (const entry of evidence) {
    const open = spells.findLast(
      ({ first, latestAt }) => first.room === entry.room && entry.at - latestAt < SPELL_GAP_MS,
    );
    const spell = open ?? { first: entry, latestAt: entry.at, found: [] };
    if (!open) spells.push(spell);
    spell.latestAt = entry.at;
    const [last, text] = [spell.found.at(-1), describeEntry(account, entry)];
    if (last?.text === text) last.times += 1;
    else spell.found.push({ text, times: 1 });
  }
  return spells.map(({ first, found }) => {
    const list = found.map(({ text, times }) => (times > 1 ? `${text} ×${times}` : text)).join(', ');
    return md`- ${clockTime(first.at)} ${first.room}: ${raw(list)}`;
  });
}

function missed(account: Account, debrief: Debrief): string[] {
  const { t, board } = account;
  const { journal, objective } = board;
  const tools = findings
    .all(account)
    .map((tool) => ({ ...tool, truth: t.nameOf(tool.kind.id, tool.kind.of(debrief.ghost)) }));
  const goal = t.nameOf('objective', objective.kind).replace(/^./, (first) => first.toLowerCase());
  return present([
    ...tools.map(
      ({ found, kind, truth }) => !found(journal) && !journal.hearsay && t.find(`mark-${kind.id}.missed`, { truth }),
    ),
    ...tools.map(({ kind, truth }) => {
      const marked = journal.marks[kind.id];
      const mistaken = marked && !lists(kind, debrief.ghost, marked);
      return mistaken && t('report-mistaken', { marked: t.nameOf(kind.id, marked), truth });
    }),
    ...reportGaps.each(account, debrief),
    !objective.met && t('report-objective', { goal }),
  ]);
}

/** Players appear by call sign, so a report holds no personal data. */
export function writeReport(account: Account, hunt: string, ending: Ending, debrief: Debrief, log: Evidence[]): string {
  const { t, board } = account;
  const { ghost, named, durationMs, score } = debrief;
  const own = ownEnding.first(account);
  const crew = board.crew.map((one) => {
    const { callSign, role, companion, post } = one;
    const who = t(companion ? `companion-${companion}` : `role-${role}`);
    return `${callSign} (${present([who, post && t(`post-${post}`), fateOf(account, one)]).join(', ')})`;
  });
  const mode = board.mode !== ORDINARY.id && t(`mode-${board.mode}`);
  const played = present([t(`difficulty-${board.settings.difficulty}`), mode]).join(' ');
  const traits = traitsOf(account, ghost).join(', ');
  const gaps = missed(account, debrief);
  return present([
    t('report-title', { site: board.site.name }),
    t('report-summary', { played, time: clockTime(durationMs), points: score.total, hunt: raw(hunt) }),
    '',
    `**${t(`ending-${ending}`)}.** ${own?.about ?? t(`ending-${ending}.about`)}`,
    own?.outcome,
    t('report-ghost', { ghost: ghost.name, traits, tell: t.nameOf('tell', ghost.tell) }),
    t('report-room', { room: debrief.favourite }),
    named && t('report-named', { named }),
    ...reportFacts.each(account, debrief),
    crew.length > 0 && t('report-crew', { crew: crew.join(', ') }),
    t('report-evidence'),
    ...(log.length > 0 ? timeline(account, log) : [t('report-no-evidence')]),
    t('report-missed'),
    ...(gaps.length > 0 ? gaps.map((gap) => `- ${gap}`) : [t('report-nothing-missed')]),
  ]).join('\n');
}
