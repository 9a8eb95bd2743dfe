import { randomBytes } from 'node:crypto';
import { messageLink, type TextChannel } from 'discord.js';
import type { Opening } from '../../engine/lifecycle.js';
import type { Pack } from '../../engine/pack.js';
import { readCompanions } from '../../features/companions/choice.js';
import { chooseCompanions, mostCrew } from '../../features/crew/rules.js';
import type { Companion } from '../../features/crew/state.js';
import { ORDINARY } from '../../features/crew/state.js';
import { MODES } from '../../features/index.js';
import type { OpenRequest, OpenResult } from '../../hunts/hunts.js';
import type { HouseRules } from '../../servers/house-rules.js';
import { channelLink, raw } from '../../text/format.js';
import { textFor } from '../../text/messages.js';
import { controlIds } from '../panel/control-id.js';
import { button } from '../panel/layout.js';
import { whyCannotPost } from './access.js';
import { agreeTerms, type DifficultyWish, whyNotStart } from './admission.js';
import { findNamed } from './command.js';
import type { Context } from './context.js';
import { dailyOpening, dailyStakes } from './daily.js';
import { addToThread, archiveThread, openThread, threadParent, whyNoThread } from './hunt-thread.js';
import { pressAndAnswer } from './pressing.js';

/** No letters that are mistaken for each other, since an admin may have to type an id. */
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

export interface StartRequest extends DifficultyWish {
  /** These two are as the member typed them. */
  site?: string;
  companions?: string;
  mode?: string;
  daily?: boolean;
  dev?: { ghost?: string; seed?: string };
}

interface Start extends Context {
  companions: Companion[];
}

