import type { Access, Mood, Role } from '../game/pack.js';
import type { FogLayer } from '../game/site/map-view.js';
import type { Band, Trend } from '../game/terms.js';
import type { Comfort } from '../hunts/live-hunt.js';
import { allOf, count, countdown, md, meter, raw } from './format.js';
import type { Hint } from './hints.js';

export const ARROWS: Record<Trend, string> = { up: ' ▲', down: ' ▼', level: '' };
const DISTANCES: Record<Trend, string> = { up: ' ▲ nearer', down: ' ▼ farther', level: '' };
const TEMPERS: Record<Mood, string> = { calm: '', uneasy: '**It is restless.** ', afraid: '**It is angry.** ' };

export const PANEL = {
  reason: (reason: string): string => `⚠️ ${reason}`,
  hint: ({ text, why }: Hint, explain: boolean): string => `👉 ${text}${explain && why ? `\n-# ${why}` : ''}`,
  thought: (thought: string): string => md`💭 *${thought}*`,
  sign: (sign: string, mood: Mood): string => md`-# ${raw(TEMPERS[mood])}${sign}`,
  emf: (level: number, trend: Trend): string => `**EMF** ${meter(level, 5)} **${level}**${DISTANCES[trend]}`,
  listening: 'listening',
  dark: 'dark',
  wet: 'The floor is wet.',
  company: (names: string[]): string => md`-# Here with you: ${allOf(names)}`,
  doors: (names: string[]): string => md`-# Doors: ${names.join(', ')}`,
};

export const DOOR_NOTES = {
  van: 'safe',
  unseen: 'not explored',
  seen: 'explored',
  farther: 'two rooms away',
  dark: 'dark',
  deadEnd: 'dead end',
  hiding: 'hiding place',
  favourite: 'its favourite room',
  keepsake: 'keepsake',
  papers: 'unread papers',
  pull: 'this way',
  untried: 'worth a try',
  bare: 'nowhere to hide',
  heard: '**something is in there**',
  blocked: '**it came in this way**',
};

export const THING = {
  marks: { witness: '👤', crewmate: '👤', object: '📦', item: '✨', place: '🚪', artifact: '📄', exit: '🔒' },
  locks: { official: 'Locked. A badge would open it.', insider: 'Locked. An access token would open it.' } as Record<
    Access,
    string
  >,
  searched: 'Searched',
  unsearched: 'Not searched',
  place: 'You could hide here in a stalk',
  lying: 'Lying here',
  witness: {
    unmet: 'Might know things',
    talking: 'Talking to you',
    met: 'You have met',
    'walked-away': 'You walked off',
  },
  nothingMore: 'You look closer. It is only what it seems.',
  carrying: (role: string, items: string[]): string => md`${role}. Carrying: ${items.join(', ')}.`,
  trust: ['Wary of you', 'Civil', 'Trusts you'],
  hint: { text: 'Choose what to do, or go **Back**.' },
};

export const TALK = {
  says: (line: string): string => md`> ${line}`,
  hint: {
    text: 'Reply, or move to walk away.',
    why: 'Kindness wins trust, and trust wins secrets. Walking off loses it.',
  },
};

export const BAG = {
  title: (used: number, slots: number): string => `### Bag · ${used} of ${slots}`,
  film: (shots: number): string => `-# The crew has film for ${count(shots, 'photo')}.`,
  hint: { text: 'Press an item to see what it does.' },
  itemHint: { text: 'Choose what to do with it, or go **Back**.' },
};

export const STANCE = { title: '### Stance', hint: { text: 'Noise angers it, and tells it where you are.' } };

export const OBSERVE = {
  title: (room: string): string => md`### Observing from the ${room}`,
  layers: { here: 'Here', next: 'Next door', seen: 'Explored', plan: 'Not explored' } as Record<FogLayer, string>,
  layer: (name: string, rooms: string[]): string => md`-# **${name}:** ${rooms.join(', ')}`,
  favourite: '🕯️ **This is its favourite room.**',
  hint: { text: 'Stand still for a moment and you will hear a room further.' },
};

