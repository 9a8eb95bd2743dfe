import { FluentBundle, FluentNumber, FluentResource, type FluentVariable, type TextTransform } from '@fluent/bundle';
import { Markup, plain } from './format.js';
import { SOURCES, type Variables } from './generated/messages.js';

export const ENGLISH = 'en-GB';

/** A message's id, or `id.attribute`. */
export type MessageId = keyof Variables;
/** What follows the prefix in each message's id, so that a thing with no text does not compile. */
export type Named<Prefix extends string, Id = MessageId> = Id extends `${Prefix}-${infer Name}`
  ? Exclude<Name, `${string}.${string}`>
  : never;

/** A boolean selects the variant `[true]` or `[false]`. */
export type Argument = string | number | boolean | Markup;
export type Arguments = Record<string, Argument>;
export type ArgumentsOf<Id extends MessageId> = [Variables[Id]] extends [never]
  ? []
  : [Record<Variables[Id], Argument>];

/** The interface's text in one locale. */
export interface Text {
  /** As Markdown. What is put into the message stays text, unless it is `raw`. */
  <Id extends MessageId>(id: Id, ...values: ArgumentsOf<Id>): string;
  /** For where Markdown is not read, such as a label. Nothing is escaped. */
  plain<Id extends MessageId>(id: Id, ...values: ArgumentsOf<Id>): string;
  /** Each of a message's attributes in turn, unescaped. */
  list<Id extends MessageId>(id: Id, ...values: ArgumentsOf<Id>): string[];
  /** As Markdown, for an id that is known only at run time. */
  find(id: string, values?: Arguments): string | undefined;
  /** The message `prefix-key`. A stored key that this version does not know stands for itself. */
  nameOf(prefix: string, key: string, values?: Arguments): string;
  allOf(names: string[]): string;
  oneOf(names: string[]): string;
  locale: string;
}

/** It still selects a plural, but has no separators unless the message asks for `NUMBER()`. */
class BareNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

function variable(value: Argument, escaped: boolean): FluentVariable {
  if (typeof value === 'number') return new BareNumber(value);
  if (value instanceof Markup) return value.text;
  return escaped ? plain(String(value)) : String(value);
}

type Pattern = Parameters<FluentBundle['formatPattern']>[0];

function createText(locale: string, transform?: TextTransform): Text {
  const bundle = new FluentBundle(locale, { useIsolating: false, transform });
  // English goes in first, to serve wherever a translation has a gap.
  for (const source of new Set([SOURCES[ENGLISH], SOURCES[locale]]))
    bundle.addResource(new FluentResource(source ?? ''), { allowOverrides: true });

  const patterns = new Map<string, Pattern>();
  function patternOf(id: string): Pattern | undefined {
    const [name = '', attribute] = id.split('.');
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    // Only ids that exist are kept, and only as they are written there: some come from a member's button.
    if (pattern && id === (attribute ? `${name}.${attribute}` : name)) patterns.set(id, pattern);
    return pattern || undefined;
  }

  function format(id: string, values: Arguments | undefined, escaped: boolean): string | undefined {
    const pattern = patterns.get(id) ?? patternOf(id);
    if (!pattern) return undefined;
    if (typeof pattern === 'string') return bundle.formatPattern(pattern);
    const variables: Record<string, FluentVariable> = {};
    for (const [key, value] of Object.entries(values ?? {})) variables[key] = variable(value, escaped);
    return bundle.formatPattern(pattern, variables);
  }
  const all = new Intl.ListFormat(locale, { type: 'conjunction' });
  const any = new Intl.ListFormat(locale, { type: 'disjunction' });
  const text = (id: string, values?: Arguments): string => format(id, values, true) ?? id;
  return Object.assign(text, {
    plain: (id: string, values?: Arguments) => format(id, values, false) ?? id,
    list: (id: string, values?: Arguments) =>
      Object.keys(bundle.getMessage(id)?.attributes ?? {}).flatMap(
        (key) => format(`${id}.${key}`, values, false) ?? [],
      ),
    find: (id: string, values?: Arguments) => format(id, values, true),
    nameOf: (prefix: string, key: string, values?: Arguments) => format(`${prefix}-${key}`, values, false) ?? key,
    allOf: (names: string[]) => all.format(names),
    oneOf: (names: string[]) => any.format(names),
    locale,
  });
}

const texts = new Map<string, Text>();

/** Takes one of Discord's locales, such as `de` or `pt-BR`. Any that has no translation gets English. */
export function textFor(wanted: string | null = ENGLISH): Text {
  const locale = wanted && (texts.has(wanted) || Object.hasOwn(SOURCES, wanted)) ? wanted : ENGLISH;
  const text = texts.get(locale) ?? createText(locale);
  texts.set(locale, text);
  return text;
}

/** Makes a locale out of English, to show which text has not come from a Fluent file. */
export function addPseudoLocale(locale: string, transform: TextTransform): void {
  texts.set(locale, createText(locale, transform));
}
