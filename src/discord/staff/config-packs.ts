import { AMENDMENTS } from '../../servers/amendments.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, type Part } from '../panel/layout.js';
import { type ConfigView, fingerprint, id, type Outcome, refusal } from './config-parts.js';
import { readArchive } from './read-archive.js';
import { sendOnRecord } from './sending.js';

function packStatus({ t, rules: { pack: name }, upload }: ConfigView): string {
  if (name === undefined) return t('config-pack.none');
  if (upload?.status !== 'loaded') return t('config-pack.broken', { name });
  const { ghosts, sites, cases } = upload.loaded.pack;
  return t('config-pack.in-use', { name, ghosts: ghosts.length, sites: sites.length, cases: cases.length });
}

export function packBody(view: ConfigView): Part[] {
  const { t, rules } = view;
  const has = rules.pack !== undefined;
  const upload = button(id('ask-pack'), t.plain(`config-pack.${has ? 'replace' : 'upload'}`), { style: 'primary' });
  const download = button(id('get-pack'), t.plain('config-pack.download'));
  const remove = button(id('remove-pack'), t.plain('config-pack.remove'), { style: 'danger' });
  return [packStatus(view), t('config-pack.note'), [upload, has && download, has && remove]];
}

export function askToRemovePack(context: Context): Promise<void> {
  const { call, answer, services } = context;
  const { t } = answer;
  return readArchive(
    context,
    () => services.archive.settings.pack(call.guildId),
    (pack) => {
      const buttons = [
        button(id('drop-pack', fingerprint(pack?.text ?? '')), t.plain('config-pack.confirm'), { style: 'danger' }),
        pack && button(id('get-pack'), t.plain('config-pack.download')),
        button(id('open', 'pack'), t.plain('staff-cancel')),
      ];
      return answer.show(card(COLOURS.red, [t('config-pack.question', { name: pack?.name ?? '…' }), buttons]));
    },
  );
}

/** `asked` is the fingerprint of the pack that the question was about. */
export async function removingPack({ call, answer, services }: Context, asked: string): Promise<Outcome> {
  const read = await services.archive.settings.pack(call.guildId).then(
    (pack) => ({ pack }),
    () => undefined,
  );
  if (!read) return refusal(answer.t('staff-archive-down'));
  if (read.pack && fingerprint(read.pack.text) !== asked) return refusal(answer.t('config-pack.replaced'));
  return { change: AMENDMENTS.pack(null) };
}

export function downloadPack(context: Context): Promise<void> {
  const { call, answer, services } = context;
  return readArchive(
    context,
    () => services.archive.settings.pack(call.guildId),
    (pack) => {
      if (!pack) return answer.tell(answer.t('config-pack.nothing-to-download'));
      // A message can point only at a file with a plain name.
      const name = `${
        pack.name
          .replace(/\.ya?ml$/i, '')
          .replace(/[^a-z\d]+/gi, '-')
          .replace(/^-|-$/g, '') || 'pack'
      }.yaml`;
      const title = `### ${answer.t('config-pack')}`;
      return sendOnRecord(
        context,
        title,
        (t) => t('deed-export.pack', { name: pack.name }),
        () => [{ name, data: Buffer.from(pack.text) }],
      );
    },
  );
}
