import { OPTIONAL_MODES } from '../../features/index.js';
import { AMENDMENTS, type Change } from '../../servers/amendments.js';
import { HOURS, type HouseRules } from '../../servers/house-rules.js';
import { STAFF_AMENDMENTS } from '../../servers/staff-amendments.js';
import { orNothing } from '../../system/or-nothing.js';
import { textFor } from '../../text/messages.js';
import { type ControlCall, detailsOf } from '../interactions/call.js';
import type { Context } from '../interactions/context.js';
import { downloadLog, logScreen, withSubject } from './change-log.js';
import { barring, readTerms, termsForm } from './config-bars.js';
import { numbersForm, packForm, readNumbers, readPack } from './config-forms.js';
import { MENUS, placeMenu } from './config-menus.js';
import { askToRemovePack, downloadPack, removingPack } from './config-packs.js';
import { type ConfigView, type Outcome, warning } from './config-parts.js';
import { choosingChannel, choosingHosts, choosingPing } from './config-posts.js';
import { homeScreen, isSection, resetScreen, type Section, sectionScreen } from './config-screens.js';
import { readArchive } from './read-archive.js';

const SAVE_TIMEOUT_MS = 30_000;
/** The controls whose value is 0 or 1. */
const SWITCHES = ['drift', 'hints', 'veil', 'threads', 'voice', 'speak', 'mode', 'reset'];
const SNOWFLAKE = /^\d{1,20}$/;

/** What a control asks for: a change, if any, and the screen to show after it. No section means the first screen. */
interface Request extends Outcome {
  section?: Section;
  detail?: string;
}

/** The channels that a menu had chosen when it was drawn. */
function shownIn(call: ControlCall): string[] | undefined {
  return call.isChannelSelectMenu() ? (call.component?.data.default_values ?? []).map(({ id }) => id) : undefined;
}

