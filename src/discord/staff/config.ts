import { SETTINGS_LOG_LIMIT } from '../../archive/settings.js';
import { DIFFICULTIES, MAX_CREW } from '../../game/settings.js';
import { SECOND } from '../../game/terms.js';
import { AMENDMENTS } from '../../servers/amendments.js';
import {
  CHOOSERS,
  COOLDOWN_MINUTES,
  EVERY_DIFFICULTY,
  HORROR_CEILINGS,
  type HouseRules,
  MOST_CHANNELS,
} from '../../servers/house-rules.js';
import type { Amend } from '../../servers/servers.js';
import { orNothing } from '../../system/or-nothing.js';
import { CONFIG, SECTIONS, type Section } from '../../text/config.js';
import { OFFICE } from '../../text/office.js';
import type { ControlCall } from '../interactions/call.js';
import { readNumbers, readPack } from './config-forms.js';
import {
  type ConfigView,
  homeScreen,
  logScreen,
  numbersModal,
  PACK_MODAL,
  resetScreen,
  sectionScreen,
  UNSET,
} from './config-screens.js';
import { detailsOf, type Visit, withRecords } from './desk.js';

const SAVE_PATIENCE_MS = 30 * SECOND;
const SNOWFLAKE = /^\d{1,20}$/;

/** What a control asks for: a change, if any, and the screen to show after it. No section means the first screen. */
interface Request {
  section?: Section;
  detail?: string;
  amend?: Amend;
  remarks?: string[];
}

/** Nothing for a value that no screen offers. */
function picking<Value>(
  section: Section | undefined,
  offered: readonly Value[],
  picked: string | undefined,
  amend: (value: Value) => Amend,
): Request | undefined {
  const index = offered.findIndex((value) => String(value ?? UNSET) === picked);
  return index === -1 ? undefined : { section, amend: amend(offered[index] as Value) };
}

function switching(
  section: Section | undefined,
  picked: string | undefined,
  amend: (on: boolean) => Amend,
): Request | undefined {
  return picking(section, [0, 1], picked, (on) => amend(on === 1));
}

function barring(call: ControlCall, memberId: string): Request | undefined {
  const user = call.isUserSelectMenu() ? call.users.get(memberId) : undefined;
  if (user?.bot) return { section: 'barred', remarks: [CONFIG.warn(CONFIG.botsDoNotPlay)] };
  return user && { section: 'barred', amend: AMENDMENTS.bar(user.id) };
}

async function requestOf({ call, services }: Visit<ControlCall>): Promise<Request | undefined> {
  const [intent, ...details] = detailsOf(call);
  const [first = '', second] = details;
  const exists = (channelId: string): boolean => call.guild.channels.cache.has(channelId);
  const orUnset = [undefined, ...EVERY_DIFFICULTY];
  const crewSizes = Array.from({ length: MAX_CREW }, (_, index) => index + 1);
  switch (intent) {
    case 'home':
      return {};
    case 'open':
      return Object.hasOwn(SECTIONS, first) ? { section: first as Section, detail: second } : undefined;
    case 'difficulty':
      return picking('difficulty', orUnset, first, AMENDMENTS.difficulty);
    case 'choosers':
      return picking('difficulty', CHOOSERS, first, AMENDMENTS.choosers);
    case 'place':
      return exists(first)
        ? picking('places', orUnset, second, (own) => AMENDMENTS.place(first, own, exists))
        : undefined;
    case 'numbers':
      return call.isModalSubmit() ? { section: 'mix', ...readNumbers(call) } : undefined;
    case 'drift':
    case 'hints':
      return switching('mix', first, (on) => AMENDMENTS.mix({ [intent]: on }));
    case 'crew':
      return picking('mix', crewSizes, first, (crewSize) => AMENDMENTS.mix({ crewSize }));
    case 'copy':
      return picking('mix', DIFFICULTIES, first, AMENDMENTS.mixFrom);
    case 'use-mix':
      return { section: 'mix', amend: AMENDMENTS.difficulty('custom') };
    case 'channels':
      return details.every(exists)
        ? { section: 'channels', amend: AMENDMENTS.channels([...new Set(details)].slice(0, MOST_CHANNELS)) }
        : undefined;
    case 'anywhere':
      return { section: 'channels', amend: AMENDMENTS.channels([]) };
    case 'threads':
      return switching('channels', first, AMENDMENTS.threads);
    case 'voice':
      return switching('mood', first, AMENDMENTS.voice);
    case 'horror':
      return picking('mood', HORROR_CEILINGS, first, AMENDMENTS.horror);
    case 'cooldown':
      return picking('cooldown', COOLDOWN_MINUTES, first, AMENDMENTS.cooldown);
    case 'pack':
      return call.isModalSubmit() ? { section: 'pack', ...(await readPack(call, services)) } : undefined;
    case 'remove-pack':
      return { section: 'pack', amend: AMENDMENTS.pack(null) };
    case 'bar':
      return barring(call, first);
    case 'lift':
      return SNOWFLAKE.test(first) ? { section: 'barred', amend: AMENDMENTS.lift(first) } : undefined;
    case 'reset':
      return switching(undefined, first, AMENDMENTS.reset);
    default:
      return undefined;
  }
}

