import { SETTINGS_LOG_LIMIT } from '../../archive/settings.js';
import { DIFFICULTIES } from '../../engine/settings.js';
import { AMENDMENTS, type Change } from '../../servers/amendments.js';
import {
  CHOOSERS,
  COOLDOWN_MINUTES,
  EVERY_DIFFICULTY,
  HORROR_CEILINGS,
  type HouseRules,
  MOST_CHANNELS,
} from '../../servers/house-rules.js';
import { orNothing } from '../../system/or-nothing.js';
import { textFor } from '../../text/messages.js';
import { type ControlCall, detailsOf } from '../interactions/call.js';
import type { Context } from '../interactions/context.js';
import { type FormOutcome, numbersForm, packForm, readNumbers, readPack, warning } from './config-forms.js';
import {
  type ConfigView,
  CREW_SIZES,
  homeScreen,
  logScreen,
  resetScreen,
  SECTIONS,
  type Section,
  sectionScreen,
  UNSET,
  withSubject,
} from './config-screens.js';
import { readArchive } from './read-archive.js';

const SAVE_TIMEOUT_MS = 30_000;
const SNOWFLAKE = /^\d{1,20}$/;

/** What a control asks for: a change, if any, and the screen to show after it. No section means the first screen. */
interface Request extends FormOutcome {
  section?: Section;
  detail?: string;
}

/** Nothing for a value that no screen offers. */
function picking<Value>(
  section: Section | undefined,
  offered: readonly Value[],
  picked: string | undefined,
  change: (value: Value) => Change,
): Request | undefined {
  const matching = offered.filter((value) => String(value ?? UNSET) === picked);
  return matching.map((value) => ({ section, change: change(value) }))[0];
}

function switching(
  section: Section | undefined,
  picked: string | undefined,
  change: (on: boolean) => Change,
): Request | undefined {
  return picking(section, [0, 1], picked, (on) => change(on === 1));
}

function barring({ call, answer }: Context<ControlCall>, memberId: string): Request | undefined {
  const user = call.isUserSelectMenu() ? call.users.get(memberId) : undefined;
  if (user?.bot) return { section: 'barred', notices: [warning(answer.t('config-barred.bot'))] };
  return user && { section: 'barred', change: AMENDMENTS.bar(user.id) };
}

async function requestOf(context: Context<ControlCall>): Promise<Request | undefined> {
  const { call, answer, services } = context;
  const [intent, ...details] = detailsOf(call);
  const [first = '', second] = details;
  const exists = (channelId: string): boolean => call.guild.channels.cache.has(channelId);
  const orUnset = [undefined, ...EVERY_DIFFICULTY];
  const section = SECTIONS.find(({ id }) => id === first)?.id;
  switch (intent) {
    case 'home':
      return {};
    case 'open':
      return section && { section, detail: second };
    case 'difficulty':
      return picking('difficulty', orUnset, first, AMENDMENTS.difficulty);
    case 'choosers':
      return picking('difficulty', CHOOSERS, first, AMENDMENTS.choosers);
    case 'place':
      return exists(first)
        ? picking('places', orUnset, second, (own) => AMENDMENTS.place(first, own, exists))
        : undefined;
    case 'numbers':
      return call.isModalSubmit() ? { section: 'mix', ...readNumbers(answer.t, call.fields) } : undefined;
    case 'drift':
    case 'hints':
      return switching('mix', first, (on) => AMENDMENTS.mix({ [intent]: on }));
    case 'crew':
      return picking('mix', CREW_SIZES, first, (crewSize) => AMENDMENTS.mix({ crewSize }));
    case 'copy':
      return picking('mix', DIFFICULTIES, first, AMENDMENTS.mixFrom);
    case 'use-mix':
      return { section: 'mix', change: AMENDMENTS.difficulty('custom') };
    case 'channels':
      return details.every(exists)
        ? { section: 'channels', change: AMENDMENTS.channels([...new Set(details)].slice(0, MOST_CHANNELS)) }
        : undefined;
    case 'anywhere':
      return { section: 'channels', change: AMENDMENTS.channels([]) };
    case 'threads':
      return switching('channels', first, AMENDMENTS.threads);
    case 'voice':
      return switching('mood', first, AMENDMENTS.voice);
    case 'horror':
      return picking('mood', HORROR_CEILINGS, first, AMENDMENTS.horror);
    case 'cooldown':
      return picking('cooldown', COOLDOWN_MINUTES, first, AMENDMENTS.cooldown);
    case 'pack':
      return call.isModalSubmit()
        ? { section: 'pack', ...(await readPack(answer.t, call.fields, services)) }
        : undefined;
    case 'remove-pack':
      return { section: 'pack', change: AMENDMENTS.pack(null) };
    case 'bar':
      return barring(context, first);
    case 'lift':
      return SNOWFLAKE.test(first) ? { section: 'barred', change: AMENDMENTS.lift(first) } : undefined;
    case 'reset':
      return switching(undefined, first, AMENDMENTS.reset);
    default:
      return undefined;
  }
}

