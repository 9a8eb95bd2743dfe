import { addPseudoLocale } from '../../src/text/messages.js';

/** One of Discord's locales that has no translation. Give it to a member or a server of the stand-in. */
export const PSEUDO = 'el';

// Fullwidth letters are as long as the English, so every limit on length holds as it does there.
addPseudoLocale(PSEUDO, (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
);

/** Turns the pseudo-locale back into English, so that a test can say which screen it is on. */
export const english = (text: string) =>
  text.replace(/[Ａ-Ｚａ-ｚ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0xfee0));

/** The fields of Discord's components and forms that a member reads. `name` is that of a suggestion. */
const READ = ['content', 'label', 'description', 'placeholder', 'title', 'name'];
const NOT_READ = ['emoji', 'media'];

function textsIn(shown: unknown): string[] {
  if (typeof shown === 'string') return [shown];
  if (Array.isArray(shown)) return shown.flatMap(textsIn);
  // A file's name is part of the export's format.
  if (Object.hasOwn(shown ?? {}, 'file')) return [];
  return Object.entries(shown ?? {}).flatMap(([key, value]) =>
    (typeof value === 'object' ? !NOT_READ.includes(key) : READ.includes(key)) ? textsIn(value) : [],
  );
}

/**
 * The words that did not come from a Fluent file, in text, a Layout's parts, or Discord's components, form or choices.
 * `data` is what may stand as it is, such as ids and a pack's names.
 */
export function untranslated(shown: unknown, data: (string | RegExp)[] = []) {
  const longestFirst = data.toSorted((one, other) => String(other).length - String(one).length);
  const words = textsIn(shown).flatMap((text) => {
    let rest = text.replace(/<t:\d+:\w>|https?:\/\/[^\s)]+|\\|\u200b/g, '');
    for (const each of longestFirst) rest = rest.split(each).join(' ');
    return rest.match(/[a-z]+/gi) ?? [];
  });
  return [...new Set(words)];
}
