import type { Account, Canvas } from '../../discord/panel/canvas.js';
import { act, among, control, type HuntControl, type Wording } from '../../discord/panel/controls.js';
import type { Part } from '../../discord/panel/layout.js';
import type { NextStep } from '../../discord/panel/slots.js';
import { type Evidence, type Ghost, Hook, Query } from '../../engine/index.js';
import type { Arguments, Text } from '../../text/messages.js';
import type { EvidenceKind } from './evidence.js';
import { type JournalView, mark } from './rules.js';

type Entry = Pick<Evidence, 'tool' | 'finding' | 'details'>;
type Form = '' | '.log' | '.transcript' | '.context';

/**
 * How a tool's findings read, wherever they are shown. It also needs the messages `mark-<kind>`, with `.emoji`,
 * `.column` and `.missed`, and `evidence-<tool>`, with `.log` and `.transcript`.
 */
export interface Findings {
  tool: string;
  kind: EvidenceKind;
  markControl: HuntControl;
  /** Whether the crew has anything to mark yet. */
  found(journal: JournalView): boolean;
  /** Its lines in the Journal. */
  page(canvas: Canvas): Part[];
  /** Under a finding in the menu of marks. */
  describe(canvas: Canvas, finding: string): string | undefined;
  /** A few words for the board, as Markdown, and for the debrief, as plain text. Only asked once there is any. */
  gist(account: Account): string | undefined;
  giveaway(account: Account, ghost: Ghost): string;
  /** For the messages about one entry in the log, beside `$found`. */
  variables(t: Text, entry: Entry): Arguments;
  /** Details that would give the ghost away while its hunt is live. */
  secrets?: string[];
}

export const findings = new Hook<Findings>();
/** For a tool that is logged, but has no mark in the Journal. */
export const logWordings = new Hook<Pick<Findings, 'tool' | 'variables'>>();
/** What to do next with an instrument that the player carries. */
export const instrumentStep = new Query<NextStep, Canvas>();

export function markControl(intent: string, { id, findings: known }: EvidenceKind): HuntControl {
  return control(intent, (finding) => act(mark({ marks: { [id]: among([...known, 'unknown'], finding) } }), 'journal'));
}

/** An archived entry may be of a tool that this version lacks, and then reads as it was stored. */
export function describeEntry(wording: Wording, entry: Entry, form: Form = ''): string {
  const { t } = wording;
  const own = [...findings.all(wording), ...logWordings.all(wording)].find(({ tool }) => tool === entry.tool);
  const found = entry.finding !== undefined;
  const text = own && t.find(`evidence-${entry.tool}${form}`, { found, ...own.variables(t, entry) });
  return text ?? (form === '.context' ? '' : t('evidence-other', { tool: entry.tool, finding: entry.finding ?? '–' }));
}

export function withoutSecrets<Logged extends Entry>(wording: Pick<Wording, 'hooks'>, entry: Logged): Logged {
  const secrets = findings.all(wording).find(({ tool }) => tool === entry.tool)?.secrets ?? [];
  const open = Object.entries(entry.details).filter(([name]) => !secrets.includes(name));
  return { ...entry, details: Object.fromEntries(open) };
}
