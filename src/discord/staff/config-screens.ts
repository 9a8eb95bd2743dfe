import {
  type APIModalInteractionResponseCallbackData,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import type { LoggedChange } from '../../archive/settings.js';
import { DIFFICULTIES, type Difficulty, MAX_CREW } from '../../game/settings.js';
import { SIZES } from '../../packs/limits.js';
import type { PackOutcome } from '../../packs/shelf.js';
import {
  CHOOSERS,
  COOLDOWN_MINUTES,
  EVERY_DIFFICULTY,
  HORROR_CEILINGS,
  type HouseRules,
  MOST_CHANNELS,
} from '../../servers/house-rules.js';
import { customMix, TYPED_SETTINGS } from '../../servers/mix.js';
import { CHOOSER_NAMES, CONFIG, HORROR_NAMES, MIX_NAMES, SECTIONS, type Section } from '../../text/config.js';
import { LABELS } from '../../text/controls.js';
import { DIFFICULTY_NAMES } from '../../text/names.js';
import { OFFICE } from '../../text/office.js';
import { button, COLOURS, type Control, type Layout, type MenuOption, menu, type Part } from '../panel/layout.js';
import { pageOf, pager } from './desk.js';

const BARS_A_PAGE = 15;
const CHANGES_A_PAGE = 8;
const { GuildText, GuildVoice, GuildAnnouncement, GuildStageVoice, GuildForum } = ChannelType;
/** The option that leaves a difficulty unset. */
export const UNSET = 'unset';
export const PACK_FIELD = 'file';

export interface ConfigView {
  rules: HouseRules;
  /** The channel that is chosen, or the page that is open. */
  detail?: string;
  /** What came of the last press. */
  news: string[];
  upload?: PackOutcome;
  hasChannel(channelId: string): boolean;
  memberName(memberId: string): string | undefined;
}

const id = (...details: (string | number)[]): string => ['config', ...details].join(':');
const back = button(id('home'), LABELS.back);

/** Its id holds the value to set, so a second press from a stale panel does not undo the first. */
function toggle(name: string, label: (on: boolean) => string, on: boolean): Control {
  return button(id(name, Number(!on)), label(on), { style: on && 'success' });
}

function channelMenu(name: string, placeholder: string, chosen: string[], least: number, most: number): Control {
  return {
    type: ComponentType.ChannelSelect,
    custom_id: id(name),
    placeholder,
    channel_types: [GuildText, GuildVoice, GuildAnnouncement, GuildStageVoice, GuildForum],
    default_values: chosen.map((channelId) => ({ id: channelId, type: SelectMenuDefaultValueType.Channel })),
    min_values: least,
    max_values: most,
  };
}

function difficulties(
  rules: HouseRules,
  current: Difficulty | undefined,
  unset: Omit<MenuOption, 'value'>,
): MenuOption[] {
  const each = EVERY_DIFFICULTY.map((value) => ({
    value,
    label: DIFFICULTY_NAMES[value],
    description: CONFIG.aboutDifficulty(value, customMix(rules)),
    chosen: value === current,
  }));
  return [{ ...unset, value: UNSET, chosen: !current }, ...each];
}

const BODIES: Record<Section, (view: ConfigView) => Part[]> = {
  difficulty({ rules }): Part[] {
    const automatic = { label: CONFIG.automatic.name, description: CONFIG.automatic.about };
    const choosers = CHOOSERS.map((value) => ({
      value,
      label: CHOOSER_NAMES[value],
      chosen: value === rules.choosers,
    }));
    return [
      CONFIG.defaultLabel,
      [menu(id('difficulty'), CONFIG.defaultMenu, difficulties(rules, rules.difficulty, automatic))],
      CONFIG.choosersLabel,
      [menu(id('choosers'), CONFIG.choosersMenu, choosers)],
    ];
  },

  places({ rules, detail, hasChannel }): Part[] {
    const chosen = detail && hasChannel(detail) ? [detail] : [];
    return [
      CONFIG.places(rules),
      [channelMenu('open:places', CONFIG.placeMenu, chosen, 1, 1)],
      ...chosen.flatMap((channelId): Part[] => {
        const options = difficulties(rules, rules.channelDifficulties[channelId], { label: CONFIG.inherit });
        return [CONFIG.placeLabel(channelId), [menu(id('place', channelId), CONFIG.placeDifficultyMenu, options)]];
      }),
    ];
  },

  mix({ rules }): Part[] {
    const mix = customMix(rules);
    const sizes = Array.from({ length: MAX_CREW }, (_, index) => index + 1).map((size) => ({
      value: String(size),
      label: CONFIG.crew(size),
      chosen: size === mix.crewSize,
    }));
    const inUse = rules.difficulty === 'custom';
    return [
      CONFIG.aboutMix(inUse),
      ...TYPED_SETTINGS.map((setting) => CONFIG.mixLine(setting, mix)),
      [button(id('ask-numbers'), CONFIG.editNumbers, { style: 'primary' })],
      CONFIG.aboutSwitches,
      [toggle('drift', CONFIG.drift, mix.drift), toggle('hints', CONFIG.hints, mix.hints)],
      [menu(id('crew'), CONFIG.crewMenu, sizes)],
      [
        menu(
          id('copy'),
          CONFIG.presetMenu,
          DIFFICULTIES.map((value) => ({ value, label: DIFFICULTY_NAMES[value] })),
        ),
      ],
      [!inUse && button(id('use-mix'), CONFIG.useMix)],
    ];
  },

  channels: ({ rules, hasChannel }) => [
    CONFIG.channels(rules),
    [channelMenu('channels', CONFIG.channelsMenu, rules.channels.filter(hasChannel), 0, MOST_CHANNELS)],
    [rules.channels.length > 0 && button(id('anywhere'), CONFIG.anyChannel)],
    CONFIG.aboutThreads,
    [toggle('threads', CONFIG.threads, rules.threads)],
  ],

  mood({ rules }): Part[] {
    const ceilings = HORROR_CEILINGS.map((level) => ({
      value: String(level),
      label: HORROR_NAMES[level].name,
      description: HORROR_NAMES[level].about,
      chosen: level === rules.horror,
    }));
    return [
      CONFIG.aboutVoice,
      [toggle('voice', CONFIG.voice, rules.voice)],
      CONFIG.horrorLabel,
      [menu(id('horror'), CONFIG.horrorMenu, ceilings)],
    ];
  },

  cooldown({ rules }): Part[] {
    const rests = COOLDOWN_MINUTES.map((minutes) => ({
      value: String(minutes),
      label: CONFIG.rest(minutes),
      chosen: minutes === rules.cooldownMinutes,
    }));
    return [CONFIG.aboutCooldown, [menu(id('cooldown'), CONFIG.cooldownMenu, rests)]];
  },

  pack: ({ rules: { pack }, upload }) => [
    pack === undefined
      ? CONFIG.noPack
      : upload?.status === 'loaded'
        ? CONFIG.pack(pack, upload.loaded.pack)
        : CONFIG.brokenPack(pack),
    CONFIG.aboutPack,
    [
      button(id('ask-pack'), pack === undefined ? CONFIG.upload : CONFIG.replace, { style: 'primary' }),
      pack !== undefined && button(id('remove-pack'), CONFIG.removePack, { style: 'danger' }),
    ],
  ],

  barred({ rules, detail, memberName }): Part[] {
    const { rows, skipped, ...paging } = pageOf(rules.barred, Number(detail), BARS_A_PAGE);
    const options = rows.map((value, index) => ({
      value,
      label: CONFIG.barredOption(skipped + index + 1, memberName(value)),
    }));
    return [
      CONFIG.aboutBars,
      [{ type: ComponentType.UserSelect, custom_id: id('bar'), placeholder: CONFIG.barMenu }],
      rows.map((memberId, index) => CONFIG.barredRow(skipped + index + 1, memberId)).join('\n') || CONFIG.nobodyBarred,
      [rows.length > 0 && menu(id('lift'), CONFIG.liftMenu, options)],
      ...pager(paging, (page) => id('open', 'barred', page)),
    ];
  },
};

export function sectionScreen(section: Section, view: ConfigView): Layout {
  return { accent: COLOURS.phosphor, parts: [CONFIG.heading(section), ...BODIES[section](view), ...view.news, [back]] };
}

export function homeScreen({ rules, news }: ConfigView): Layout {
  const sections = Object.entries(SECTIONS).map(([value, { name, emoji, about }]) => ({
    value,
    label: name,
    emoji,
    description: about,
  }));
  return {
    accent: COLOURS.phosphor,
    parts: [
      CONFIG.title,
      ...news,
      CONFIG.overview(rules),
      [menu(id('open'), CONFIG.choose, sections)],
      CONFIG.when,
      [button(id('log', 1), CONFIG.log), button(id('ask-reset'), CONFIG.reset)],
    ],
  };
}

export function logScreen(changes: LoggedChange[], page: number): Layout {
  const { rows, ...paging } = pageOf(changes, page, CHANGES_A_PAGE);
  return {
    accent: COLOURS.dim,
    parts: [
      CONFIG.logTitle,
      rows.map(CONFIG.logRow).join('\n') || CONFIG.emptyLog,
      ...pager(paging, (to) => id('log', to)),
      [back],
    ],
  };
}

export function resetScreen({ barred }: HouseRules): Layout {
  const danger = { style: 'danger' } as const;
  return {
    accent: COLOURS.red,
    parts: [
      CONFIG.resetQuestion,
      [
        button(id('reset', 0), barred.length > 0 ? CONFIG.resetKeepingBars : CONFIG.resetSettings, danger),
        barred.length > 0 && button(id('reset', 1), CONFIG.resetAll, danger),
        button(id('home'), OFFICE.cancel),
      ],
    ],
  };
}

export function numbersModal(rules: HouseRules): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id('numbers'),
    title: SECTIONS.mix.name,
    components: TYPED_SETTINGS.map((setting) => ({
      type: ComponentType.Label,
      label: MIX_NAMES[setting].name,
      description: CONFIG.mixHint(setting),
      component: {
        type: ComponentType.TextInput,
        custom_id: setting,
        style: TextInputStyle.Short,
        value: String(customMix(rules)[setting]),
        max_length: 20,
      },
    })),
  };
}

export const PACK_MODAL: APIModalInteractionResponseCallbackData = {
  custom_id: id('pack'),
  title: CONFIG.upload,
  components: [
    {
      type: ComponentType.Label,
      label: CONFIG.packFile,
      description: CONFIG.packLimit(SIZES.fileBytes),
      component: { type: ComponentType.FileUpload, custom_id: PACK_FIELD, max_values: 1 },
    },
  ],
};
