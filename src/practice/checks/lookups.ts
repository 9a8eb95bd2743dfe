// The page bundles this file too, so it imports only types.
import type { Option, Select } from './components.js';

export type EntityKind = 'user' | 'role' | 'channel';
type KindsByType<Type extends number = number> = Record<Type, EntityKind[]>;

/** What a command's option takes, by the option's type. */
export const OPTION_KINDS: KindsByType = { 6: ['user'], 7: ['channel'], 8: ['role'], 9: ['user', 'role'] };

/** What a menu lists, by the component's type. */
export const MENU_KINDS: KindsByType<5 | 6 | 7 | 8> = { 5: ['user'], 6: ['role'], 7: ['user', 'role'], 8: ['channel'] };

/** What a menu or a group of options has chosen to begin with. */
export function defaultsOf(input: Select | { options: Option[] }): string[] {
  if ('options' in input) return input.options.filter((option) => option.default).map(({ value }) => value);
  return (input.default_values ?? []).map(({ id }) => id);
}

/** Of two files with one name, the newer is meant. */
export function referencedFile<File extends { name: string }>(url: string, files: readonly File[]): File | undefined {
  return files.findLast(({ name }) => url === `attachment://${name}`);
}
