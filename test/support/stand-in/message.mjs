import { controlsOf, flatten, labelOf, picturesOf, textsOf } from '../../../dist/src/practice/checks/components.js';
import { referencedFile } from '../../../dist/src/practice/checks/lookups.js';
import { embedTexts } from '../../../dist/src/practice/checks/message.js';
import { listed, refuse } from '../../../dist/src/practice/driver/client-refusal.js';
import { matches } from '../../../dist/src/practice/driver/inputs.js';
import { deleteMessage, exists, isLoading } from '../../../dist/src/practice/world/messages.js';
import { messagePayload } from '../../../dist/src/practice/world/payloads.js';

/** A locator is a label, a placeholder or a custom id in full, or a pattern for the label. */
function locate(controls, locator, noun) {
  return (
    controls.find(({ label, customId }) => matches(locator, label, customId)) ??
    refuse(`The message has no ${noun} ${String(locator)}. It has: ${listed(controls.map(({ label }) => label))}.`)
  );
}

/** A live view of a message: every read gives it as it is now. What a read returns never changes. */
export class Message {
  #world;

  constructor(world, state) {
    this.#world = world;
    this.state = state;
  }

  get id() {
    return this.state.id;
  }

  get channelId() {
    return this.state.channel.id;
  }

  get private() {
    return this.state.onlyFor !== undefined;
  }

  get deleted() {
    return !exists(this.state);
  }

  /** The placeholder of a deferred reply. */
  get loading() {
    return isLoading(this.state);
  }

  get edits() {
    return this.state.edits;
  }

  /** The Markdown of the content, embeds and text displays, in reading order. */
  get text() {
    const { content, embeds, components } = this.state;
    return [content, ...embeds.flatMap(embedTexts), ...textsOf(components)].filter(Boolean).join('\n');
  }

  /** A link's `customId` is empty. */
  get controls() {
    return controlsOf(this.state.components).map((component) => ({
      customId: component.custom_id ?? '',
      disabled: component.disabled ?? false,
      label: labelOf(component),
      ...(component.type === 2 ? { kind: 'button' } : { kind: 'menu', options: component.options ?? [] }),
      component,
    }));
  }

  get buttons() {
    return this.controls.filter((control) => control.kind === 'button');
  }

  get menus() {
    return this.controls.filter((control) => control.kind === 'menu');
  }

  /** Every file, shown or not. `description` is the alt text of the component that shows it, if it has one. */
  get attachments() {
    const { attachments, components } = this.state;
    const pictures = flatten(components).flatMap(({ component }) => picturesOf(component));
    return attachments.map((file) => {
      const picture = pictures.find(({ media }) => referencedFile(media.url, attachments) === file);
      return { ...file, description: picture?.description ?? file.description };
    });
  }

  /** As the API would return it. */
  get payload() {
    return messagePayload(this.#world, this.state);
  }

  /** Whether it has such a button or menu, enabled. */
  offers(locator) {
    return this.controls.some(({ label, customId, disabled }) => !disabled && matches(locator, label, customId));
  }

  button(locator) {
    return locate(this.buttons, locator, 'button');
  }

  menu(locator) {
    return locate(this.menus, locator, 'menu');
  }

  /** As a moderator would. */
  delete() {
    deleteMessage(this.#world, this.state);
  }
}
