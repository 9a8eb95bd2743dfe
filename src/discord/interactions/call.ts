import type { ChatInputCommandInteraction, MessageComponentInteraction, ModalSubmitInteraction } from 'discord.js';

export type CommandCall = ChatInputCommandInteraction<'cached'>;
export type ControlCall = MessageComponentInteraction<'cached'> | ModalSubmitInteraction<'cached'>;
export type Call = CommandCall | ControlCall;

/** The parts of a control's id after the command's name, then whatever was picked. */
export function detailsOf(call: ControlCall): string[] {
  return [...call.customId.split(':').slice(1), ...(call.isAnySelectMenu() ? call.values : [])];
}
