import { z } from 'zod';
import { allDiffer, between, flag, rule, text } from './form.js';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), rule('APPLICATION_COMMAND_INVALID_NAME', 'Names are lower case'));
const named = { name, description: text(1, 100) };

const choice = z.object({ name: text(1, 100), value: z.union([z.string().max(100), z.number()]) });
export const choices = z.array(choice).max(25);

function fitsType(type: number, value: string | number): boolean {
  if (type === 4) return Number.isInteger(value);
  return type === 3 ? typeof value === 'string' : type === 10 && typeof value === 'number';
}

const BAD_CHOICE = rule('APPLICATION_COMMAND_CHOICES_INVALID', "A choice does not have its option's type");
const valueOption = z
  .object({
    type: z.literal([3, 4, 5, 6, 7, 8, 9, 10, 11]),
    ...named,
    required: flag,
    autocomplete: flag,
    choices: choices.nullish(),
    channel_types: z.array(z.number().int()).nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: between(0, 6000).nullish(),
    max_length: between(1, 6000).nullish(),
    options: z.array(z.never()).nullish(),
  })
  .refine(
    (option) => !option.autocomplete || (!option.choices?.length && [3, 4, 10].includes(option.type)),
    rule('APPLICATION_COMMAND_AUTOCOMPLETE_INVALID', 'Autocomplete is for text and numbers without choices'),
  )
  .refine((option) => (option.choices ?? []).every(({ value }) => fitsType(option.type, value)), BAD_CHOICE);

type Listed = { type: number; name: string; required?: boolean | null };
type OptionList<Option extends z.ZodType> = z.ZodOptional<z.ZodNullable<z.ZodArray<Option>>>;

const REPEATED_OPTION = rule('APPLICATION_COMMAND_OPTIONS_NAME_DUPLICATED', 'Option names must differ');
const REQUIRED_FIRST = 'Required options must be placed before non-required options';
const BAD_ORDER = rule('APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID', REQUIRED_FIRST);
const BAD_MIX = rule(
  'APPLICATION_COMMAND_OPTIONS_TYPE_INVALID',
  'Subcommands and groups cannot sit beside other options',
);

const requiredComeFirst = (list: Listed[]): boolean =>
  list.every((each, index) => !each.required || index === 0 || list[index - 1]?.required);

function optionList<Option extends z.ZodType<Listed>>(option: Option): OptionList<Option> {
  return z
    .array(option)
    .max(25)
    .refine((list) => allDiffer(list.map((each) => each.name)), REPEATED_OPTION)
    .refine(requiredComeFirst, BAD_ORDER)
    .refine((list) => new Set(list.map(({ type }) => type <= 2)).size <= 1, BAD_MIX)
    .nullish();
}

const subcommand = z.object({ type: z.literal(1), ...named, options: optionList(valueOption) });
const group = z.object({ type: z.literal(2), ...named, options: optionList(subcommand) });

interface Sized {
  name: string;
  description?: string | null;
  value?: string | number;
  options?: Sized[] | null;
  choices?: Sized[] | null;
}

function sizeOf(part: Sized): number {
  const own = `${part.name}${part.description ?? ''}${part.value ?? ''}`.length;
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, child) => sum + sizeOf(child), own);
}

const BAD_NAME = rule('APPLICATION_COMMAND_INVALID_NAME', 'Command name is invalid');
const TOO_LARGE = rule('APPLICATION_COMMAND_TOO_LARGE', 'Command exceeds 8000 characters');
const permissionBits = z.union([z.string().regex(/^\d+$/), z.number().int().min(0).transform(String)]);

export const commandBody = z
  .object({
    type: between(1, 3)
      .nullish()
      .transform((type) => type ?? 1),
    name: text(1, 32),
    description: text(0, 100)
      .nullish()
      .transform((description) => description ?? ''),
    options: optionList(z.discriminatedUnion('type', [subcommand, group, valueOption])),
    default_member_permissions: permissionBits.nullish(),
    contexts: z.array(between(0, 2)).min(1).nullish(),
    integration_types: z.array(between(0, 1)).min(1).nullish(),
    nsfw: flag,
  })
  .refine((command) => command.type !== 1 || name.safeParse(command.name).success, BAD_NAME)
  .refine(
    (command) => (command.type === 1 ? command.description : !command.description && !command.options?.length),
    rule('APPLICATION_COMMAND_DESCRIPTION_INVALID', 'Slash commands need a description; menu commands take none'),
  )
  .refine((command) => sizeOf(command) <= 8000, TOO_LARGE);

const REPEATED_NAME = rule('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Application command names must be unique');
export const commandList = z
  .array(commandBody)
  .refine((list) => allDiffer(list.map((command) => `${command.type} ${command.name}`)), REPEATED_NAME);

export type CommandBody = z.infer<typeof commandBody>;
export type ValueOption = z.infer<typeof valueOption>;
export type Choice = z.infer<typeof choice>;