function newHuntId(): string {
  return [...randomBytes(10)].map((byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join('');
}

function explain({ call, answer }: Start, result: Exclude<OpenResult, { kind: 'opened' }>): Promise<void> {
  if (result.kind === 'unavailable' || !result.other) return answer.tell(answer.t('trouble-unavailable'));
  const { chat, key } = result.other;
  if (result.kind === 'member-busy')
    return answer.tell(answer.t('trouble-playing-elsewhere', { channel: channelLink(chat.channelId) }));
  const id = controlIds(key.huntId);
  const seated = result.other.seatOf(call.user.id) !== undefined;
  const label = answer.t.plain(seated ? 'label-my-panel' : 'label-join');
  const way = button(id(seated ? 'panel' : 'join'), label, { style: 'primary' });
  const link = raw(messageLink(chat.channelId, chat.boardId ?? '0', chat.guildId));
  return answer.show({ parts: [answer.t('trouble-channel-busy', { link }), [way]] });
}

/** Text is the reason why there can be no such hunt. */
async function planOpening(
  start: Start,
  request: StartRequest,
  rules: HouseRules,
  pack: Pack,
): Promise<Opening | string> {
  if (request.daily) return dailyOpening(start, rules);
  const chosen: { site?: string; ghost?: string } = {};
  for (const [what, typed, entries] of [
    ['site', request.site, pack.sites],
    ['ghost', request.dev?.ghost, pack.ghosts],
  ] as const) {
    if (typed === undefined) continue;
    chosen[what] = findNamed(entries, typed)?.id;
    const names = entries.map(({ name }) => name).join(', ');
    if (!chosen[what]) return start.answer.t(`trouble-unknown-${what}`, { typed, names });
  }
  const terms = await agreeTerms(start, rules, request);
  if (typeof terms === 'string') return terms;
  const mode = MODES.find(({ id }) => id === request.mode) ?? ORDINARY;
  const count = mostCrew(terms, mode) - 1;
  if (start.companions.length > count) return start.answer.t('companions-too-many', { count });
  const seed = request.dev?.seed ?? randomBytes(16).toString('hex');
  return { seed, mode: mode.id, settings: { ...terms, dev: !!request.dev }, ...chosen };
}

/** Opens the lobby and posts its board. If it cannot, it answers with the reason. */
async function openLobby(start: Start, lobby: OpenRequest): Promise<boolean> {
  const { hunts, displays } = start.services;
  const result = await hunts.open(lobby);
  if (result.kind !== 'opened') return explain(start, result).then(() => false);
  const { companions } = start;
  if (companions.length > 0)
    await hunts.press(lobby, { memberId: lobby.hostId, action: chooseCompanions({ companions }) });
  displays.noteAccess(result.snapshot.key, start.call);
  if (await displays.board(result.snapshot).posted()) return true;
  await hunts.discard(result.snapshot.key);
  return start.answer.tell(start.answer.t('trouble-cannot-post')).then(() => false);
}

async function openHere(start: Start, lobby: OpenRequest): Promise<boolean> {
  const opened = await openLobby(start, lobby);
  if (opened) await pressAndAnswer(start, { guildId: lobby.guildId, huntId: lobby.huntId }, {});
  return opened;
}

async function openInThread(start: Start, lobby: OpenRequest, parent: TextChannel): Promise<boolean> {
  const { call, answer, services } = start;
  // Asked first, so that a refusal leaves no empty thread behind.
  const other = await services.hunts.playedBy(lobby.guildId, lobby.hostId);
  if (other) return explain(start, { kind: 'member-busy', other }).then(() => false);
  const name = lobby.opening.settings.daily ? 'thread-name.daily' : 'thread-name';
  const thread = await openThread(services, parent, textFor(call.guildLocale).plain(name, { huntId: lobby.huntId }));
  if (!thread) return answer.tell(answer.t('thread-failed')).then(() => false);
  if (!(await openLobby(start, { ...lobby, channelId: thread.id })))
    return archiveThread(services, thread).then(() => false);
  const panel = button(controlIds(lobby.huntId)('panel'), answer.t.plain('label-my-panel'));
  await answer.show({ parts: [answer.t('thread-opened', { thread: channelLink(thread.id) }), [panel]] });
  await addToThread(services, thread, lobby.hostId);
  return true;
}

/** Opens a lobby where the member is, as the house rules allow, posts its board, and answers its host. */
export async function startHunt(context: Context, request: StartRequest): Promise<void> {
  const { call, answer, services } = context;
  const { servers, comforts, packs } = services;
  const { guildId, channelId, user } = call;
  const companions = readCompanions(answer.t, request.companions ?? '');
  if (typeof companions === 'string') return answer.tell(companions);
  const start = { ...context, companions };
  const recalled = comforts.recall(guildId, user.id);
  const rules = await servers.rules(guildId);
  const parent = threadParent(call, rules);
  const obstacle =
    (await whyNotStart(start, rules)) ?? (parent ? whyNoThread(call, answer.t) : whyCannotPost(call, answer.t));
  if (obstacle || !channelId) return answer.tell(obstacle ?? answer.t('trouble-cannot-post'));
  // A server's own pack would make its daily hunt differ from everyone else's.
  const content = request.daily ? packs.current() : await servers.content(guildId);
  const opening = await planOpening(start, request, rules, content.pack);
  if (typeof opening === 'string') return answer.tell(opening);

  const lobby: OpenRequest = {
    guildId,
    huntId: newHuntId(),
    channelId,
    hostId: user.id,
    comfort: await recalled,
    voiceChannelId: (rules.voice && call.member.voice.channelId) || undefined,
    locale: call.guildLocale,
    opening,
    content,
  };
  const opened = await (parent
    ? services.limits.withPlace({ ...lobby, channelId: undefined }, () => openInThread(start, lobby, parent))
    : services.limits.withPlace(lobby, () => openHere(start, lobby)));
  if (opened === 'full') return answer.tell(answer.t('trouble-server-full', { most: services.limits.huntsPerServer }));
  const stakes = opened && opening.settings.daily && (await dailyStakes(start, opening.settings.daily));
  if (stakes) await answer.tell(stakes);
}
