import { type AutocompleteInteraction, type Interaction, InteractionResponseType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { LiveStoreDown } from '../../hunts/store-down.js';
import { orNothing } from '../../system/or-nothing.js';
import { textFor } from '../../text/messages.js';
import { HUNT_CONTROL } from '../panel/control-id.js';
import { Answer, isUnanswerable } from './answer.js';
import type { Command } from './command.js';
import { pressHuntControl } from './hunt-controls.js';
import type { Services } from './services.js';

const MOST_SUGGESTIONS = 25;
const SUGGEST_WITHIN_MS = 2000;

function kindOf(interaction: Interaction): string {
  if (interaction.isAutocomplete()) return 'autocomplete';
  if (interaction.isCommand()) return 'command';
  return interaction.isModalSubmit() ? 'modal' : 'control';
}

/** Sends each interaction to its handler, and sees that it is answered whatever happens there. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #services: Services;
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });
  readonly #inFlight = new Set<Promise<void>>();

  constructor(commands: Command[], services: Services) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#services = services;
  }

  route(interaction: Interaction): void {
    // The gateway can deliver an event twice around a resume.
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    this.#services.telemetry.emit('interaction', kindOf(interaction));
    const handling = this.#handle(interaction)
      .catch((error: unknown) => this.#services.log.warn({ err: error }, 'An interaction could not be answered'))
      .finally(() => this.#inFlight.delete(handling));
    this.#inFlight.add(handling);
  }

  async drain(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  async #handle(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    const { tokens, clock, log } = this.#services;
    const answer = new Answer(interaction, tokens, clock);
    if (!interaction.inCachedGuild())
      return answer.tell(interaction.inGuild() ? answer.t('trouble-failed') : answer.t('trouble-servers-only'));
    try {
      if (!this.#services.limits.admitsPress(interaction.guildId, interaction.user.id))
        return await answer.tell(answer.t('trouble-too-fast'));
      return await this.#dispatch(interaction, answer);
    } catch (error) {
      if (isUnanswerable(error)) throw error;
      if (error instanceof LiveStoreDown) {
        log.warn({ err: error.cause }, error.message);
        return answer.tell(answer.t('trouble-unavailable'));
      }
      log.error({ err: error }, 'An interaction failed');
      return answer.tell(answer.t('trouble-failed'));
    }
  }

  #dispatch(call: Exclude<Interaction<'cached'>, AutocompleteInteraction>, answer: Answer): Promise<void> {
    const services = this.#services;
    services.displays.noteAccess(call);
    if (call.isCommand()) {
      const command = this.#commands.get(call.commandName);
      if (command && call.isChatInputCommand()) return command.run({ call, answer, services });
      return answer.tell(answer.t('trouble-unknown-command'));
    }
    const [owner = ''] = call.customId.split(':');
    if (owner === HUNT_CONTROL) return pressHuntControl({ call, answer, services });
    const handled = this.#commands.get(owner)?.control?.({ call, answer, services });
    return handled ?? answer.tell(answer.t('trouble-unknown-control'));
  }

  /** Suggestions cannot be deferred, so slow ones are answered with none. */
  async #suggest(typing: AutocompleteInteraction): Promise<void> {
    const { tokens } = this.#services;
    const interaction = { id: typing.id, token: typing.token, arrivedAt: performance.now() };
    const command = this.#commands.get(typing.commandName);
    const choices = await orNothing(this.#services, SUGGEST_WITHIN_MS, async () =>
      typing.inCachedGuild() ? command?.suggest?.(typing, this.#services, textFor(typing.locale)) : [],
    );
    const body = { choices: choices?.slice(0, MOST_SUGGESTIONS) ?? [] };
    await tokens.respond(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, { body });
  }
}
