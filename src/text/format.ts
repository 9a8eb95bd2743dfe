/** Text that is Markdown already, which `md` leaves alone. */
export class Markup {
  constructor(readonly text: string) {}
}

export const raw = (text: string): Markup => new Markup(text);

const MAY_BE_MARKUP = /[\\*_~`|<>[\]#@]|:\/\/|- |\d\. /;

/** Makes any text read as itself: no formatting, heading, list, link, mention or timestamp. */
export function plain(text: string): string {
  if (!MAY_BE_MARKUP.test(text)) return text;
  return text
    .replace(/[\\*_~`|<>[\]#]|:(?=\/\/)/g, '\\$&')
    .replace(/^( *)-(?= )/gm, '$1\\-')
    .replace(/^( *\d+)\.(?= )/gm, '$1\\.')
    .replaceAll('@', '@\u200b');
}

/** A Markdown template. What is put into it stays text, unless it is `raw`. */
export function md(parts: TemplateStringsArray, ...values: (string | number | Markup)[]): string {
  return parts.reduce((text, part, index) => {
    const value = values[index - 1] ?? '';
    return text + (value instanceof Markup ? value.text : plain(String(value))) + part;
  });
}

export const mention = (memberId: string): Markup => raw(`<@${memberId}>`);
export const roleMention = (roleId: string): Markup => raw(`<@&${roleId}>`);
export const channelLink = (channelId: string): Markup => raw(`<#${channelId}>`);
/** Reads "in 24 minutes", and counts down without an edit. */
export const countdown = (epochMs: number): Markup => raw(`<t:${Math.round(epochMs / 1000)}:R>`);

export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function meter(lit: number, bars: number): string {
  return '▰'.repeat(lit) + '▱'.repeat(bars - lit);
}

/** Out of three. */
export const stars = (earned: number): string => '★'.repeat(earned) + '☆'.repeat(3 - earned);
export const dial = (hundredths: number): string => (hundredths / 100).toFixed(2);
export const degrees = (celsius: number): string => `${celsius.toFixed(1).replace('-', '−')} °C`;
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const allOf = (names: string[]): string => conjunction.format(names);
export const oneOf = (names: string[]): string => disjunction.format(names);

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export function shorten(text: string, most: number): string {
  // Cutting between the halves of an emoji would leave text that is not valid Unicode.
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Splits between lines, so that every piece fits and nothing is lost. */
export function splitLines(text: string, most: number): string[] {
  const pieces: string[] = [];
  // Counted in code points, half the limit always fits.
  const chop = (line: string): string[] =>
    line.length > most ? (line.match(new RegExp(`.{1,${Math.floor(most / 2)}}`, 'gu')) ?? []) : [line];
  for (const line of text.split('\n').flatMap(chop)) {
    const last = pieces.at(-1);
    if (last !== undefined && last.length + line.length < most) pieces[pieces.length - 1] = `${last}\n${line}`;
    else pieces.push(line);
  }
  return pieces;
}