export const BOX = {
  title: (status: string): string => `### Spirit Box · ${status}`,
  bands: { FAR: '🔴 FAR', CLOSE: '🟡 CLOSE', NEAR: '🟠 NEAR', LOCKED: '🟢 LOCKED' } as Record<Band, string>,
  outOfRange: '⚫ OUT OF RANGE',
  lost: '⚫ SIGNAL LOST',
  word: (word: string): string => md`## \\> ${word.toUpperCase()}`,
  silence: '## No response...',
  lastWord: (word: string): string => md`Last heard: **${word.toUpperCase()}**`,
  silenceIsEvidence: '-# Three silences. Silence is evidence too: some ghosts rarely answer.',
  tally: (answered: number, asked: number): string => `answered ${answered} of ${asked}`,
  answerRate: (rate: number): string => `-# Dev: this ghost's response rate is ${rate}%.`,
  commonWord: '-# A common word: every ghost says it.',
  telling: (personalities: string): string => `-# That word points to ${personalities}.`,
};

export const JOURNAL = {
  title: '### Journal',
  words: (words: string[]): string => md`**Words:** ${words.length > 0 ? words.join(', ') : 'none of its own yet'}`,
  common: (words: string[]): string => md`-# Common words: ${words.join(', ')}`,
  rate: (answered: number, asked: number): string =>
    asked === 0
      ? '**Answered:** nothing asked yet'
      : `**Answered:** ${answered} of ${asked} (${Math.round((100 * answered) / asked)}%)`,
  photos: (taken: number, form: string | undefined, film: number): string =>
    `**Photos:** ${form ?? (taken > 0 ? `${taken} empty` : 'none yet')} · ${film} left`,
  temperature: (reading: string | undefined): string => `**Temperature:** ${reading ?? 'no fix yet'}`,
  fitting: (names: string[]): string => md`**Fits your marks:** ${names.join(', ')}`,
  contradiction: {
    detective: '**No ghost fits.** The evidence contradicts itself: one of these records is false.',
    smuggler: '**No ghost fits.** The evidence contradicts itself: somebody is lying to you.',
  } as Record<Role, string>,
  contradictionWhy:
    "-# A Contradictory ghost borrows other ghosts' words. If your photo and reading are right, it is one of those.",
  says: (words: readonly string[]): string => words.join(', '),
  borrows: (words: readonly string[]): string => `${words.join(', ')}, or a mix of the others' words`,
  photographed: 'Your photo shows this',
  measured: 'Your reading shows this',
  fits: 'Fits',
  ruledOut: 'Ruled out',
  hint: { text: 'Set the marks below to narrow the list.' },
  nameHint: { text: 'One ghost fits. **Name the ghost** when you are sure.' },
  doneHint: { text: 'The name is chosen. Go **Back**.' },
  backHint: { text: 'Go **Back** for more evidence.' },
  confirmTitle: (ghost: string): string => md`### Name the ${ghost}?`,
  othersFit: (names: string[]): string =>
    md`⚠️ ${allOf(names)} still ${names.length === 1 ? 'fits' : 'fit'} your Journal too.`,
  doesNotFit: '⚠️ It does not fit the marks in your Journal.',
  confirmAlone: { text: 'There is no taking it back. You learn if you were right at the sending.' },
  confirmVote: { text: 'This is your vote. A majority decides.' },
};

export const NOTES = {
  title: '### Notes',
  facts: {
    'site.plan': 'You know the whole floor plan.',
    'site.hiding': 'You know every hiding place.',
    'case.leads': 'You know where the unread papers lie.',
  } as Record<string, string>,
  favourite: (room: string): string => md`Its favourite room is the **${room}**.`,
  keepsake: (name: string, room: string): string => md`The ${name} was in the **${room}**.`,
  hint: { text: 'The crew cannot see your notes. Tell them.' },
  none: 'You have learned nothing about this place yet. Talk to whoever is still here, and **Observe** as you go.',
};

