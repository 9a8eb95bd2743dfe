import { MINUTE } from '../../game/terms.js';
import type { Snapshot } from '../../hunts/snapshot.js';
import { eraseStoredHunt, eraseStoredMember, eraseStoredServer } from '../../servers/erasure.js';
import { orNothing } from '../../system/or-nothing.js';
import { ERASING, HUNT_FILE } from '../../text/admin.js';
import { OFFICE } from '../../text/office.js';
import { PRIVACY } from '../../text/privacy.js';
import type { Services } from '../interactions/services.js';
import { button, COLOURS, type Layout, note } from '../panel/layout.js';
import { type Visit, withRecords } from './desk.js';

/** Within the life of the token that the answer needs. */
const ERASE_PATIENCE_MS = 14 * MINUTE;

function question(text: string, yes: { id: string; label: string }, cancelId: string): Layout {
  return {
    accent: COLOURS.red,
    parts: [text, [button(yes.id, yes.label, { style: 'danger' }), button(cancelId, OFFICE.cancel)]],
  };
}

/** The archive is asked first, so that no hunt is stopped for an erasure that cannot happen. */
async function erase({ answer, services }: Visit, work: () => Promise<string>): Promise<void> {
  const done = await orNothing(services, ERASE_PATIENCE_MS, () => services.archive.ping().then(work));
  return done ? answer.show(note(done)) : answer.tell(OFFICE.unfinished);
}

/** Stops a hunt before dropping it, so that its board does not go on inviting people. */
async function clearAway({ hunts, displays, cooldowns }: Services, { key }: Snapshot): Promise<void> {
  const result = await hunts.halt(key, 'stopped');
  if (result.kind === 'done') await displays.board(result.snapshot).posted();
  await cooldowns.idle(key.guildId);
  await hunts.discard(key);
}

export function askToEraseHunt(visit: Visit, huntId: string): Promise<void> {
  const {
    call: { guildId },
    answer,
    services,
  } = visit;
  const yes = { id: `admin:delete-hunt:${huntId}`, label: ERASING.confirmHunt };
  return withRecords(
    visit,
    async () => (await services.hunts.find({ guildId, huntId })) ?? services.archive.hunt(guildId, huntId),
    (hunt) =>
      hunt ? answer.show(question(ERASING.askHunt(huntId), yes, 'admin:keep')) : answer.tell(HUNT_FILE.unknown(huntId)),
  );
}

export function eraseHunt(visit: Visit, huntId: string): Promise<void> {
  const {
    call: { guildId },
    services,
  } = visit;
  return erase(visit, async () => {
    const snapshot = await services.hunts.find({ guildId, huntId });
    if (snapshot) await clearAway(services, snapshot);
    const found = await eraseStoredHunt(services, guildId, huntId);
    return found || snapshot ? ERASING.huntGone(huntId) : HUNT_FILE.unknown(huntId);
  });
}

export function askToEraseServer({ answer }: Visit): Promise<void> {
  return answer.show(
    question(ERASING.askServer, { id: 'admin:delete-server', label: ERASING.confirmServer }, 'admin:keep'),
  );
}

export function eraseServer(visit: Visit): Promise<void> {
  const {
    call: { guildId },
    services,
  } = visit;
  return erase(visit, async () => {
    await services.hunts.adopt(guildId);
    const live = services.hunts.onServer(guildId);
    await Promise.all(live.map((snapshot) => clearAway(services, snapshot)));
    const seated = live.flatMap(({ chat }) => chat.seats.map(({ memberId }) => memberId));
    const { hunts } = await eraseStoredServer(services, guildId, seated);
    services.servers.forget(guildId);
    services.comforts.forget(guildId);
    return ERASING.serverGone(hunts);
  });
}

export function askToForget({ answer }: Visit): Promise<void> {
  return answer.show(question(PRIVACY.ask, { id: 'privacy:forget', label: PRIVACY.confirm }, 'privacy:keep'));
}

export function forgetMember(visit: Visit): Promise<void> {
  const {
    call: { guildId, user },
    services,
  } = visit;
  return erase(visit, async () => {
    if (!(await services.hunts.forget(guildId, user.id))) throw new Error('The live store did not answer');
    await services.cooldowns.idle(guildId);
    const { hunts } = await eraseStoredMember(services, guildId, user.id);
    services.comforts.forget(guildId, user.id);
    return PRIVACY.forgotten(hunts, (await services.servers.rules(guildId)).barred.includes(user.id));
  });
}
