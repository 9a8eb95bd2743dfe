import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { LONGEST_REMARK } from '../../game/crew/companions.js';
import { LOCKDOWN } from '../../text/lockdown.js';
import type { ControlCall } from '../interactions/call.js';
import type { Wish } from './intents.js';

const FIELD = 'words';

/** The button's own id comes back with the modal, so the submission is checked like any other press. */
export function lastWordsModal(customId: string): APIModalInteractionResponseCallbackData {
  return {
    custom_id: customId,
    title: LOCKDOWN.labels.modalTitle,
    components: [
      {
        type: ComponentType.Label,
        label: LOCKDOWN.labels.modalField,
        component: {
          type: ComponentType.TextInput,
          custom_id: FIELD,
          style: TextInputStyle.Short,
          max_length: LONGEST_REMARK,
        },
      },
    ],
  };
}

export function writtenLastWords(call: ControlCall): Wish | undefined {
  const field = call.isModalSubmit() ? call.fields.fields.get(FIELD) : undefined;
  return field?.type === ComponentType.TextInput ? { action: { kind: 'last-words', text: field.value } } : undefined;
}
