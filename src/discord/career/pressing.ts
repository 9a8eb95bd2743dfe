import type { Context } from '../interactions/context.js';
import { showPictured } from '../interactions/pictured.js';
import type { Layout } from '../panel/layout.js';
import { readArchive } from '../staff/read-archive.js';
import { albumScreen } from './album.js';
import { commendationsScreen } from './commendations.js';
import { choose, honoursScreen } from './honours.js';
import { readCareer } from './read.js';

export const CAREER_INTENTS = ['album', 'earned', 'ahead', 'honours', 'sign', 'title'] as const;
type Intent = (typeof CAREER_INTENTS)[number];

async function screenFor(context: Context, intent: Intent, [page, pick]: string[]): Promise<Layout> {
  const [{ guildId, user }, { t }, { archive, servers }] = [context.call, context.answer, context.services];
  if (intent === 'sign' || intent === 'title') return honoursScreen(t, user.id, await choose(context, intent, pick));
  const whole = await readCareer(archive, guildId, user.id);
  if (intent === 'honours') return honoursScreen(t, user.id, whole);
  if (intent === 'album') return albumScreen(t, whole.outings, (await servers.content(guildId)).pack, Number(page));
  return commendationsScreen(t, whole.career.progress, intent, Number(page));
}

/** The screens that lead off `/stats me`. */
export function showCareer(context: Context, intent: Intent, details: string[]): Promise<void> {
  return readArchive(
    context,
    () => screenFor(context, intent, details),
    (layout) => showPictured(context, layout),
  );
}
