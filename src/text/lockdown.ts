import type { Exit } from '../features/modes/lockdown/exits.js';
import { allOf, countdown, md, raw } from './format.js';
import type { Hint } from './hints.js';

export const EXIT_NAMES: Record<Exit, string> = { door: 'Main door', vent: 'Vent shaft' };
const BY: Record<Exit, string> = { door: 'the main door', vent: 'the vent shaft' };

const PUZZLES: Record<Exit, string> = { door: 'Breakers', vent: 'Valves' };

export const LAST_WORDS = [
  'Go. Do not look back.',
  'Tell them I volunteered. Even if I did not.',
  'Leave the van lights on for me.',
  'I will knock. Listen for it.',
  'I want it noted that I was against this.',
];

export const LOCKDOWN = {
  name: 'Lockdown',
  labels: {
    exits: 'Exits',
    work: { door: 'Work the breakers', vent: 'Work the valves' } as Record<Exit, string>,
    vote: 'Vote in secret…',
    volunteer: 'I will stay',
    withdraw: 'I want to live',
    lastWords: 'Your last words…',
    ownWords: 'In my own words',
    silence: 'Say nothing',
    modalTitle: 'Your last words',
    modalField: 'The whole channel will see them',
  },
  lobbyNote:
    '🔒 **Lockdown.** The doors seal behind you, and only two can get out. Companions make the crew up to three.',
  noExitReady: 'Neither exit is ready, and after the sending it will be too late.',
  title: '### 🔒 Exits',
  about: 'The sending frees **one** exit. Ready one first: find its parts and solve its puzzle.',
  exit: (exit: Exit, capacity: number, ready: boolean): string =>
    `\n**${EXIT_NAMES[exit]}** · takes ${capacity}${ready ? ' · ✅ ready' : ''}`,
  part: (name: string, room?: string): string => (room ? md`▫️ ${name}: search the **${room}**` : md`✅ ${name}`),
  puzzle: (exit: Exit, solved: boolean, room: string): string =>
    solved ? `✅ ${PUZZLES[exit]}` : md`▫️ ${PUZZLES[exit]}: in the **${room}**`,
  puzzleTitle: (exit: Exit): string => `### 🔒 ${EXIT_NAMES[exit]}: ${PUZZLES[exit].toLowerCase()}`,
  state: (ready: boolean): string => (ready ? 'Ready' : 'A way out, if you ready it'),
  examined: {
    door: 'An electric bolt and a hand winch. It would stay up long enough for two.',
    vent: 'Narrow, and full of steam. There would be time for one.',
  } as Record<Exit, string>,
  controls(exit: Exit, done: boolean[]): string {
    const numbers = done.flatMap((isDone, index) => (isDone ? [String(index + 1)] : []));
    const marks = done.map((isDone) => (isDone ? '🟢' : exit === 'door' ? '🔴' : '💨'));
    return `# ${marks.join(' ')}\n${exit === 'door' ? 'Lit' : 'Closed'}: ${allOf(numbers) || 'none'}.`;
  },
  wrongNext: (valves: number[]): string => `-# Not next: ${allOf(valves.map((valve) => `valve ${valve + 1}`))}.`,
  you: 'You',
  scenariosTitle: '\n**Who could get out**\n-# ⚖️ is moral difficulty, from 0 to 10',
  plan: (names: string[], exit: Exit): string => `${allOf(names)}, by ${BY[exit]}`,
  scenario: (names: string[], exit: Exit, chance: number, moral: number): string =>
    `\`${String(chance).padStart(2)}%\` ${names.join(' + ')} · ${exit} · ⚖️ ${moral.toFixed(1)}`,
  odds: (chance: number, moral: number): string => `${chance}% chance · moral difficulty ${moral.toFixed(1)}`,
  escapeTitle: (closesAt: number, roomForAll: boolean): string =>
    md`## 🔓 One exit is free\nIt has gone. ${roomForAll ? 'Choose the way out.' : 'Not all of you can leave.'} The vote closes ${countdown(closesAt)}.`,
  volunteers: (names: string[]): string => `🕯️ Willing to stay: **${allOf(names)}**`,
  voted: (voted: number, of: number): string => `-# ${voted} of ${of} have voted. Nobody sees how.`,
  chosen: (plan: string, closesAt: number): string =>
    md`## 🔒 It is decided\n**${plan}.** They go ${countdown(closesAt)}.`,
  lastWords: (callSign: string, text: string): string => md`> “${text}” — ${callSign}`,
  getaway: (plan: string, chance: number, out: boolean): string =>
    md`${raw(out ? '🚪 **Out:**' : '🔒 **It did not open for:**')} ${plan} (${chance}% chance).${raw(out ? ' Those who stayed share the win.' : '')}`,
  ending: { out: 'It heard its name, and let one door go.', in: 'The name was right. The way out was not.' },
  hints: {
    exits: { text: 'Split up, and explore until you find the rooms named.' },
    breakers: { text: 'Light all four lamps. A breaker flips its own lamp and those beside it.' },
    valves: { text: 'Close the valves in the right order. A wrong one is loud, and opens them all.' },
    solved: { text: 'Solved. Check its parts under **Exits**.' },
    readyFirst: {
      text: 'Ready a way out before you name it. See **Exits**.',
      why: 'After the sending it is too late.',
    },
    argue: { text: 'Argue it out in chat, then vote.' },
    hearThemOut: { text: 'Hear them out, then vote. Their votes count as much as yours.' },
    waitForVotes: { text: 'Your vote is in. You can change it until the others have voted.' },
    speak: { text: 'You are staying. You get the last word.' },
    listen: { text: 'Wait, and listen.' },
  } satisfies Record<string, Hint>,
};
