import type { APIModalInteractionResponseCallbackData, ModalSubmitFields } from 'discord.js';
import { ComponentType, TextInputStyle } from 'discord.js';
import { type Mix, PRESETS } from '../../engine/index.js';
import { SIZES, UPLOAD_CHECK } from '../../packs/limits.js';
import type { PackReport } from '../../packs/problems.js';
import { tidy } from '../../packs/spelling.js';
import { AMENDMENTS, mixAmount } from '../../servers/amendments.js';
import type { HouseRules, TypedSetting } from '../../servers/house-rules.js';
import { customMix, RANGES, readAmount, TYPED_SETTINGS } from '../../servers/house-rules.js';
import { shorten } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Services } from '../interactions/services.js';
import { id, type Outcome, warning } from './config-parts.js';
import { download } from './download.js';

const PACK_FIELD = 'file';
const PACK_LIMIT = { kilobytes: SIZES.fileBytes / 1024 };
const PROBLEMS_SHOWN = 8;
const LONGEST_NAME = 60;

function rangeOf(t: Text, setting: TypedSetting): { least: number; most: string } {
  return { least: RANGES[setting].least, most: mixAmount(t, setting, RANGES[setting].most) };
}

export function numbersForm(t: Text, rules: HouseRules): APIModalInteractionResponseCallbackData {
  const hint = (setting: TypedSetting): string => {
    const standard = mixAmount(t, setting, PRESETS.standard[setting]);
    const range = t.plain('config-mix.range', { ...rangeOf(t, setting), standard });
    return setting === 'agitation' ? `${range} ${t.plain('config-mix.agitation')}` : range;
  };
  return {
    custom_id: id('numbers', ...TYPED_SETTINGS.map((setting) => customMix(rules)[setting])),
    title: t.plain('config-mix'),
    components: TYPED_SETTINGS.map((setting) => ({
      type: ComponentType.Label,
      label: t.plain(`setting-${setting}`),
      description: hint(setting),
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

/** One bad number does not cost the moderator the others. One that is as it was `shown` is left to whoever changed it since. */
export function readNumbers(t: Text, { fields }: ModalSubmitFields, shown: string[]): Outcome {
  const mix: Partial<Mix> = {};
  const notices: string[] = [];
  for (const [index, setting] of TYPED_SETTINGS.entries()) {
    const field = fields.get(setting);
    if (field?.type !== ComponentType.TextInput) continue;
    const amount = readAmount(setting, field.value);
    const about = { ...rangeOf(t, setting), name: t.plain(`setting-${setting}`), typed: shorten(field.value, 20) };
    if (amount === undefined) notices.push(warning(t('config-mix.out-of-range', about)));
    else if (String(amount) !== shown[index]) mix[setting] = amount;
  }
  return { change: AMENDMENTS.mix(mix), notices };
}

export function packForm(t: Text): APIModalInteractionResponseCallbackData {
  return {
    custom_id: 'config:pack',
    title: t.plain('config-pack.upload'),
    components: [
      {
        type: ComponentType.Label,
        label: t.plain('config-pack.file'),
        description: t.plain('config-pack.limit', PACK_LIMIT),
        component: { type: ComponentType.FileUpload, custom_id: PACK_FIELD, max_values: 1 },
      },
    ],
  };
}

function problemsIn(t: Text, { errors, warnings, incomplete }: PackReport): string[] {
  const problems = [...errors, ...warnings];
  const lines = problems.slice(0, PROBLEMS_SHOWN).map(({ line, severity, cause, nearest }) => {
    const problem = t('config-pack.problem', { severity, line: line ?? 'none', cause: shorten(tidy(cause), 250) });
    if (nearest === undefined) return problem;
    return `${problem} ${t('config-pack.nearest', { nearest: shorten(tidy(nearest), 64) })}`;
  });
  const more = problems.length - PROBLEMS_SHOWN;
  return more > 0 ? [...lines, t(incomplete ? 'config-pack.many-more' : 'config-pack.more', { more })] : lines;
}

export async function readPack(
  t: Text,
  guildId: string,
  { fields }: ModalSubmitFields,
  { client, packs, telemetry }: Services,
): Promise<Outcome> {
  const field = fields.get(PACK_FIELD);
  const file = field?.type === ComponentType.FileUpload ? field.attachments?.first() : undefined;
  const fetched = file && (await download(file, { maxBytes: SIZES.fileBytes, api: client.rest.options.api }));
  if (fetched?.status === 'too-big') return { notices: [warning(t('config-pack.too-big', PACK_LIMIT))] };
  if (!file || fetched?.status !== 'fetched') return { notices: [warning(t('config-pack.not-fetched'))] };
  const name = shorten(file.name, LONGEST_NAME);
  telemetry.emit('largeWork');
  const outcome = await packs.uploads.check(guildId, fetched.data);
  if (outcome.status === 'unchecked')
    return { notices: [warning(t('config-pack.unchecked', { name, reason: outcome.reason, ...UPLOAD_CHECK }))] };
  const problems = problemsIn(t, outcome);
  if (outcome.status === 'refused') return { notices: [warning(t('config-pack.refused', { name })), ...problems] };
  return { change: AMENDMENTS.pack({ name, text: outcome.text }), notices: problems };
}
