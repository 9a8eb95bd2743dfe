import type { EvidenceRecord } from '../../archive/records.js';
import { clockTime, degrees, md, raw } from '../../text/format.js';
import { CATEGORY_NAMES, FORM_NAMES, QUESTION_NAMES, THERMAL_NAMES } from '../../text/names.js';

/** For a stored value that this version may not know. */
function nameIn(names: Record<string, string>, key: string | number): string | undefined {
  return Object.hasOwn(names, key) ? names[key] : undefined;
}

export type LogEntry = Omit<EvidenceRecord, 'kind' | 'guildId' | 'huntId' | 'sequence' | 'openedAt'>;

function found({ tool, finding, details: { category, celsius = 0 } }: LogEntry): string {
  if (tool === 'camera') return finding ? md`📷 **${nameIn(FORM_NAMES, finding) ?? finding}**` : '📷 An empty room';
  if (tool === 'thermal')
    return finding ? md`🌡️ **${nameIn(THERMAL_NAMES, finding) ?? finding}**, ${degrees(Number(celsius))}` : '🌡️ No fix';
  return finding ? md`📻 **${finding}**${category ? ` (${nameIn(CATEGORY_NAMES, category)})` : ''}` : '📻 Silence';
}

export function evidenceLine(entry: LogEntry): string {
  const { at, callSign, room } = entry;
  const { question } = entry.details;
  const context = [callSign, room, question && (nameIn(QUESTION_NAMES, question) ?? question)].filter(Boolean);
  return md`\`${clockTime(at)}\` ${raw(found(entry))}\n-# ${context.join(' · ')}`;
}
