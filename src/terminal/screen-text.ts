import { ButtonStyle } from 'discord-api-types/v10';
import { parseControlId } from '../discord/panel/control-id.js';
import { formFor } from '../discord/panel/intents.js';
import { bodyOf, type Layout } from '../discord/panel/layout.js';
import { type Component, type Control, controlsOf, flatten, labelOf } from '../practice/checks/components.js';
import { clockTime } from '../text/format.js';

const MARKUP = /\\(.)|<t:(\d+):R>|<@(\d+)>|^(?:#{1,3}|-#) |[*`\u200b]|\|\||\b_|_\b/gm;
const COLOURED: Record<number, string> = {
  [ButtonStyle.Primary]: ' (blue)',
  [ButtonStyle.Success]: ' (green)',
  [ButtonStyle.Danger]: ' (red)',
};

export interface Named {
  label: string;
  emoji?: { name?: string | null } | null;
}

function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return seconds < 100 ? `in ${seconds} s` : `in ${clockTime(seconds * 1000)}`;
}

/** Markdown as it reads. `now` is in epoch milliseconds. */
export function unmarked(markdown: string, now: number): string {
  return markdown.replace(MARKUP, (_, escaped?: string, seconds?: string, member?: string) => {
    if (seconds) return timeLeft(Number(seconds) * 1000 - now);
    return member ? `@seat${member}` : (escaped ?? '');
  });
}

function componentsOf(layout: Layout): Component[] {
  return bodyOf(layout, 'picture').components as Component[];
}

export function controlsOn(layout: Layout): Control[] {
  return controlsOf(componentsOf(layout));
}

/** The lines of Markdown, with no picture or control. */
export function linesOn(layout: Layout): string[] {
  return layout.parts.flatMap((part) => (typeof part === 'string' ? part.split('\n') : []));
}

export function nameOf({ label, emoji }: Named): string {
  return emoji?.name && emoji.name !== label ? `${emoji.name} ${label}` : label;
}

/** How many characters its form takes, if it opens one. */
export function formLength({ custom_id }: Control): number | undefined {
  return formFor(parseControlId(custom_id ?? '')?.intent ?? '')?.longest;
}

function controlText(control: Control): string {
  const label = labelOf(control);
  if (control.type === 2) {
    const state = control.disabled ? ' (disabled)' : (COLOURED[control.style] ?? '');
    return `[${nameOf({ ...control, label })}${formLength(control) ? ' = TEXT' : ''}]${state}`;
  }
  if (control.disabled || control.type !== 3) return `<${label}> (disabled)`;
  const options = control.options.map(
    (option) => `${option.default ? '✓ ' : ''}${nameOf(option)}${option.description ? ` (${option.description})` : ''}`,
  );
  const [least, most] = [control.min_values ?? 1, control.max_values ?? 1];
  return `<${label}>${most > 1 ? ` ${least === most ? most : 'any'} of:` : ''} ${options.join(' | ')}`;
}

/** A line for each row of buttons, each menu and each picture. */
export function screenText(layout: Layout, now: number): string {
  const lines = flatten(componentsOf(layout)).flatMap(({ component }) => {
    if (component.type === 10) return unmarked(component.content, now);
    if (component.type === 12) return component.items.map(({ description }) => `(Picture: ${description})`);
    if (component.type === 9 && component.accessory.type === 2) return controlText(component.accessory);
    return component.type === 1 ? component.components.map(controlText).join(' ') : [];
  });
  return lines.join('\n');
}
