import type {
  APIButtonComponentWithCustomId,
  APIComponentInContainer,
  APIComponentInMessageActionRow,
  APIStringSelectComponent as SelectMenu,
} from 'discord.js';
// Not from discord.js, which would double the time that a pack's check takes to start.
import { ButtonStyle, ComponentType, MessageFlags, SeparatorSpacingSize } from 'discord-api-types/v10';
import { altText, type PictureSpec } from '../../pictures/picture.js';
import { shorten } from '../../text/format.js';

export const TEXT_LIMIT = 4000;
const MENU_OPTIONS = 25;

export const COLOURS = {
  phosphor: 0x39ff88,
  dim: 0x2b3a33,
  red: 0xe5484d,
  yellow: 0xf5d90a,
  orange: 0xff8b3d,
  spirit: 0x9fb8c9,
} as const;

/** A line of Markdown, a row of controls, a picture, a file or a gap. Anything falsy is left out. */
export type Part = string | Control[] | PicturePart | { file: string } | typeof GAP | false | undefined;
export const GAP = { gap: true } as const;
export type Control = APIComponentInMessageActionRow | false | undefined;

export interface PicturePart {
  picture: PictureSpec;
  /** Shown in its place when there is no picture. */
  instead?: string;
}

/** One message, before it is known whether its picture can be sent. */
export interface Layout {
  accent?: number;
  spoiler?: boolean;
  parts: Part[];
}

export interface MessageBody {
  flags: number;
  components: object[];
  allowed_mentions: { parse: [] };
}

export interface ButtonLook {
  emoji?: string;
  style?: 'primary' | 'success' | 'danger' | false;
  disabled?: boolean;
}

const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

export function button(id: string, label: string, look: ButtonLook = {}): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: shorten(label, 80),
    style: look.style ? STYLES[look.style] : ButtonStyle.Secondary,
    emoji: look.emoji ? { name: look.emoji } : undefined,
    disabled: look.disabled || undefined,
  };
}

export interface MenuOption {
  value: string;
  label: string;
  description?: string;
  emoji?: string;
  chosen?: boolean;
}

/** Never disabled: one that is disabled while it is open sticks in Discord's client. With no options, there is none. */
export function menu(id: string, placeholder: string, options: MenuOption[]): SelectMenu | undefined {
  if (options.length === 0) return undefined;
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: shorten(placeholder, 150),
    options: options.slice(0, MENU_OPTIONS).map(({ value, label, description, emoji, chosen }: MenuOption) => ({
      value,
      label: shorten(label, 100),
      description: description ? shorten(description, 100) : undefined,
      emoji: emoji ? { name: emoji } : undefined,
      default: chosen || undefined,
    })),
  };
}

export function isPicture(part: Part): part is PicturePart {
  return typeof part === 'object' && 'picture' in part;
}

export function pictureOf({ parts }: Layout): PictureSpec | undefined {
  return parts.find(isPicture)?.picture;
}

function blockFor(part: Exclude<Part, string | false | undefined>, pictureName = ''): APIComponentInContainer[] {
  if (Array.isArray(part)) {
    const components = part.filter((control) => typeof control === 'object');
    return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
  }
  if ('gap' in part) return [{ type: ComponentType.Separator, spacing: SeparatorSpacingSize.Large }];
  if ('file' in part) return [{ type: ComponentType.File, file: { url: `attachment://${part.file}` } }];
  const item = { media: { url: `attachment://${pictureName}` }, description: altText(part.picture) };
  return [{ type: ComponentType.MediaGallery, items: [item] }];
}

/** Screens are written to fit. Should a pack's text overflow one anyway, its longest line gives way. */
function fitText(parts: Part[]): Part[] {
  const lines = parts.filter((part) => typeof part === 'string');
  const excess = lines.reduce((sum, line) => sum + line.length + 1, 0) - TEXT_LIMIT;
  if (excess <= 0) return parts;
  const longest = lines.reduce((one, other) => (other.length > one.length ? other : one));
  const cut = shorten(longest, Math.max(Math.floor(longest.length / 2), longest.length - excess));
  return fitText(parts.map((part) => (part === longest ? cut : part)));
}

/** Without the name of an uploaded picture, the message says the same in text. Nothing in it ever pings. */
export function bodyOf({ accent, spoiler, parts }: Layout, pictureName?: string): MessageBody {
  const blocks: APIComponentInContainer[] = [];
  for (const part of fitText(parts.map((each) => (isPicture(each) && !pictureName ? each.instead : each)))) {
    if (!part) continue;
    const last = blocks.at(-1);
    if (typeof part !== 'string') blocks.push(...blockFor(part, pictureName));
    else if (last?.type === ComponentType.TextDisplay) last.content += `\n${part}`;
    else blocks.push({ type: ComponentType.TextDisplay, content: part });
  }
  const container = { type: ComponentType.Container, accent_color: accent, spoiler, components: blocks };
  return { flags: MessageFlags.IsComponentsV2, components: [container], allowed_mentions: { parse: [] } };
}

/** Where the controls at the foot of a screen begin. */
export function footOf(parts: unknown[]): number {
  return parts.findLastIndex((part) => part && !Array.isArray(part)) + 1;
}

/** A phone shows the foot of a long message, so that is where anything that must be seen goes. */
export function besideControls(layout: Layout, line: string): Layout {
  return { ...layout, parts: layout.parts.toSpliced(footOf(layout.parts), 0, line) };
}

export function card(accent: number, parts: Part[]): Layout {
  return { accent, parts };
}

export function note(text: string): Layout {
  return { parts: [text] };
}
