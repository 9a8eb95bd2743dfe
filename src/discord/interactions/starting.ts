import { randomBytes } from 'node:crypto';
import { ChannelType, messageLink, type TextChannel, ThreadAutoArchiveDuration, type ThreadChannel } from 'discord.js';
import type { TrackRecord } from '../../archive/records.js';
import type { Opening, Pack } from '../../engine/index.js';
import { byTitle } from '../../features/case/content.js';
import { readCompanions } from '../../features/companions/choice.js';
import { chooseCompanions } from '../../features/crew/rules.js';
import { type Companion, mostCrew, ORDINARY } from '../../features/crew/state.js';
import { MODES } from '../../features/index.js';
import type { OpenRequest, OpenResult } from '../../hunts/hunts.js';
import type { HouseRules } from '../../servers/house-rules.js';
import { orNothing } from '../../system/or-nothing.js';
import { channelLink, raw } from '../../text/format.js';
import { textFor } from '../../text/messages.js';
import { controlIds } from '../panel/control-id.js';
import { button } from '../panel/layout.js';
import { missingPermissions, whyCannotPost } from './access.js';
import { agreeTerms, type DifficultyWish, trackRecord, whyNotStart } from './admission.js';
import type { Context } from './context.js';
import { dailyOpening, dailyStakes } from './daily.js';
import { type History, recallHistory, withHistory } from './history.js';
import { findNamed, someNames } from './names.js';
import { pressAndAnswer } from './pressing.js';

/** No letters that are mistaken for each other, since an admin may have to type an id. */
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const THREAD_TIMEOUT_MS = 15_000;
const THREAD = { type: ChannelType.PublicThread, autoArchiveDuration: ThreadAutoArchiveDuration.OneHour } as const;

export interface StartRequest extends DifficultyWish {
  /** These two are as the member typed them. */
  site?: string;
  companions?: string;
  mode?: string;
  daily?: boolean;
  dev?: { ghost?: string; case?: string; seed?: string };
}

