import { z } from 'zod';
import { allDiffer, between, flag, type Path, rule, snowflake, text } from './form.js';

// A literal with the v flag would need a newer compile target.
const EMOJI_PATTERN = '^\\p{RGI_Emoji}$';
const EMOJI = new RegExp(EMOJI_PATTERN, 'v');

const numericId = between(0, 2 ** 31 - 1).nullish();
export const customId = text(1, 100);

/** The fields that every component begins with. */
export function ofType<Type extends number>(type: Type): { type: z.ZodLiteral<Type>; id: typeof numericId } {
  return { type: z.literal(type), id: numericId };
}

const BAD_EMOJI = rule('COMPONENT_INVALID_EMOJI', 'Invalid emoji');
const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().max(32).nullish(), animated: flag })
  .refine(({ id, name }) => id || EMOJI.test(name ?? '') || EMOJI.test(`${name}\uFE0F`), BAD_EMOJI);

const BLANK_BUTTON = rule('BASE_TYPE_REQUIRED', 'A button needs a label or an emoji');
const link = z.url({ protocol: /^(https?|discord)$/ }).max(512);
const button = z
  .object({
    ...ofType(2),
    style: between(1, 5),
    label: z.string().max(80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: link.nullish(),
    disabled: flag,
  })
  .refine(({ label, emoji }) => label?.trim() || emoji, BLANK_BUTTON)
  .refine(
    ({ style, url, custom_id }) => (style === 5 ? url && !custom_id : custom_id && !url),
    rule('BUTTON_COMPONENT_STYLE_MISMATCH', 'A link button takes a url alone, and any other a custom id alone'),
  );

const REPEATED_VALUE = rule('COMPONENT_OPTION_VALUE_DUPLICATED', 'The specified option value is already used');
const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: z.string().max(100).nullish(),
  emoji: emoji.nullish(),
  default: flag,
});

export function options(min: number, max: number): z.ZodArray<typeof option> {
  return z
    .array(option)
    .min(min)
    .max(max)
    .refine((list) => allDiffer(list.map(({ value }) => value)), REPEATED_VALUE);
}

const selectFields = {
  id: numericId,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: between(0, 25).nullish(),
  max_values: between(1, 25).nullish(),
  disabled: flag,
  required: flag,
};
const BAD_RANGE = rule('COMPONENT_VALUES_OUT_OF_RANGE', 'The options and defaults must fit min_values and max_values');

export const stringSelect = z
  .object({ type: z.literal(3), ...selectFields, options: options(1, 25) })
  .refine((select) => {
    const max = select.max_values ?? 1;
    const chosen = select.options.filter((each) => each.default).length;
    return (select.min_values ?? 1) <= max && max <= select.options.length && chosen <= max;
  }, BAD_RANGE);

const DEFAULT_TYPES = { 5: ['user'], 6: ['role'], 7: ['user', 'role'], 8: ['channel'] };

/** User (5), role (6), mentionable (7) and channel (8) menus, which the client fills in. */
export const entitySelect = z
  .object({
    type: z.literal([5, 6, 7, 8]),
    ...selectFields,
    channel_types: z.array(z.number().int()).nullish(),
    default_values: z.array(z.object({ id: snowflake, type: z.enum(['user', 'role', 'channel']) })).nullish(),
  })
  .refine((select) => {
    const [min, max, chosen] = [select.min_values ?? 1, select.max_values ?? 1, select.default_values?.length ?? 0];
    return min <= max && chosen <= max && (chosen === 0 || chosen >= min);
  }, BAD_RANGE)
  .refine(
    (select) => (select.default_values ?? []).every(({ type }) => DEFAULT_TYPES[select.type].includes(type)),
    rule('COMPONENT_DEFAULT_VALUE_TYPE_INVALID', 'A default must be of a kind that the menu lists'),
  );

const TOO_WIDE = rule('COMPONENT_LAYOUT_WIDTH_EXCEEDED', 'A row holds up to five buttons or one menu');
const control = z.discriminatedUnion('type', [button, stringSelect, entitySelect]);
const row = z
  .object({ ...ofType(1), components: z.array(control).min(1).max(5) })
  .refine(({ components }) => components.length === 1 || components.every(({ type }) => type === 2), TOO_WIDE);

const content = text(1, 4000).refine((value) => value.trim(), rule('BASE_TYPE_REQUIRED', 'The text is blank'));
export const textDisplay = z.object({ ...ofType(10), content });

const media = z.object({ url: text(0, 2048).regex(/^(https?|attachment):\/\/./) });
const picture = z.object({ media, description: text(1, 1024).nullish(), spoiler: flag });
const thumbnail = picture.extend(ofType(11));
const gallery = z.object({ ...ofType(12), items: z.array(picture).min(1).max(10) });
const file = z.object({
  ...ofType(13),
  file: z.object({ url: z.string().startsWith('attachment://') }),
  spoiler: flag,
});
const separator = z.object({ ...ofType(14), divider: flag, spacing: between(1, 2).nullish() });
const accessory = z.discriminatedUnion('type', [button, thumbnail]);
const section = z.object({ ...ofType(9), components: z.array(textDisplay).min(1).max(3), accessory });
const blocks = [row, section, textDisplay, gallery, file, separator] as const;
const container = z.object({
  ...ofType(17),
  accent_color: between(0, 0xffffff).nullish(),
  spoiler: flag,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const topComponent = z.discriminatedUnion('type', [...blocks, container]);

export type TopComponent = z.infer<typeof topComponent>;
export type Button = z.infer<typeof button>;
export type Option = z.infer<typeof option>;
export type Select = z.infer<typeof stringSelect> | z.infer<typeof entitySelect>;
export type Media = z.infer<typeof media>;
export type Picture = z.infer<typeof picture>;
export type Control = z.infer<typeof control>;
export type Component = TopComponent | Control | z.infer<typeof thumbnail>;

export interface Placed<Part> {
  component: Part;
  path: Path;
}

/** Every component, parents first, in reading order. */
export function flatten(components: readonly Component[], at: Path = ['components']): Placed<Component>[] {
  return components.flatMap((component, index) => {
    const path = [...at, index];
    return [
      { component, path },
      ...('components' in component ? flatten(component.components, [...path, 'components']) : []),
      ...('accessory' in component ? [{ component: component.accessory, path: [...path, 'accessory'] }] : []),
    ];
  });
}

/** `change` must keep each component's type. */
export function mapComponents<Part extends Component>(parts: Part[], change: (part: Component) => Component): Part[] {
  return parts.map((part: Component) => ({
    ...change(part),
    ...('components' in part && { components: mapComponents<Component>(part.components, change) }),
    ...('accessory' in part && { accessory: change(part.accessory) }),
  })) as Part[];
}

export function textsOf(components: readonly Component[]): string[] {
  return flatten(components).flatMap(({ component }) => (component.type === 10 ? [component.content] : []));
}

export function controlsOf(components: readonly Component[]): Control[] {
  const parts = flatten(components).map(({ component }) => component);
  return parts.filter((part) => part.type === 2 || 'custom_id' in part);
}

/** A button's label, or its emoji if it has none; a menu's placeholder. */
export function labelOf(control: Control): string {
  return (control.type === 2 ? control.label || control.emoji?.name : control.placeholder) ?? '';
}

export function picturesOf(component: Component): Picture[] {
  if (component.type === 11) return [component];
  if (component.type === 13) return [{ media: component.file }];
  return component.type === 12 ? component.items : [];
}
