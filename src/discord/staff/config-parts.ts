import { hash } from 'node:crypto';
import { ChannelType, ComponentType, type Guild, SelectMenuDefaultValueType } from 'discord.js';
import type { UploadOutcome } from '../../packs/uploads.js';
import type { Change } from '../../servers/amendments.js';
import type { HouseRules } from '../../servers/house-rules.js';
import type { Text } from '../../text/messages.js';
import { button, type Control } from '../panel/layout.js';

const { GuildText, GuildVoice, GuildAnnouncement, GuildStageVoice, GuildForum } = ChannelType;
const FOR_HUNTS = [GuildText, GuildVoice, GuildAnnouncement, GuildStageVoice, GuildForum];

export interface ConfigView {
  t: Text;
  rules: HouseRules;
  guild: Guild;
  now: number;
  /** The channel or member that is chosen, or the page that is open. */
  detail?: string;
  /** What came of the last press. */
  notices: string[];
  upload?: UploadOutcome;
  hasChannel(channelId: string): boolean;
}

/** What can be saved of what was entered, and what to say of the rest. */
export interface Outcome {
  change?: Change;
  notices?: string[];
}

export const warning = (reason: string): string => `⚠️ ${reason}`;
export const refusal = (reason: string): Outcome => ({ notices: [warning(reason)] });
export const id = (...details: (string | number)[]): string => ['config', ...details].join(':');
export const back = (t: Text): Control => button(id('home'), t.plain('label-back'));

/** In a control's id, it tells later whether something is still as it was shown. */
export const fingerprint = (text: string): string => hash('sha1', text).slice(0, 10);

export function channelMenu(
  name: string,
  placeholder: string,
  chosen: string[],
  { least = 1, most = 1, types = FOR_HUNTS } = {},
): Control {
  const defaults = chosen.map((channelId) => ({ id: channelId, type: SelectMenuDefaultValueType.Channel }) as const);
  return {
    type: ComponentType.ChannelSelect,
    custom_id: id(name),
    placeholder,
    channel_types: types,
    // An empty list would be fewer than `min_values`.
    default_values: defaults.length > 0 ? defaults : undefined,
    min_values: least,
    max_values: most,
  };
}

export function roleMenu({ guild }: ConfigView, name: string, placeholder: string, chosen?: string): Control {
  const exists = chosen !== undefined && guild.roles.cache.has(chosen);
  const default_values = exists ? [{ id: chosen, type: SelectMenuDefaultValueType.Role } as const] : undefined;
  return { type: ComponentType.RoleSelect, custom_id: id(name), placeholder, default_values };
}
