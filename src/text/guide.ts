import { oncePer } from '../game/once.js';
import { type Ghost, HONEST_PERSONALITIES, type Personality, QUESTIONS } from '../game/pack.js';
import type { Guide } from '../game/view/player.js';
import { md, raw } from './format.js';
import { FORM_NAMES, PERSONALITY_NAMES, QUESTION_NAMES, STANCE_NAMES, TELL_NAMES, THERMAL_NAMES } from './names.js';

const HOW_TO_PLAY = `Something is in the building. Find it, question it, and say its name before it takes you.

1. **Find it.** Move from room to room. The EMF meter climbs as you get nearer.
2. **Question it.** At EMF 4, open the Spirit Box and fill both meters. Its words show its personality.
3. **Catch it out.** After three words, the Camera (EMF 5) and Thermal (EMF 4) start to work.
4. **Name it.** Mark what you found in the Journal, and it lists the ghosts that fit.
5. **Send it.** Carry its keepsake to its favourite room, and say its name three times.

Noise and questions anger it, and an angry ghost stalks you. Your panel always says what to try next.
-# Join a voice channel before you start, and you will hear it answer.`;

const DANGER = `Questions, flashes, noise and time all anger it. When it has had enough there is a warning, the van locks, and it comes towards the last noise.

**Hide** if you can. Each place works once, and not if you make a noise.
**Keep still** if you cannot. The dark helps, and so does crouching.
**Run** to reach somewhere better. It will hear where you went, and for three seconds nothing will hide your breathing.

If it finds you, pick a door fast, and not the one it came in by. Alone, you survive the first catch. In a crew, the taken play on: they see the ghost, knock to lure it, and vote.

${Object.values(STANCE_NAMES)
  .map(({ name, about }) => `**${name}:** ${about}`)
  .join('\n')}`;

const THE_CASE = `The Journal asks what the ghost is. The **Case** asks who it was. You can win without it.

Papers lie about the site. Read one and it opens a lead, and what you read first decides where the leads go. When you have read enough, say **What happened?** Get it right, and you choose what becomes of that life.

Some papers offer a shortcut, and name its cost. You never need one. Some papers do not read the same way twice: **First reading** always shows what they said.`;

const COMPANY = `**Companions** fill empty seats. Add them in the lobby, or with \`/hunt start companions:2\`. Under **Crew** you can ask one to follow, stay, take a reading or keep quiet. They will if they trust you, and trust grows when you work together.

**Lockdown** (\`/hunt start mode:Lockdown\`) seals the doors behind a crew of three or more. Naming the ghost frees one exit: the main door takes two, and the vent shaft one. Ready an exit first, then vote on who leaves. If anyone gets out, everyone wins.`;

const telltalesOf = oncePer((words: Guide['words']) => {
  const all = HONEST_PERSONALITIES.map(
    (honest) => new Set(QUESTIONS.flatMap((asked) => words.personalities[honest][asked])),
  );
  const sharers = (word: string): number => all.filter((set) => set.has(word)).length;
  const rarestFirst = (own: Iterable<string> = []): string[] =>
    [...own].sort((one, other) => sharers(one) - sharers(other));
  return new Map<Personality, readonly string[]>([
    ...HONEST_PERSONALITIES.map((honest, index) => [honest, rarestFirst(all[index])] as const),
    ['contradictory', rarestFirst(words.liars)],
  ]);
});

/** The words that mark a personality, rarest first. */
export function telltaleWords({ words }: Guide, personality: Personality): readonly string[] {
  return telltalesOf(words).get(personality) ?? [];
}

export function personalitiesSaying(guide: Guide, word: string): Personality[] {
  return [...HONEST_PERSONALITIES, 'contradictory' as const].filter((kind) =>
    telltaleWords(guide, kind).includes(word),
  );
}

export function ghostRow({ personality, camera, thermal }: Ghost): string {
  return `${PERSONALITY_NAMES[personality]} · ${FORM_NAMES[camera]} · ${THERMAL_NAMES[thermal]}`;
}

function ghostsPage({ ghosts }: Guide): string {
  const rows = ghosts.map(
    (ghost) =>
      md`**${ghost.name}** · ${ghostRow(ghost)}\n-# Answers ${ghost.answerRate}%, common words ${ghost.commonRate}%`,
  );
  return `Personality · Camera · Thermal\n${rows.join('\n')}`;
}

function tellsPage({ ghosts }: Guide): string {
  const rows = ghosts.map(({ name, tell }) => md`**${name}:** ${TELL_NAMES[tell]}`);
  return `Each ghost has a habit that shows around a stalk. You never need one to win.\n\n${rows.join('\n')}`;
}

function wordsPage({ words }: Guide): string {
  const honest = HONEST_PERSONALITIES.map((personality) => {
    const rows = QUESTIONS.map(
      (asked) => md`${QUESTION_NAMES[asked]} *${words.personalities[personality][asked].join(', ')}*`,
    );
    return md`**${PERSONALITY_NAMES[personality]}**\n${raw(rows.join('\n'))}`;
  });
  return [
    ...honest,
    md`**${PERSONALITY_NAMES.contradictory}** ghosts borrow from all four, and add: *${words.liars.join(', ')}*`,
    md`**Common** words tell you nothing: *${words.common.join(', ')}*`,
  ].join('\n\n');
}

export const GUIDE_PAGES = {
  play: { title: 'How to play', write: (): string => HOW_TO_PLAY },
  ghosts: { title: 'Ghosts', write: ghostsPage },
  words: { title: 'Words', write: wordsPage },
  danger: { title: 'Staying alive', write: (): string => DANGER },
  tells: { title: 'Tells', write: tellsPage },
  case: { title: 'The case', write: (): string => THE_CASE },
  company: { title: 'Companions and Lockdown', write: (): string => COMPANY },
} satisfies Record<string, { title: string; write(guide: Guide): string }>;

export type GuideTopic = keyof typeof GUIDE_PAGES;

export function guideTopic(name: string | null | undefined): GuideTopic {
  return name && Object.hasOwn(GUIDE_PAGES, name) ? (name as GuideTopic) : 'play';
}
