import {
  type APIApplicationCommandOption,
  type APIApplicationCommandStringOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type APIApplicationCommandBasicOption as BasicOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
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
  definition: Definition;
  run(context: Context<CommandCall>): Promise<void>;
  suggest?(typing: AutocompleteInteraction<'cached'>, services: Services, t: Text): Promise<Choice[]>;
  /** Takes the buttons, menus and modals whose ids start with the command's name and a colon. */
  control?(context: Context<ControlCall>): Promise<void>;
}

type Description = Extract<MessageId, `command-${string}`>;
type OptionRules = { required?: boolean; max_length?: number } & ({ autocomplete?: true } | { choices: Choice[] });

/** Commands are registered once for everyone, in English. */
export const english = textFor().plain;

export function serverCommand(name: Named<'command'>, options: APIApplicationCommandOption[] = []): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description: english(`command-${name}`),
    options,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

export function subcommand(name: string, about: Description, options: BasicOption[] = []): APIApplicationCommandOption {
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