async function requestOf(context: Context<ControlCall>): Promise<Request | undefined> {
  const { call, answer, services } = context;
  const [intent = '', ...details] = detailsOf(call);
  const [first = '', second] = details;
  const exists = (channelId: string): boolean => call.guild.channels.cache.has(channelId);
  const section = isSection(first) ? first : undefined;
  const now = services.clock.now();
  const form = call.isModalSubmit() ? call.fields : undefined;
  const on = first === '1';
  if (SWITCHES.includes(intent) && !on && first !== '0') return undefined;
  const saving = (section: Section, change?: Change): Request | undefined => change && { section, change };
  const showing = (section: Section, outcome?: Outcome, detail?: string): Request | undefined =>
    outcome && { section, detail, ...outcome };
  const requests: Record<string, () => Request | undefined | Promise<Request | undefined>> = {
    home: () => ({}),
    open: () => section && { section, detail: second },
    difficulty: () => saving('difficulty', MENUS.difficulty.changeFor(first)),
    choosers: () => saving('difficulty', MENUS.choosers.changeFor(first)),
    place: () => (exists(first) ? saving('places', placeMenu(first, exists).changeFor(second)) : undefined),
    numbers: () => form && { section: 'mix', ...readNumbers(answer.t, form, details) },
    drift: () => saving('mix', AMENDMENTS.mix({ drift: on })),
    hints: () => saving('mix', AMENDMENTS.mix({ hints: on })),
    veil: () => saving('mix', AMENDMENTS.mix({ veil: on })),
    crew: () => saving('mix', MENUS.crew.changeFor(first)),
    copy: () => saving('mix', MENUS.copy.changeFor(first)),
    'use-mix': () => saving('mix', AMENDMENTS.difficulty('custom')),
    mode: () => saving('modes', OPTIONAL_MODES.flatMap(({ id }) => (id === second ? AMENDMENTS.mode(id, on) : []))[0]),
    channels: () =>
      details.every(exists) ? saving('channels', AMENDMENTS.channels(details, shownIn(call), exists)) : undefined,
    anywhere: () => saving('channels', AMENDMENTS.channels([])),
    threads: () => saving('channels', AMENDMENTS.threads(on)),
    voice: () => saving('mood', AMENDMENTS.voice(on)),
    speak: () => saving('mood', AMENDMENTS.speak(on)),
    horror: () => saving('mood', MENUS.horror.changeFor(first)),
    cooldown: () => saving('cooldown', MENUS.cooldown.changeFor(first)),
    pack: async () => form && { section: 'pack', ...(await readPack(answer.t, call.guildId, form, services)) },
    'drop-pack': async () => showing('pack', await removingPack(context, first)),
    bar: () => showing('barred', barring(context, first), `@${first}`),
    'one-bar': () => showing('barred', {}, `@${first}`),
    terms: () => showing('barred', readTerms(context), `@${first}`),
    lift: () => (SNOWFLAKE.test(first) ? saving('barred', STAFF_AMENDMENTS.lift(first, call.user.id)) : undefined),
    'host-role': () => showing('hosts', choosingHosts(context, first)),
    'any-host': () => saving('hosts', STAFF_AMENDMENTS.hostRole()),
    'log-channel': () => showing('logging', choosingChannel(context, first, STAFF_AMENDMENTS.logChannel)),
    'no-log': () => saving('logging', STAFF_AMENDMENTS.logChannel()),
    'post-channel': () =>
      showing(
        'post',
        choosingChannel(context, first, (id) => STAFF_AMENDMENTS.postChannel(id, now)),
      ),
    'no-post': () => saving('post', STAFF_AMENDMENTS.postChannel(undefined, now)),
    'post-hour': () =>
      saving('post', HOURS.flatMap((hour) => (String(hour) === first ? STAFF_AMENDMENTS.postHour(hour, now) : []))[0]),
    'post-role': () => showing('post', choosingPing(context, first)),
    'no-ping': () => saving('post', STAFF_AMENDMENTS.postRole()),
    reset: () => ({ change: AMENDMENTS.reset(on, call.user.id) }),
  };
  return Object.hasOwn(requests, intent) ? requests[intent]?.() : undefined;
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
    guild: call.guild,
    now: services.clock.now(),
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
  if (result.status === 'saved') services.staffLog.post(call.guildId);
  if (!result.rules.speak) services.spoken.dismiss(call.guildId);
  const seated = services.hunts.onServer(call.guildId).flatMap(({ chat }) => chat.seats);
  for (const { memberId } of seated) {
    if (result.rules.barred.includes(memberId)) await services.hunts.bar(call.guildId, memberId);
  }
  const notices = [...(result.status === 'unchanged' ? [] : [notice]), ...(request.notices ?? [])];
  return draw(context, result.rules, { ...request, notices });
}

export async function pressConfigControl(context: Context<ControlCall>): Promise<void> {
  const { call, answer, services } = context;
  const [intent, detail = ''] = detailsOf(call);
  if (intent === 'ask-pack' && call.isButton()) return answer.openModal(packForm(answer.t));
  if (intent === 'ask-numbers' && call.isButton())
    return withRules(context, (rules) => answer.openModal(numbersForm(answer.t, rules)));
  if (intent === 'ask-terms' && call.isButton() && SNOWFLAKE.test(detail))
    return withRules(context, ({ barTerms }) => answer.openModal(termsForm(answer.t, detail, barTerms?.[detail])));
  if (intent === 'remove-pack') return askToRemovePack(context);
  if (intent === 'get-pack') return downloadPack(context);
  if (intent === 'get-log') return downloadLog(context);
  if (intent === 'ask-reset') return withRules(context, (rules) => answer.show(resetScreen(answer.t, rules)));
  if (intent === 'log') {
    return readArchive(
      context,
      () => services.archive.settings.log(call.guildId),
      (changes) => answer.show(logScreen(answer.t, changes, Number(detail))),
    );
  }
  const request = await requestOf(context);
  if (!request) return answer.tell(answer.t('trouble-unknown-control'));
  return request.change ? save(context, request, request.change) : showConfig(context, request);
}
