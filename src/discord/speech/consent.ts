import { ARCHIVE_PATIENCE_MS } from '../../servers/servers.js';
import { orNothing } from '../../system/or-nothing.js';
import { countdown } from '../../text/format.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, note } from '../panel/layout.js';
import { readArchive } from '../staff/read-archive.js';

/** Asked of the archive each time. While that is down, nobody counts as having agreed. */
export async function hasConsented({ call, services }: Context): Promise<boolean> {
  const read = (): Promise<number | undefined> => services.archive.speechConsents.givenAt(call.guildId, call.user.id);
  return (await orNothing(services, ARCHIVE_PATIENCE_MS, read)) !== undefined;
}

/** If it cannot be saved it still covers this one question, and they are asked again at the next. */
export function giveConsent({ call, services }: Context): Promise<void> {
  const { archive, clock } = services;
  return orNothing(services, ARCHIVE_PATIENCE_MS, () =>
    archive.speechConsents.give(call.guildId, call.user.id, clock.now()),
  );
}

export function showConsent(context: Context): Promise<void> {
  const { call, answer, services } = context;
  const { t } = answer;
  return readArchive(
    context,
    () => services.archive.speechConsents.givenAt(call.guildId, call.user.id),
    (givenAt) => {
      const standing =
        givenAt === undefined
          ? [t('speak-privacy.not-agreed')]
          : [
              t('speak-privacy.agreed', { when: countdown(givenAt) }),
              [button('privacy:withdraw', t.plain('speak-privacy.withdraw'))],
            ];
      return answer.show(card(COLOURS.spirit, [t('speak-privacy'), t('speak-terms'), ...standing]));
    },
  );
}

export function withdrawConsent(context: Context): Promise<void> {
  const { call, answer, services } = context;
  services.spoken.dismiss(call.guildId, call.user.id);
  return readArchive(
    context,
    () => services.archive.speechConsents.withdraw(call.guildId, call.user.id),
    () => answer.show(note(answer.t('speak-privacy.withdrawn'))),
  );
}
