import type { Snapshot } from '../../hunts/snapshot.js';
import { eraseMemberEverywhere, eraseStoredHunt, eraseStoredServer } from '../../servers/erasure.js';
import { orNothing } from '../../system/or-nothing.js';
import { textFor } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { policyLine } from '../interactions/policy.js';
import type { Services } from '../interactions/services.js';
import { button, COLOURS, card, note } from '../panel/layout.js';
import { isServing } from './authority.js';
import { logDeed } from './deeds.js';
import { unknownHunt } from './hunt-details.js';
import { readArchive } from './read-archive.js';

/** Within the life of the token that the answer needs. */
const ERASE_TIMEOUT_MS = 14 * 60_000;

const ACTIONS = { hunt: 'admin:delete-hunt', server: 'admin:delete-server', member: 'privacy:forget' };

export function askToErase(context: Context, what: keyof typeof ACTIONS, huntId = ''): Promise<void> {
  const { answer } = context;
  const id = huntId ? `${ACTIONS[what]}:${huntId}` : ACTIONS[what];
  const yes = button(id, answer.t.plain(`erase-${what}.confirm`), { style: 'danger' });
  const no = button(what === 'member' ? 'privacy:keep' : 'admin:keep', answer.t.plain('staff-cancel'));
  return answer.show(
    card(COLOURS.red, [answer.t(`erase-${what}`, { huntId }), what === 'member' && policyLine(context), [yes, no]]),
  );
}

/** The archive is asked first, so that no hunt is stopped for an erasure that cannot happen. */
async function erase({ answer, services }: Context, work: () => Promise<string>): Promise<void> {
  const done = await orNothing(services, ERASE_TIMEOUT_MS, () => services.archive.ping().then(work));
  return done ? answer.show(note(done)) : answer.tell(answer.t('erase-unfinished'));
}

/** Adds to what is said of a deletion, if its report files are still there. */
async function mentioningFiles({ call, answer, services }: Context, done: string): Promise<string> {
  const files = await services.archive.erase.filesLeft(call.guildId);
  return files > 0 ? `${done}\n${answer.t('erase-files-left', { files })}` : done;
}

/** Stops a hunt before dropping it, so that its board does not go on inviting people. */
async function stopAndDiscard({ hunts, displays, cooldowns }: Services, { key }: Snapshot): Promise<void> {
  const result = await hunts.halt(key, 'stopped');
  if (result.kind === 'done') await displays.board(result.snapshot).posted();
  await cooldowns.idle(key.guildId);
  await hunts.discard(key);
}

export function askToEraseHunt(context: Context, huntId: string): Promise<void> {
  const { guildId } = context.call;
  const { hunts, archive } = context.services;
  const { t } = context.answer;
  return readArchive(
    context,
    async () => (await hunts.find({ guildId, huntId })) ?? archive.hunt(guildId, huntId),
    (hunt) => (hunt ? askToErase(context, 'hunt', huntId) : context.answer.tell(unknownHunt(t, huntId))),
  );
}

export function eraseHunt(context: Context, huntId: string): Promise<void> {
  const { call, answer, services } = context;
  const { guildId } = call;
  return erase(context, async () => {
    const snapshot = await services.hunts.find({ guildId, huntId });
    if (snapshot) await stopAndDiscard(services, snapshot);
    const found = await eraseStoredHunt(services, guildId, huntId);
    if (found || snapshot) await logDeed(context, (t) => t('deed-delete', { huntId }));
    return found || snapshot
      ? mentioningFiles(context, answer.t('erase-hunt.done', { huntId }))
      : unknownHunt(answer.t, huntId);
  });
}

export function eraseServer(context: Context): Promise<void> {
  const { call, answer, services } = context;
  const { guildId } = call;
  return erase(context, async () => {
    const { barred, logChannel } = await services.servers.fresh(guildId);
    if (barred.includes(call.user.id) && call.user.id !== call.guild.ownerId) return answer.t('erase-server.barred');
    // What the log channel is still owed goes there first.
    services.staffLog.post(guildId);
    await services.hunts.adopt(guildId);
    const live = services.hunts.onServer(guildId);
    await Promise.all(live.map((snapshot) => stopAndDiscard(services, snapshot)));
    const seated = live.flatMap(({ chat }) => chat.seats.map(({ memberId }) => memberId));
    const { hunts } = await eraseStoredServer(services, guildId, seated);
    services.servers.forget(guildId);
    services.comforts.forget(guildId);
    const summary = textFor(call.guildLocale)('deed-delete.server');
    await services.staffLog.recordLate(guildId, call.user.id, { summary, alsoPostTo: logChannel });
    return mentioningFiles(context, answer.t('erase-server.done', { hunts }));
  });
}

export function forgetMember(context: Context): Promise<void> {
  const { call, answer, services } = context;
  const { guildId, user } = call;
  return erase(context, async () => {
    const acted = (await services.archive.settings.log(guildId)).some(({ memberId }) => memberId === user.id);
    const serving = acted && (await isServing(context));
    const { hunts } = await eraseMemberEverywhere(services, guildId, user.id, serving);
    services.comforts.forget(guildId, user.id);
    const { barred } = await services.servers.rules(guildId);
    const struck = await services.archive.strikes.has(guildId, 'member', user.id);
    const besides = [serving && answer.t('erase-member.serving'), struck && answer.t('erase-member.struck')].filter(
      Boolean,
    );
    const kept = barred.includes(user.id) ? 'bar' : besides.length > 0 ? 'some' : 'nothing';
    return [answer.t('erase-member.done', { hunts, kept, more: besides.length > 0 }), ...besides].join('\n');
  });
}
