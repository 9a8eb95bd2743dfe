import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { ValueOption } from '../checks/command.js';
import { OPTION_KINDS } from '../checks/lookups.js';
import { may, statedPermissions } from '../world/permissions.js';
import type { ChannelState, Command, GuildState, MemberState } from '../world/state.js';
import type { World } from '../world/world.js';
import { listed, refuse } from './client-refusal.js';
import type { Resolved, Value } from './sender.js';

/** One line of the client's command picker: a command, or one of its subcommands. */
export interface Slash {
  /** Such as `shop buy`. */
  name: string;
  description: string;
  options: ValueOption[];
  command: Command;
}

export type Values = Record<string, Value | undefined>;
type Branch = { name: string; description: string; options?: Command['options'] };

function linesOf(command: Command, { name, description, options }: Branch, above = ''): Slash[] {
  const branches = (options ?? []).filter((option) => option.type === 1 || option.type === 2);
  if (branches.length > 0) return branches.flatMap((branch) => linesOf(command, branch, `${above}${name} `));
  return [{ name: above + name, description, options: (options ?? []) as ValueOption[], command }];
}

export function registeredSlashes(world: World, guild: GuildState): Slash[] {
  if (guild.status === 'removed') return [];
  const inServers = (places?: number[] | null): boolean => places?.includes(0) ?? true;
  return ['global', guild.id]
    .flatMap((scope) => world.commands.get(scope) ?? [])
    .filter(({ type, contexts, integration_types }) => type === 1 && [contexts, integration_types].every(inServers))
    .flatMap((command) => linesOf(command, command));
}

export function mayRun(member: MemberState, channel: ChannelState, { command }: Slash): boolean {
  const held = statedPermissions(member, channel);
  if (held & PermissionFlagsBits.Administrator) return true;
  if (!may(member, channel, 'ViewChannel', 'UseApplicationCommands')) return false;
  const override = member.guild.commandOverrides.get(`${command.name}:${member.user.id}`);
  const wanted = command.default_member_permissions;
  return override ?? (!wanted || (wanted !== '0' && (held & BigInt(wanted)) === BigInt(wanted)));
}

export function findSlash(world: World, guild: GuildState, typed: string): Slash {
  const slashes = registeredSlashes(world, guild);
  const name = typed.replace(/^\//, '');
  const slash = slashes.find((each) => each.name === name);
  return slash ?? refuse(`/${name} is not registered. These are: ${listed(slashes.map((each) => each.name))}.`);
}

function within(amount: number, min: number | null | undefined, max: number | null | undefined, what: string): void {
  if (amount < (min ?? -Infinity)) refuse(`${what} must be at least ${min}.`);
  if (amount > (max ?? Infinity)) refuse(`${what} must be at most ${max}.`);
}

export function checkedValue(option: ValueOption, value: Value, resolved: Resolved): Value {
  const { type, name, choices } = option;
  const kinds = OPTION_KINDS[type];
  if (kinds) return resolved.entity(value, kinds, option.channel_types);
  if (type === 11) return resolved.upload(value);
  if (choices?.length) {
    const choice = choices.find((each) => each.value === value) ?? choices.find((each) => each.name === value);
    return choice?.value ?? refuse(`${name} must be one of ${listed(choices.map((each) => each.name))}.`);
  }
  if (type === 5) return typeof value === 'boolean' ? value : refuse(`${name} must be true or false.`);
  if (type === 3) {
    if (typeof value !== 'string') refuse(`${name} must be text.`);
    within(value.length, option.min_length ?? 1, option.max_length ?? 6000, `The length of ${name}`);
    return value;
  }
  if (typeof value !== 'number' || !(type === 4 ? Number.isSafeInteger(value) : Number.isFinite(value))) {
    refuse(`${name} must be a ${type === 4 ? 'whole ' : ''}number.`);
  }
  within(value, option.min_value, option.max_value, name);
  return value;
}

export function checkNames(slash: Slash, given: string[]): void {
  const names = slash.options.map(({ name }) => name);
  const stray = given.find((name) => !names.includes(name));
  if (stray) refuse(`/${slash.name} has no option "${stray}". It has: ${listed(names)}.`);
}

/** While an option is `focused`, the others may still be missing. */
export function enteredOptions(slash: Slash, values: Values, resolved: Resolved, focused?: string): object[] {
  checkNames(slash, Object.keys(values).concat(focused ?? []));
  return slash.options.flatMap((option): object[] => {
    const { name, type } = option;
    const value = values[name];
    if (focused === name) {
      if (!option.autocomplete) refuse(`${name} has no autocomplete.`);
      return [{ name, type, value: String(value ?? ''), focused: true }];
    }
    if (value === undefined) return option.required && focused === undefined ? refuse(`${name} is required.`) : [];
    return [{ name, type, value: checkedValue(option, value, resolved) }];
  });
}

/** The `data` of a command or autocomplete interaction. */
export function commandData(slash: Slash, entered: object[], resolved: Resolved): object {
  let options = entered;
  const [, ...branches] = slash.name.split(' ');
  for (const [depth, name] of branches.reverse().entries()) options = [{ name, type: depth + 1, options }];
  const { id, name, guild_id } = slash.command;
  return { id, name, guild_id, type: 1, options: options.length > 0 ? options : undefined, resolved: resolved.payload };
}