async function draw(
  { call, answer, services }: Visit,
  rules: HouseRules,
  { section, detail, remarks = [] }: Request,
): Promise<void> {
  const view: ConfigView = {
    rules,
    detail,
    news: remarks,
    upload: section === 'pack' ? await services.servers.upload(call.guildId) : undefined,
    hasChannel: (channelId) => call.guild.channels.cache.has(channelId),
    memberName: (memberId) => call.guild.members.cache.get(memberId)?.displayName,
  };
  return answer.show(section ? sectionScreen(section, view) : homeScreen(view));
}

/** The usual rules are good enough to play by while the archive is down, but would mislead a moderator. */
async function withRules({ call, answer, services }: Visit, show: (rules: HouseRules) => Promise<void>): Promise<void> {
  const rules = await services.servers.known(call.guildId);
  return rules ? show(rules) : answer.tell(OFFICE.archiveDown);
}

export function showConfig(visit: Visit, request: Request = {}): Promise<void> {
  return withRules(visit, (rules) => draw(visit, rules, request));
}

async function save(visit: Visit, request: Request, amend: Amend): Promise<void> {
  const { call, answer, services } = visit;
  const result = await orNothing(services, SAVE_PATIENCE_MS, () =>
    services.servers.amend(call.guildId, call.user.id, amend),
  );
  if (!result) return answer.tell(CONFIG.unsaved);
  const seated = services.hunts.onServer(call.guildId).flatMap(({ chat }) => chat.seats);
  for (const { memberId } of seated) {
    if (result.rules.barred.includes(memberId)) await services.hunts.forget(call.guildId, memberId);
  }
  const news = [
    result.status === 'saved' && CONFIG.saved(CONFIG.about(result.summary, result.subjectId)),
    result.status === 'refused' && CONFIG.warn(result.reason),
  ].filter((line) => line !== false);
  return draw(visit, result.rules, { ...request, remarks: [...news, ...(request.remarks ?? [])] });
}

export async function pressConfigControl(visit: Visit<ControlCall>): Promise<void> {
  const { call, answer, services } = visit;
  const [intent, page] = detailsOf(call);
  if (intent === 'ask-pack' && call.isButton()) return answer.openModal(PACK_MODAL);
  if (intent === 'ask-numbers' && call.isButton())
    return withRules(visit, (rules) => answer.openModal(numbersModal(rules)));
  if (intent === 'ask-reset') return withRules(visit, (rules) => answer.show(resetScreen(rules)));
  if (intent === 'log') {
    return withRecords(
      visit,
      () => services.archive.settings.log(call.guildId, { limit: SETTINGS_LOG_LIMIT }),
      (changes) => answer.show(logScreen(changes, Number(page))),
    );
  }
  const request = await requestOf(visit);
  if (!request) return answer.tell(answer.t('trouble-unknown-control'));
  return request.amend ? save(visit, request, request.amend) : showConfig(visit, request);
}
