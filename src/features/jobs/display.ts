import type { Canvas } from '../../discord/panel/canvas.js';
import { act, among, control } from '../../discord/panel/controls.js';
import { button, type Control } from '../../discord/panel/layout.js';
import { type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { present } from '../../discord/panel/parts.js';
import { goal } from '../../discord/panel/slots.js';
import { type Handler, SECOND, type Seat } from '../../engine/index.js';
import { guidePages } from '../guide/display.js';
import { sendingErrand } from '../sending/display.js';
import { pointedOut } from '../site/display.js';
import { type Errand, stalkErrand } from '../stalk/display.js';
import type { PerilView } from '../stalk/view.js';
import { JOBS, takeJob, tendCandle } from './rules.js';
import { ignoresDoors } from './tactics.js';
import type { OwnJob } from './view.js';

const OPEN_DOOR_IS_NEWS = 8 * SECOND;

const jobControl = control('job', (job) => act(takeJob({ job: among(JOBS, job) })));
const tendControl = control('tend', () => act(tendCandle()));

const isHelper = ({ view, board }: Canvas): boolean => board.jobs?.helpers.includes(view.seat) ?? false;
const inLair = ({ view, board }: Canvas): boolean => view.room.id === board.jobs?.lair?.id;

function callSignAt({ board }: Canvas, seat: Seat | undefined): string | undefined {
  return board.crew.find((one) => one.seat === seat)?.callSign;
}

function jobButtons({ t, id }: Canvas, { free, doing, flame }: OwnJob): Control[] {
  if (doing === 'door') return [];
  if (flame) {
    const label = t(flame === 'out' ? 'label-relight' : 'label-shield');
    return [button(id(tendControl), label, { style: 'success', disabled: flame === 'steady' })];
  }
  return JOBS.map((job) =>
    button(id(jobControl, job), t(`job-${job}`), { style: 'primary', disabled: !free.includes(job) }),
  );
}

function howItGoes(canvas: Canvas, { door, flame }: OwnJob): string | undefined {
  const { board, t } = canvas;
  if (flame) return t(`job-candle.${flame}`);
  if (door && door.next > 0) return t(door.next < 50 ? 'job-door.cracked' : 'job-door.going');
  if (door) return t(door.blows === 0 ? 'job-door.quiet' : 'job-door.holding');
  const manned = JOBS.map((job) => {
    const callSign = callSignAt(canvas, board.jobs?.hands[job]);
    return callSign && t(`job-${job}.by`, { callSign });
  });
  return present(manned).length > 0 ? `-# ${present(manned).join(' · ')}` : undefined;
}

/** The sending's own errand, with the jobs added for those in its room. */
function errand(canvas: Canvas, peril: PerilView): Errand | false | undefined {
  const { view, board, t } = canvas;
  const [{ job }, usual] = [view, sendingErrand(canvas, peril)];
  if (!job || !usual || !inLair(canvas) || peril.escape) return undefined;
  const going = !view.hiding?.search && howItGoes(canvas, job);
  const told = job.doing ? { status: present([usual.status, going]).join('\n') } : { aside: going };
  if (!isHelper(canvas)) return { ...usual, ...told };
  const choosing = !job.doing && job.free.length > 0;
  const aim = job.doing
    ? t(`job-${job.doing}.goal`)
    : choosing
      ? t(ignoresDoors(view) ? 'goal-no-door' : 'goal-pick-job')
      : undefined;
  const hint = board.settings.hints && aim && `👉 ${aim}`;
  return {
    ...usual,
    ...told,
    goal: aim,
    hint: () => hint,
    buttons: job.doing || choosing ? jobButtons(canvas, job) : [],
    busy: job.doing !== undefined,
  };
}

function doorOpen(canvas: Canvas): News | false {
  const { view, board, t } = canvas;
  const { openedAt, burst, hands } = board.jobs ?? {};
  const fresh = openedAt !== undefined && canvas.isRecent(openedAt, OPEN_DOOR_IS_NEWS) && hands?.door === undefined;
  const atRisk = view.peril?.posture.status !== 'hidden' && !view.hiding?.search;
  return (
    fresh && atRisk && inLair(canvas) && { text: t(burst ? 'job-door.burst' : 'job-door.left'), weight: WEIGHT.vital }
  );
}

function helpersGoal(canvas: Canvas): string | false {
  const { board, t } = canvas;
  const carrier = board.phase.status === 'sending' && callSignAt(canvas, board.phase.carrier);
  if (!carrier || !isHelper(canvas)) return false;
  const room = board.jobs?.lair?.name;
  return room ? t(inLair(canvas) ? 'goal-stand-by' : 'goal-gather', { carrier, room }) : t('goal-go-with', { carrier });
}

function shortHanded(canvas: Canvas): News | false {
  const { view, board, t } = canvas;
  const hands = board.crew.filter(({ seat }) => board.jobs?.helpers.includes(seat));
  const away = hands.flatMap(({ room, callSign }) => (room === view.room.name ? [] : callSign));
  const short = hands.length - away.length < Math.min(JOBS.length, hands.length);
  const speaking = board.phase.status === 'sending' && board.phase.carrier === view.seat;
  return (
    speaking &&
    short &&
    inLair(canvas) && { text: t('job-short-handed', { names: t.oneOf(away) }), weight: WEIGHT.clue + 3 }
  );
}

export const jobDisplay: Handler[] = [
  jobControl,
  tendControl,
  stalkErrand.add(errand, -1),
  news.add(doorOpen),
  roomNews.add(shortHanded),
  goal.add(helpersGoal, 19),
  pointedOut.add((canvas, { id }) => {
    const { view, board, t } = canvas;
    const onTheWay = [board.jobs?.lair?.id, view.sending?.door?.id].includes(id);
    return isHelper(canvas) && board.jobs?.lair && onTheWay && { emoji: '🕯️', note: t('door-pull') };
  }),
  guidePages.add({ topic: 'jobs' }, 66),
];
