import type { Order } from '../features/companions/rules.js';
import type { Companion } from '../features/crew/state.js';
import type { Occasion } from '../game/crew/trust.js';
import { md } from './format.js';
import type { Described } from './names.js';

export const COMPANION_NAMES: Record<Companion, Described> = {
  strategist: { name: 'Strategist', emoji: '📐', about: 'Goes for the next best measurement.' },
  mediator: { name: 'Mediator', emoji: '🫖', about: 'Keeps the crew together.' },
  survivor: { name: 'Survivor', emoji: '🔦', about: 'Stays alive, and remembers how.' },
};

export const ORDER_NAMES: Record<Order, { ask: string; doing: string }> = {
  follow: { ask: 'Follow me', doing: 'following' },
  stay: { ask: 'Stay there', doing: 'staying put' },
  reading: { ask: 'Take a reading', doing: 'taking a reading' },
  quiet: { ask: 'Keep quiet', doing: 'keeping quiet' },
  free: { ask: 'Do as you think best', doing: '' },
};

const AGREES: Record<Companion, Record<Order, string>> = {
  strategist: {
    follow: 'Inefficient, but fine. Lead on.',
    stay: 'Holding position. Do try to need me.',
    reading: 'At last, a sensible request.',
    quiet: 'Noted. Silently.',
    free: 'I was going to.',
  },
  mediator: {
    follow: "Right behind you. I'd rather be, honestly.",
    stay: "I'll be here. Call if it gets strange.",
    reading: "I'll ask it nicely.",
    quiet: 'Not a peep.',
    free: "All right. I'll keep an eye on everyone.",
  },
  survivor: {
    follow: 'Fine. You go through doors first.',
    stay: 'Best idea tonight.',
    reading: 'One. Then I am leaving.',
    quiet: 'Way ahead of you.',
    free: 'Good.',
  },
};

const DECLINES: Record<Companion, string> = {
  strategist: 'On your record so far? No.',
  mediator: "Not just now. We're not in a good place, you and I.",
  survivor: "I don't know you well enough to die for that.",
};

const OCCASIONS: Record<Occasion, Record<'together' | 'resolved' | 'unresolved', string>> = {
  evidence: { together: 'questioned it together', resolved: 'made it up', unresolved: 'fell out' },
  gift: { together: 'shared their kit', resolved: 'made it up', unresolved: 'fell out' },
  stalk: { together: 'sat out a stalk together', resolved: 'made it up', unresolved: 'fell out' },
  favour: { together: 'did a favour', resolved: 'argued, then helped', unresolved: 'refused to help' },
  vote: { together: 'agreed on the name', resolved: 'argued, then agreed', unresolved: 'never agreed on the name' },
};

export function cohesionInWords(cohesion: number): string {
  if (cohesion >= 0.75) return 'close-knit';
  if (cohesion >= 0.55) return 'warming to each other';
  return cohesion >= 0.45 ? 'still strangers' : 'fraying';
}

export const TEAM = {
  companionsMenu: 'Add companions…',
  askHint: { text: 'Ask a companion for something. Whether they agree depends on trust.' },
  askMenu: 'Ask a companion…',
  companion: (callSign: string, companion: Companion): string =>
    `${COMPANION_NAMES[companion].emoji} ${callSign} (${COMPANION_NAMES[companion].name})`,
  rattled: 'rattled',
  briefing: (lines: string[]): string => lines.map((line) => md`> -# ${line}`).join('\n'),
  radio: (callSign: string, text: string): string => md`🎙️ **${callSign}:** ${text}`,
  answer: (callSign: string, companion: Companion, order: Order, agreed: boolean): string =>
    agreed
      ? md`🎙️ **${callSign}:** ${AGREES[companion][order]}`
      : md`🎙️ **${callSign}:** ${DECLINES[companion]}\n-# Work together to win their trust, then ask again.`,
  cohesion: (cohesion: number): string => `**Crew:** ${cohesionInWords(cohesion)} (cohesion ${cohesion.toFixed(2)})`,
  bond: (
    names: string[],
    trust: number,
    last?: { change: 'together' | 'resolved' | 'unresolved'; over: Occasion },
  ): string =>
    `-# ${names.join(' and ')}: trust ${trust.toFixed(2)}${last ? `, ${OCCASIONS[last.over][last.change]}` : ''}`,
};
