import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandStringOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { type MessageId, type Named, type Text, textFor } from '../../text/messages.js';
import type { CommandCall, ControlCall } from './call.js';
import type { Context } from './context.js';
import type { Services } from './services.js';

export interface Choice {
  name: string;
  value: string;
}

export interface Command {
  definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: Context<CommandCall>): Promise<void>;
  suggest?(typing: AutocompleteInteraction<'cached'>, services: Services, t: Text): Promise<Choice[]>;
  /** Takes the buttons, menus and modals whose ids start with the command's name and a colon. */
  control?(context: Context<ControlCall>): Promise<void>;
}

type Description = Extract<MessageId, `command-${string}`>;
type OptionRules = { required?: boolean; max_length?: number } & ({ autocomplete?: true } | { choices: Choice[] });

/** Commands are registered once for everyone, in English. */
export const english = textFor().plain;

export function serverCommand(
  name: Named<'command'>,
  options: APIApplicationCommandOption[] = [],
): Command['definition'] {
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description: english(`command-${name}`),
    options,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

export function subcommand(
  name: string,
  about: Description,
  options: APIApplicationCommandBasicOption[] = [],
): APIApplicationCommandOption {
  return { type: ApplicationCommandOptionType.Subcommand, name, description: english(about), options };
}

export function textOption(name: string, about: Description, rules: OptionRules): APIApplicationCommandStringOption {
  return { type: ApplicationCommandOptionType.String, name, description: english(about), required: false, ...rules };
}

/** Has Discord keep a command for those with a permission, and keeps its controls for those whom Discord let in. */
export function restricted(permission: bigint, command: Command & Required<Pick<Command, 'control'>>): Command {
  const { name } = command.definition;
  return {
    ...command,
    definition: { ...command.definition, default_member_permissions: String(permission) },
    run(context): Promise<void> {
      context.services.grants.issue(context.call, name, permission);
      return command.run(context);
    },
    control(context): Promise<void> {
      const { call, answer, services } = context;
      if (services.grants.allows(call, name, permission)) return command.control(context);
      return answer.tell(answer.t('staff-lapsed', { command: name }));
    },
  };
}

interface Entry {
  id: string;
  name: string;
}

export function suggestNames(entries: Entry[], typed: string): Choice[] {
  const wanted = typed.trim().toLowerCase();
  return entries.filter(({ name }) => name.toLowerCase().includes(wanted)).map(({ id, name }) => ({ name, value: id }));
}

/** A suggestion sends the id, but a member may also type a name, or the start of one, and never pick it. */
export function findNamed(entries: Entry[], typed: string): Entry | undefined {
  const wanted = typed.trim().toLowerCase();
  const starting = entries.filter(({ name }) => name.toLowerCase().startsWith(wanted));
  const exact = entries.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  return exact ?? (starting.length === 1 ? starting[0] : undefined);
}
