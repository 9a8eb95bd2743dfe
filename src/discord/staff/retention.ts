import { keptFor } from '../../servers/amendments.js';
import { firstDayKept, KEEP_DAYS } from '../../servers/house-rules.js';
import { STAFF_AMENDMENTS } from '../../servers/staff-amendments.js';
import { textFor } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, type Layout, menu } from '../panel/layout.js';
import { readArchive } from './read-archive.js';

const FOR_EVER = 'ever';

function retentionScreen({ answer: { t } }: Context, keepDays: number | undefined): Layout {
  const options = [undefined, ...KEEP_DAYS].map((days) => ({
    value: String(days ?? FOR_EVER),
    label: keptFor(t, days),
    chosen: days === keepDays,
  }));
  return card(COLOURS.phosphor, [
    t('retention', { kept: keptFor(t, keepDays) }),
    keepDays !== undefined && t('retention.nightly'),
    [menu('admin:ask-keep', t.plain('retention.menu'), options)],
  ]);
}

export function showRetention(context: Context): Promise<void> {
  const { call, answer, services } = context;
  return readArchive(
    context,
    () => services.servers.fresh(call.guildId),
    ({ keepDays }) => answer.show(retentionScreen(context, keepDays)),
  );
}

/** Any limit deletes something sooner or later, so each is `confirmed` first. */
export function chooseRetention(context: Context, picked: string, confirmed: boolean): Promise<void> {
  const { call, answer, services } = context;
  const { t } = answer;
  const days = KEEP_DAYS.find((known) => String(known) === picked);
  if (!days && picked !== FOR_EVER) return answer.tell(t('trouble-unknown-control'));
  if (days && !confirmed) {
    const day = firstDayKept(days, services.clock.now());
    const yes = button(`admin:keep-for:${days}`, t.plain('retention.confirm'), { style: 'danger' });
    const buttons = [yes, button('admin:retention', t.plain('staff-cancel'))];
    return readArchive(
      context,
      () => services.archive.erase.countBefore(call.guildId, day),
      (hunts) =>
        answer.show(card(COLOURS.red, [t('retention.question', { kept: keptFor(t, days), day, hunts }), buttons])),
    );
  }
  const change = STAFF_AMENDMENTS.keepDays(days);
  return readArchive(
    context,
    () => services.servers.amend(call.guildId, call.user.id, (rules) => change(rules, textFor(call.guildLocale))),
    ({ rules }) => {
      services.staffLog.post(call.guildId);
      return answer.show(retentionScreen(context, rules.keepDays));
    },
  );
}
