import { ComponentType, type ModalSubmitInteraction } from 'discord.js';
import type { Mix } from '../../game/settings.js';
import { decode } from '../../packs/decode.js';
import { SIZES } from '../../packs/limits.js';
import type { PackReport } from '../../packs/report.js';
import { AMENDMENTS } from '../../servers/amendments.js';
import { readAmount, TYPED_SETTINGS } from '../../servers/mix.js';
import type { Amend } from '../../servers/servers.js';
import { CONFIG } from '../../text/config.js';
import { shorten } from '../../text/format.js';
import type { Services } from '../interactions/services.js';
import { PACK_FIELD } from './config-screens.js';
import { download } from './download.js';

const PROBLEMS_SHOWN = 8;
const LONGEST_NAME = 60;

/** What can be saved of a form, and what to say of the rest. */
export interface FormOutcome {
  amend?: Amend;
  remarks: string[];
}

type Form = ModalSubmitInteraction<'cached'>;

/** One bad number does not cost the moderator the others. */
export function readNumbers({ fields }: Form): FormOutcome {
  const change: Partial<Mix> = {};
  const remarks: string[] = [];
  for (const setting of TYPED_SETTINGS) {
    const field = fields.fields.get(setting);
    if (field?.type !== ComponentType.TextInput) continue;
    const amount = readAmount(setting, field.value);
    if (amount === undefined) remarks.push(CONFIG.warn(CONFIG.outOfRange(setting, field.value)));
    else change[setting] = amount;
  }
  return { amend: AMENDMENTS.mix(change), remarks };
}

function problemsIn({ errors, warnings }: PackReport): string[] {
  const problems = [...errors, ...warnings];
  const more = problems.length - PROBLEMS_SHOWN;
  return [...problems.slice(0, PROBLEMS_SHOWN).map(CONFIG.problem), ...(more > 0 ? [CONFIG.moreProblems(more)] : [])];
}

export async function readPack({ fields }: Form, { client, shelf }: Services): Promise<FormOutcome> {
  const field = fields.fields.get(PACK_FIELD);
  const file = field?.type === ComponentType.FileUpload ? field.attachments?.first() : undefined;
  const fetched = file && (await download(file, { maxBytes: SIZES.fileBytes, api: client.rest.options.api }));
  if (!file || fetched?.status !== 'fetched') {
    return {
      remarks: [CONFIG.warn(fetched?.status === 'too-big' ? CONFIG.packTooBig(SIZES.fileBytes) : CONFIG.packUnfetched)],
    };
  }
  const name = shorten(file.name, LONGEST_NAME);
  const outcome = shelf.withUpload(fetched.data);
  if (outcome.status === 'refused') return { remarks: [CONFIG.warn(CONFIG.packRefused(name)), ...problemsIn(outcome)] };
  return { amend: AMENDMENTS.pack({ name, text: decode(fetched.data) }), remarks: problemsIn(outcome) };
}
