import { OPTIONAL_MODES } from '../../features/index.js';
import { channelList, clockHour, cooldownName, difficultyName, mixAmount, onOff } from '../../servers/amendments.js';
import { customMix, type HouseRules, MOST_CHANNELS, TYPED_SETTINGS } from '../../servers/house-rules.js';
import { channelLink, md, roleMention } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { button, COLOURS, type Control, card, type Layout, menu, type Part } from '../panel/layout.js';
import { barsBody } from './config-bars.js';
import { MENUS, placeMenu } from './config-menus.js';
import { packBody } from './config-packs.js';
import { back, type ConfigView, channelMenu, id } from './config-parts.js';
import { dailyPostBody, hostsBody, logChannelBody } from './config-posts.js';

const TOGGLES = {
  drift: 'config-mix.drift',
  hints: 'config-mix.hints',
  veil: 'config-mix.veil',
  threads: 'change-threads',
  voice: 'change-voice',
  speak: 'change-speak',
} as const;

/** In the menu's order: how hunts are played, who plays and where, and then what the bot posts. */
export const SECTIONS = {
  difficulty: '🎚️',
  places: '📍',
  mix: '🧪',
  modes: '🎭',
  mood: '🕯️',
  pack: '📦',
  channels: '💬',
  hosts: '🔑',
  cooldown: '⏳',
  barred: '🚫',
  post: '📣',
  logging: '📜',
};
export type Section = keyof typeof SECTIONS;
export const isSection = (name: string): name is Section => Object.hasOwn(SECTIONS, name);

/** Its id holds the value to set, so a second press from a stale panel does not undo the first. */
function toggle(t: Text, name: keyof typeof TOGGLES, on: boolean): Control {
  return button(id(name, Number(!on)), t.plain(TOGGLES[name], { state: onOff(t, on) }), { style: on && 'success' });
}

function menuRow(t: Text, rules: HouseRules, name: keyof typeof MENUS): Part {
  return [menu(id(name), t.plain(`config-menu.${name}`), MENUS[name].options(t, rules))];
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
      [channelMenu('open:places', t.plain('config-places.channel-menu'), chosen)],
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
    [
      channelMenu('channels', t.plain('config-channels.menu'), channels.filter(hasChannel), {
        least: 0,
        most: MOST_CHANNELS,
      }),
    ],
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

  pack: packBody,
  hosts: hostsBody,
  barred: barsBody,
  post: dailyPostBody,
  logging: logChannelBody,
};

export function sectionScreen(section: Section, view: ConfigView): Layout {
  const heading = `### ${SECTIONS[section]} ${view.t(`config-${section}`)}`;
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
    hosts: rules.hostRole ? roleMention(rules.hostRole) : t('setting-choosers-everyone'),
    post: rules.postChannel ? t('config-post.hour', { hour: clockHour(rules.postHour) }) : t('config-overview.off'),
    log: rules.logChannel ? channelLink(rules.logChannel) : t('config-overview.no-pack'),
  });
}

export function homeScreen({ t, rules, notices }: ConfigView): Layout {
  const sections = Object.keys(SECTIONS)
    .filter(isSection)
    .map((value) => ({
      value,
      emoji: SECTIONS[value],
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

export function resetScreen(t: Text, { barred }: HouseRules): Layout {
  const bars = barred.length > 0;
  const buttons = [
    button(id('reset', 0), t.plain(bars ? 'config-reset.keep-bars' : 'config-reset.confirm'), { style: 'danger' }),
    bars && button(id('reset', 1), t.plain('config-reset.lift-bars'), { style: 'danger' }),
    button(id('home'), t.plain('staff-cancel')),
  ];
  return card(COLOURS.red, [t('config-reset.question'), buttons]);
}