export const STALK = {
  warning: (at: number): string => md`## ⚠️ It is coming\nThe way out has locked. It stalks ${countdown(at)}.`,
  stalk: (endsAt: number): string => md`## 🩸 It is stalking\nLast it out. It gives up ${countdown(endsAt)}.`,
  found: (at: number): string => md`## 💀 It has found you\nPick a door **now**. It takes you ${countdown(at)}.`,
  where: (room: string, dark: boolean): string => md`You are in the **${room}**${dark ? ', in the dark' : ''}.`,
  hidden: (place: string): string => md`🤫 You are hidden: **${place}**. Do not make a sound.`,
  blown: (place: string): string => md`😨 You are hidden (${place}), but **it knows where**.`,
  still: '🧍 You are keeping still.',
  hideOdds: (place: string, chance: number): string =>
    chance > 0 ? md`Hide, **${place}:** ${chance}% safe` : md`Hide, **${place}:** it knows this one`,
  stillOdds: (chance: number): string => `**Keep still:** ${chance}% safe`,
  door: (room: string, notes: string[]): string => md`Run to **${room}:** ${raw(notes.join(', '))}`,
  escapeOdds: (chance: number): string => `${chance}% to get away`,
  standOdds: (chance: number): string => `**Say the name to its face:** ${chance}% to hold it off`,
  said: (said: number, of: number, readyAt?: number): string =>
    md`🕯️ Said **${said} of ${of}** times.${readyAt ? raw(md` Again ${countdown(readyAt)}.`) : ''}`,
  hints: {
    choose: {
      text: 'Hide, keep still, or run. Running is loud.',
      why: 'The odds count only if it comes into your room.',
    },
    stay: { text: 'Stay as you are, and listen.' },
    found: { text: 'Run.' },
    sayOrRun: { text: 'Say its name to its face, or run.' },
    say: { text: 'Say its name again. It will hear where you are, hidden or not.' },
    waitToSay: { text: 'Stay alive until you can say it again.' },
    backToLair: (door: string): Hint => ({
      text: md`Its room is through the **${door}**. The name must be said there.`,
    }),
  },
};

export const SPIRIT = {
  title: '### 👻 You have been taken',
  sees: (room: string): string => md`From here you can see it. It is in the **${room}**.`,
  nextKnock: (at: number): string => md`You can knock again ${countdown(at)}.`,
  stalking: '🩸 **It is after the others.** It goes towards the last noise.',
  ghostHere: 'the ghost is here',
  hint: { text: 'Knock to signal the crew, or to lure it away in a stalk. You still vote.' },
};

export const CREW = {
  lobbyTitle: (callSign: string): string => `### You are ${callSign}`,
  title: '### Crew',
  row: (callSign: string, member: string, notes: string[]): string => `**${callSign}** ${member} · ${notes.join(', ')}`,
  host: 'host',
  taken: 'taken',
  hostHint: { text: 'Press **Begin** when the crew is ready. Others can join later.' },
  guestHint: { text: 'Pick a role while you wait for the host to begin.' },
  huntHint: { text: 'Use `/hunt panel` if this panel scrolls away.' },
  left: 'You are no longer in this hunt.',
  closed: 'The lobby has closed.',
};

const onOff = (on: boolean): string => (on ? 'on' : 'off');

export const COMFORT = {
  title: '### Comfort',
  about: [
    '**Reduce motion** stills every picture.',
    '**Plain text** leaves pictures out.',
    '**Corruption** is how far the case files may decay.',
    "**Mute** silences the hunt's audio for the whole crew.",
  ].join('\n'),
  motion: ({ motion }: Comfort): string => `Reduce motion: ${onOff(!motion)}`,
  plainText: ({ plainText }: Comfort): string => `Plain text: ${onOff(plainText)}`,
  corruption: ({ corruption }: Comfort): string => `Corruption: ${corruption}`,
  mute: (muted: boolean): string => `Mute audio: ${onOff(muted)}`,
  hint: { text: 'Press a setting to change it. None of them changes the game.' },
};

export const DEV = {
  logTitle: '### Words so far',
  noWords: 'The ghost has said nothing yet.',
  word: (time: string, question: string, word: string, category: string): string =>
    md`\`${time}\` ${question} **${word}** (${category})`,
};