interface Start extends Context {
  companions: Companion[];
  rules: HouseRules;
  /** The host's, if the archive answers. */
  record: Promise<TrackRecord | undefined>;
  history: Promise<History>;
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
async function planOpening(start: Start, request: StartRequest, pack: Pack): Promise<Opening | string> {
  if (request.daily) return dailyOpening(start, start.rules);
  const chosen: { site?: string; ghost?: string; case?: string } = {};
  for (const [what, typed, entries] of [
    ['site', request.site, pack.sites],
    ['ghost', request.dev?.ghost, pack.ghosts],
    ['case', request.dev?.case, byTitle(pack.cases)],
  ] as const) {
    if (typed === undefined) continue;
    chosen[what] = findNamed(entries, typed)?.id;
    if (!chosen[what]) return start.answer.t(`trouble-unknown-${what}`, { typed, ...someNames(entries, typed) });
  }
  const terms = await agreeTerms(start, start.rules, request);
  if (typeof terms === 'string') return terms;
  const mode = MODES.find(({ id }) => id === request.mode) ?? ORDINARY;
  if (start.rules.modesOff.includes(mode.id))
    return start.answer.t('admission-mode-off', { mode: start.answer.t(`mode-${mode.id}`) });
  if (terms.crewSize < (mode.leastMembers ?? 0)) {
    const figures = { least: mode.leastMembers ?? 0, most: terms.crewSize };
    return start.answer.t('admission-crew-too-small', { mode: start.answer.t(`mode-${mode.id}`), ...figures });
  }
  const count = mostCrew(terms, mode) - 1;
  if (start.companions.length > count) return start.answer.t('companions-too-many', { count });
  const seed = request.dev?.seed ?? randomBytes(16).toString('hex');
  // A dev hunt holds nothing back, so that its seed gives everyone the same hunt.
  const experience = request.dev ? undefined : (await start.record)?.veiledHunts;
  const bookmark = request.dev ? undefined : (await start.record)?.hunts;
  const opening = { seed, mode: mode.id, settings: { ...terms, dev: !!request.dev }, experience, bookmark, ...chosen };
  return withHistory(start, opening, await start.history, await start.record);
}

/** Opens the lobby and posts its board. If it cannot, it answers with the reason. */
async function openLobby(start: Start, lobby: OpenRequest): Promise<boolean> {
  const { hunts, displays } = start.services;
  const result = await hunts.open(lobby);
  if (result.kind !== 'opened') return explain(start, result).then(() => false);
  const { companions } = start;
  if (companions.length > 0)
    await hunts.press(lobby, { memberId: lobby.hostId, action: chooseCompanions({ companions }) });
  if (await displays.board(result.snapshot).posted()) return true;
  await hunts.discard(result.snapshot.key);
  return start.answer.tell(start.answer.t('trouble-cannot-post')).then(() => false);
}

async function openHere(start: Start, lobby: OpenRequest): Promise<boolean> {
  const opened = await openLobby(start, lobby);
  if (opened) await pressAndAnswer(start, { guildId: lobby.guildId, huntId: lobby.huntId }, {});
  return opened;
}

function whyNoThread({ call, answer }: Context): string | undefined {
  return missingPermissions(call, answer.t, ['ViewChannel', 'CreatePublicThreads', 'SendMessagesInThreads']);
}

async function openInThread(start: Start, lobby: OpenRequest, parent: TextChannel): Promise<boolean> {
  const { call, answer, services } = start;
  // Asked first, so that a refusal leaves no empty thread behind.
  const other = await services.hunts.playedBy(lobby.guildId, lobby.hostId);
  if (other) return explain(start, { kind: 'member-busy', other }).then(() => false);
  const title = lobby.opening.settings.daily ? 'thread-name.daily' : 'thread-name';
  const name = textFor(call.guildLocale).plain(title, { huntId: lobby.huntId });
  const create = (): Promise<ThreadChannel> => parent.threads.create({ name, ...THREAD });
  const thread = await orNothing(services, THREAD_TIMEOUT_MS, create);
  if (!thread) return answer.tell(answer.t('thread-failed')).then(() => false);
  // Deleting a thread whose hunt never opened would need Manage Threads.
  if (!(await openLobby(start, { ...lobby, channelId: thread.id })))
    return orNothing(services, THREAD_TIMEOUT_MS, () => thread.setArchived()).then(() => false);
  const panel = button(controlIds(lobby.huntId)('panel'), answer.t.plain('label-my-panel'));
  await answer.show({ parts: [answer.t('thread-opened', { thread: channelLink(thread.id) }), [panel]] });
  // This puts the thread in the host's channel list.
  await orNothing(services, THREAD_TIMEOUT_MS, () => thread.members.add(lobby.hostId));
  return true;
}

/** Opens a lobby where the member is, as the house rules allow, posts its board, and answers its host. */
export async function startHunt(context: Context, request: StartRequest): Promise<void> {
  const { call, answer, services } = context;
  const { servers, comforts, packs, limits } = services;
  const { guildId, channelId, user } = call;
  const companions = readCompanions(answer.t, request.companions ?? '');
  if (typeof companions === 'string') return answer.tell(companions);
  const [recalled, record] = [comforts.recall(guildId, user.id), trackRecord(context)];
  const history = request.daily || request.dev ? Promise.resolve({}) : recallHistory(context);
  const rules = await servers.rules(guildId);
  const start = { ...context, companions, rules, record, history };
  // A hunt started in a thread, or in a voice channel's chat, stays there.
  const parent = rules.threads && call.channel?.type === ChannelType.GuildText ? call.channel : undefined;
  const obstacle = (await whyNotStart(start, rules)) ?? (parent ? whyNoThread(start) : whyCannotPost(call, answer.t));
  if (obstacle || !channelId) return answer.tell(obstacle ?? answer.t('trouble-cannot-post'));
  // A server's own pack would make its daily hunt differ from everyone else's.
  const content = request.daily ? packs.current() : await servers.content(guildId);
  const opening = await planOpening(start, request, content.pack);
  if (typeof opening === 'string') return answer.tell(opening);

  const lobby: OpenRequest = {
    guildId,
    huntId: newHuntId(),
    channelId,
    hostId: user.id,
    comfort: await recalled,
    record: await record,
    voiceChannelId: (rules.voice && call.member.voice.channelId) || undefined,
    locale: call.guildLocale,
    opening,
    content,
  };
  const opened = await (parent
    ? limits.withPlace({ ...lobby, channelId: undefined }, () => openInThread(start, lobby, parent))
    : limits.withPlace(lobby, () => openHere(start, lobby)));
  if (opened === 'full') return answer.tell(answer.t('trouble-server-full', { most: limits.options.huntsPerServer }));
  const stakes = opened && (await dailyStakes(start, opening));
  if (stakes) await answer.tell(stakes);
}
