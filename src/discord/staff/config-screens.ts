import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { LoggedChange } from '../../archive/settings.js';
import { OPTIONAL_MODES } from '../../features/index.js';
import type { UploadOutcome } from '../../packs/uploads.js';
import { channelList, cooldownName, difficultyName, mixAmount, onOff } from '../../servers/amendments.js';
import { customMix, type HouseRules, MOST_CHANNELS, TYPED_SETTINGS } from '../../servers/house-rules.js';
import { channelLink, countdown, md, mention, raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../panel/layout.js';
import { MENUS, placeMenu } from './config-menus.js';
import { pageOf, pager } from './paging.js';

const BARS_A_PAGE = 15;
const CHANGES_A_PAGE = 8;
const { GuildText, GuildVoice, GuildAnnouncement, GuildStageVoice, GuildForum } = ChannelType;
const TOGGLES = {
  drift: 'config-mix.drift',
  hints: 'config-mix.hints',
  veil: 'config-mix.veil',
  threads: 'change-threads',
  voice: 'change-voice',
  speak: 'change-speak',
} as const;

const EMOJI = {
  difficulty: '🎚️',
  places: '📍',
  mix: '🧪',
  modes: '🎭',
  channels: '💬',
  mood: '🕯️',
  cooldown: '⏳',
  pack: '📦',
  barred: '🚫',
};
export const SECTIONS = [
  'difficulty',
  'places',
  'mix',
  'modes',
  'channels',
  'mood',
  'cooldown',
  'pack',
  'barred',
] as const;
export type Section = (typeof SECTIONS)[number];

export interface ConfigView {
  t: Text;
  rules: HouseRules;
  /** The channel that is chosen, or the page that is open. */
  detail?: string;
  /** What came of the last press. */
  notices: string[];
  upload?: UploadOutcome;
  hasChannel(channelId: string): boolean;
  memberName(memberId: string): string | undefined;
}

const id = (...details: (string | number)[]): string => ['config', ...details].join(':');
const back = (t: Text): Control => button(id('home'), t.plain('label-back'));

/** Its id holds the value to set, so a second press from a stale panel does not undo the first. */
function toggle(t: Text, name: keyof typeof TOGGLES, on: boolean): Control {
  return button(id(name, Number(!on)), t.plain(TOGGLES[name], { state: onOff(t, on) }), { style: on && 'success' });
}

function menuRow(t: Text, rules: HouseRules, name: keyof typeof MENUS): Part {
  return [menu(id(name), t.plain(`config-menu.${name}`), MENUS[name].options(t, rules))];
}

function channelMenu(name: string, placeholder: string, chosen: string[], least: number, most: number): Control {
  const defaults = chosen.map((channelId) => ({ id: channelId, type: SelectMenuDefaultValueType.Channel }) as const);
  return {
    type: ComponentType.ChannelSelect,
    custom_id: id(name),
    placeholder,
    channel_types: [GuildText, GuildVoice, GuildAnnouncement, GuildStageVoice, GuildForum],
    // An empty list would be fewer than `min_values`.
    default_values: defaults.length > 0 ? defaults : undefined,
    min_values: least,
    max_values: most,
  };
}

function packStatus({ t, rules: { pack: name }, upload }: ConfigView): string {
  if (name === undefined) return t('config-pack.none');
  if (upload?.status !== 'loaded') return t('config-pack.broken', { name });
  const { ghosts, sites, cases } = upload.loaded.pack;
  return t('config-pack.in-use', { name, ghosts: ghosts.length, sites: sites.length, cases: cases.length });
}

const BODIES: Record<Section, (view: ConfigView) => Part[]> = {
  difficulty: ({ t, rules }) => [
    t('config-difficulty.label'),
    menuRow(t, rules, 'difficulty'),
    t('config-difficulty.choosers-label'),
    menuRow(t, rules, 'choosers'),
  ],

  places({ t, rules, detail, hasChannel }): Part[] {
    const chosen = detail && hasChannel(detail) ? [detail] : [];
    const places = Object.entries(rules.channelDifficulties);
    return [
      places.map(([id, own]) => md`${channelLink(id)}: **${difficultyName(t, own)}**`).join('\n') ||
        t('config-places.none'),
      [channelMenu('open:places', t.plain('config-places.channel-menu'), chosen, 1, 1)],
      ...chosen.flatMap((channelId): Part[] => {
        const options = placeMenu(channelId, hasChannel).options(t, rules);
        const label = t('config-places.label', { channel: channelLink(channelId) });
        return [label, [menu(id('place', channelId), t.plain('config-places.menu'), options)]];
      }),
    ];
  },

  mix({ t, rules }): Part[] {
    const mix = customMix(rules);
    const inUse = rules.difficulty === 'custom';
    return [
      t('config-mix.intro', { inUse }),
      ...TYPED_SETTINGS.map((setting) => `${t(`setting-${setting}`)}: **${mixAmount(t, setting, mix[setting])}**`),
      [button(id('ask-numbers'), t.plain('config-mix.edit'), { style: 'primary' })],
      t('config-mix.switches'),
      [toggle(t, 'drift', mix.drift), toggle(t, 'hints', mix.hints), toggle(t, 'veil', mix.veil)],
      menuRow(t, rules, 'crew'),
      menuRow(t, rules, 'copy'),
      [!inUse && button(id('use-mix'), t.plain('config-mix.use'))],
    ];
  },

  modes: ({ t, rules }) => [
    t('config-modes.intro'),
    ...OPTIONAL_MODES.flatMap(({ id: mode }): Part[] => {
      const on = !rules.modesOff.includes(mode);
      const label = t.plain('change-mode', { mode: t(`mode-${mode}`), state: onOff(t, on) });
      return [t.find(`mode-${mode}.lobby`), [button(id('mode', Number(!on), mode), label, { style: on && 'success' })]];
    }),
  ],

  channels: ({ t, rules: { channels, threads }, hasChannel }) => [
    channels.length > 0 ? t('config-channels.only', { channels: channelList(channels) }) : t('config-channels.any'),
    [channelMenu('channels', t.plain('config-channels.menu'), channels.filter(hasChannel), 0, MOST_CHANNELS)],
    [channels.length > 0 && button(id('anywhere'), t.plain('config-channels.allow-any'))],
    t('config-channels.threads'),
    [toggle(t, 'threads', threads)],
  ],

  mood: ({ t, rules }) => [
    t('config-mood.voice'),
    [toggle(t, 'voice', rules.voice)],
    t('config-mood.speak'),
    [toggle(t, 'speak', rules.speak)],
    t('config-mood.label'),
    menuRow(t, rules, 'horror'),
  ],

  cooldown: ({ t, rules }) => [t('config-cooldown.intro'), menuRow(t, rules, 'cooldown')],

  pack(view): Part[] {
    const { t, rules } = view;
    const has = rules.pack !== undefined;
    const upload = button(id('ask-pack'), t.plain(`config-pack.${has ? 'replace' : 'upload'}`), { style: 'primary' });
    const remove = button(id('remove-pack'), t.plain('config-pack.remove'), { style: 'danger' });
    return [packStatus(view), t('config-pack.note'), [upload, has && remove]];
  },

  barred({ t, rules, detail, memberName }): Part[] {
    const { rows, skipped, ...paging } = pageOf(rules.barred, Number(detail), BARS_A_PAGE);
    const options = rows.map((value, index) => ({
      value,
      label: `${skipped + index + 1}. ${memberName(value) ?? t.plain('config-barred.unnamed')}`,
    }));
    const lines = rows.map((memberId, index) => md`${skipped + index + 1}\\. ${mention(memberId)}`);
    return [
      t('config-barred.intro'),
      [{ type: ComponentType.UserSelect, custom_id: id('bar'), placeholder: t.plain('config-barred.bar') }],
      lines.join('\n') || t('config-barred.none'),
      [rows.length > 0 && menu(id('lift'), t.plain('config-barred.lift'), options)],
      ...pager(t, paging, (page) => id('open', 'barred', page)),
    ];
  },
};

export function sectionScreen(section: Section, view: ConfigView): Layout {
  const heading = `### ${EMOJI[section]} ${view.t(`config-${section}`)}`;
  return card(COLOURS.phosphor, [heading, ...BODIES[section](view), ...view.notices, [back(view.t)]]);
}

function overview(t: Text, rules: HouseRules): string {
  const { length } = rules.channels;
  const unlisted =
    length > 0 ? t('config-overview.many-channels', { channels: length }) : t('config-overview.any-channel');
  return t('config-overview', {
    difficulty: difficultyName(t, rules.difficulty),
    places: Object.keys(rules.channelDifficulties).length,
    choosers: t(`setting-choosers-${rules.choosers}`),
    channels: length > 0 && length <= 3 ? channelList(rules.channels) : unlisted,
    threads: t(rules.threads ? 'config-overview.on' : 'config-overview.off'),
    voice: t(rules.voice ? 'config-overview.on' : 'config-overview.off'),
    speak: t(rules.speak ? 'config-overview.on' : 'config-overview.off'),
    horror: t(`setting-horror-${rules.horror}`),
    cooldown: cooldownName(t, rules.cooldownMinutes),
    modesOff: t.allOf(rules.modesOff.map((mode) => t.nameOf('mode', mode))) || t('config-overview.no-pack'),
    pack: rules.pack ?? t('config-overview.no-pack'),
    barred: rules.barred.length,
  });
}

export function homeScreen({ t, rules, notices }: ConfigView): Layout {
  const sections = SECTIONS.map((value) => ({
    value,
    emoji: EMOJI[value],
    label: t.plain(`config-${value}`),
    description: t.plain(`config-${value}.about`),
  }));
  return card(COLOURS.phosphor, [
    t('config-title'),
    ...notices,
    overview(t, rules),
    [menu(id('open'), t.plain('config-overview.menu'), sections)],
    t('config-overview.note'),
    [button(id('log', 1), t.plain('config-log')), button(id('ask-reset'), t.plain('config-reset'))],
  ]);
}

export function withSubject({ summary, subjectId }: Pick<LoggedChange, 'summary' | 'subjectId'>): string {
  return subjectId ? md`${raw(summary)}: ${mention(subjectId)}` : summary;
}

export function logScreen(t: Text, changes: LoggedChange[], page: number): Layout {
  const { rows, ...paging } = pageOf(changes, page, CHANGES_A_PAGE);
  const lines = rows.flatMap(({ memberId, at, ...change }) => {
    const when = countdown(at);
    const by = memberId
      ? t('config-log.by', { member: mention(memberId), when })
      : t('config-log.by-forgotten', { when });
    return [withSubject(change), by];
  });
  const body = [lines.join('\n') || t('config-log.empty'), ...pager(t, paging, (to) => id('log', to))];
  return card(COLOURS.dim, [`### ${t('config-log')}`, ...body, [back(t)]]);
}

export function resetScreen(t: Text, { barred }: HouseRules): Layout {
  const bars = barred.length > 0;
  const buttons = [
    button(id('reset', 0), t.plain(bars ? 'config-reset.keep-bars' : 'config-reset.confirm'), { style: 'danger' }),
    bars && button(id('reset', 1), t.plain('config-reset.lift-bars'), { style: 'danger' }),
    button(id('home'), t.plain('staff-cancel')),
  ];
  return card(COLOURS.red, [t('config-reset.question'), buttons]);
}