async function draw(
  { call, answer, services }: Context,
  rules: HouseRules,
  { section, detail, notices = [] }: Request,
): Promise<void> {
  const view: ConfigView = {
    t: answer.t,
    rules,
    detail,
    notices,
    upload: section === 'pack' ? await services.servers.upload(call.guildId) : undefined,
    hasChannel: (channelId) => call.guild.channels.cache.has(channelId),
    memberName: (memberId) => call.guild.members.cache.get(memberId)?.displayName,
  };
  return answer.show(section ? sectionScreen(section, view) : homeScreen(view));
}

/** The usual rules are good enough to play by while the archive is down, but would mislead a moderator. */
async function withRules(
  { call, answer, services }: Context,
  show: (rules: HouseRules) => Promise<void>,
): Promise<void> {
  const rules = await services.servers.known(call.guildId);
  return rules ? show(rules) : answer.tell(answer.t('staff-archive-down'));
}

export function showConfig(context: Context, request: Request = {}): Promise<void> {
  return withRules(context, (rules) => draw(context, rules, request));
}

async function save(context: Context, request: Request, change: Change): Promise<void> {
  const { call, answer, services } = context;
  let notice = '';
  const result = await orNothing(services, SAVE_TIMEOUT_MS, () =>
    services.servers.amend(call.guildId, call.user.id, (rules) => {
      // The moderator is told in their own language, and the log is kept in the server's.
      const told = change(rules, answer.t);
      notice = typeof told === 'string' ? warning(told) : `✅ ${withSubject(told)}`;
      return change(rules, textFor(call.guildLocale));
    }),
  );
  if (!result) return answer.tell(answer.t('config-unsaved'));
  const seated = services.hunts.onServer(call.guildId).flatMap(({ chat }) => chat.seats);
  for (const { memberId } of seated) {
    if (result.rules.barred.includes(memberId)) await services.hunts.forget(call.guildId, memberId);
  }
  const notices = [...(result.status === 'unchanged' ? [] : [notice]), ...(request.notices ?? [])];
  return draw(context, result.rules, { ...request, notices });
}

export async function pressConfigControl(context: Context<ControlCall>): Promise<void> {
  const { call, answer, services } = context;
  const [intent, page] = detailsOf(call);
  if (intent === 'ask-pack' && call.isButton()) return answer.openModal(packForm(answer.t));
  if (intent === 'ask-numbers' && call.isButton())
    return withRules(context, (rules) => answer.openModal(numbersForm(answer.t, rules)));
  if (intent === 'ask-reset') return withRules(context, (rules) => answer.show(resetScreen(answer.t, rules)));
  if (intent === 'log') {
    return readArchive(
      context,
      () => services.archive.settings.log(call.guildId, { limit: SETTINGS_LOG_LIMIT }),
      (changes) => answer.show(logScreen(answer.t, changes, Number(page))),
    );
  }
  const request = await requestOf(context);
  if (!request) return answer.tell(answer.t('trouble-unknown-control'));
  return request.change ? save(context, request, request.change) : showConfig(context, request);
}
