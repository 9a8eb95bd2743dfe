import {
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  SlashCommandBuilder,
} from 'discord.js';
import type { Answer } from './answer.js';
import type { CommandCall, ControlCall } from './call.js';
import type { Services } from './services.js';

export interface Suggestion {
  name: string;
  value: string;
}

export interface Command {
  definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(call: CommandCall, answer: Answer, services: Services): Promise<void>;
  suggest?(typing: AutocompleteInteraction<'cached'>, services: Services): Promise<Suggestion[]>;
  /** Takes the buttons, menus and modals whose ids start with the command's name and a colon. */
  control?(call: ControlCall, answer: Answer, services: Services): Promise<void>;
}

export function serverCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

interface Named {
  id: string;
  name: string;
}

export function suggestNames(entries: Named[], typed: string): Suggestion[] {
  const wanted = typed.trim().toLowerCase();
  return entries.filter(({ name }) => name.toLowerCase().includes(wanted)).map(({ id, name }) => ({ name, value: id }));
}

/** A suggestion sends the id, but a member may also type a name, or the start of one, and never pick it. */
export function findNamed<Entry extends Named>(entries: Entry[], typed: string): Entry | undefined {
  const wanted = typed.trim().toLowerCase();
  const starting = entries.filter(({ name }) => name.toLowerCase().startsWith(wanted));
  const exact = entries.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  return exact ?? (starting.length === 1 ? starting[0] : undefined);
}
