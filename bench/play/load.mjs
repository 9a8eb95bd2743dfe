// Open-loop load: presses go out on a schedule, whatever has become of the earlier ones.

import { setTimeout as sleep } from 'node:timers/promises';
import { formFor } from '../../dist/src/discord/panel/intents.js';
import { game } from '../../dist/src/features/index.js';
import { shown } from '../../test/support/stand-in.mjs';
import {
  actionOf,
  chooseOffer,
  fillIn,
  offerOn,
  ownerOf,
  sendsRefusal,
  showsRefusal,
  useOffer,
} from '../rig/controls.mjs';
import { cpuMsOf } from './process-tree.mjs';

/** Nobody votes, so that the hunts stay in mid-game. */
export const MID_GAME = {
  ...{ ask: 12, knob: 5, nudge: 4, move: 3, observe: 1, look: 2, verb: 4, reply: 4, photo: 0.3, thermal: 0.5 },
  ...{ personality: 2, form: 2, cold: 2, stance: 8, hide: 4, still: 2, run: 1, knock: 1 },
  ...{ back: 3, halt: 1, 'open:more': 1, 'open:look': 2, 'open:box': 3 },
  ...{ 'open:journal': 0.5, 'open:bag': 0.3, 'open:stance': 0.3 },
  ...{ event: 8, anything: 4, topic: 4, strike: 1, test: 4, 'open:kit': 1, dare: 1, cursed: 1, 'open:cursed': 0.5 },
  ...{ breath: 3, peek: 1, throw: 1, call: 2, 'call-about': 2, 'open:radio': 0.5, lights: 2, bolt: 1, sweep: 2 },
  ...{ read: 1, page: 1 },
};
const TYPED = ['Where are you?', 'where did u hide it', 'Which room is yours?', 'what happened to you', 'hello??'];
const REQUEST_KINDS = ['callback', 'tokenEdit', 'edit'];
const UPDATE_MESSAGE = 7;
const BODIES_SAMPLED = 100;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const percentile = (values, share) => Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];
export const median = (values) => percentile(values, 0.5);

/** A press that was never answered is infinitely late. */
export const lateness = ({ shown, tookMs }) => (shown ? tookMs : Number.POSITIVE_INFINITY);

/** Which of the screens that are meant to have a picture this is. */
function picturedScreen(message) {
  if (offerOn(message, 'nudge')) return 'Spirit Box';
  if (offerOn(message, 'hide') || offerOn(message, 'run') || offerOn(message, 'still')) return undefined;
  const inRoom = offerOn(message, 'move') && !offerOn(message, 'reply');
  return inRoom || offerOn(message, 'halt') || offerOn(message, 'knock') ? 'room' : undefined;
}

async function press(hand, dueAt, pictures) {
  const { member, panel, dice } = hand;
  if (hand.lacksPicture) hand.lacksPicture.pictureLater = panel.attachments.length > 0;
  hand.lacksPicture = undefined;
  // Opening a form is one press, and sending it the next.
  const { form } = hand;
  hand.form = undefined;
  const offer = form ? { ...form.offer, value: dice.pick(TYPED), topics: [] } : chooseOffer(panel, MID_GAME, dice);
  if (!offer) return undefined;
  const action = form || !formFor(offer.intent) ? actionOf(offer) : undefined;
  // A button that spends works once, so on a panel that is behind it may only redraw.
  const mayRepeat = hand.waiting > 0 && action !== undefined && game.ruleFor(action).spends;
  hand.waiting += 1;
  const answer = await (form ? fillIn(member, form.opened, offer.value) : useOffer(member, panel, offer));
  if (answer.status === 'modal') hand.form = { offer, opened: answer };
  const message = answer.status === 'modal' ? panel : await shown(answer).catch(() => undefined);
  hand.waiting -= 1;
  const shownAt = performance.now();
  const accepted = Boolean(message && !mayRepeat && ownerOf(message) && !showsRefusal(message));
  const result = {
    status: answer.status,
    shown: Boolean(message),
    accepted,
    tookMs: shownAt - dueAt,
    did: action?.kind,
  };
  if (!pictures || !accepted || answer.status === 'modal') return result;
  Object.assign(result, { screen: picturedScreen(message), picture: message.attachments.length > 0 });
  if (!result.picture) hand.lacksPicture = result;
  return result;
}

/** Gives what stops it, which returns each kind of request's count a press, mean size, and a body of about that size. */
function recordTraffic(standIn) {
  const bodies = Object.fromEntries(REQUEST_KINDS.map((kind) => [kind, []]));
  let uploaded = 0;
  const cancel = standIn.onRequest(({ name, body, files, status }) => {
    if (status < 400) bodies[name]?.push(body);
    for (const { size } of files) uploaded += size;
  });
  const summary = (all, presses) => {
    const stride = Math.ceil(all.length / BODIES_SAMPLED);
    const sized = all
      .filter((_, index) => index % stride === 0)
      .map((body) => ({ body, bytes: Buffer.byteLength(JSON.stringify(body)) }));
    const bytes = mean(sized.map((each) => each.bytes));
    // A bare bot that copied a refusal, or a new message, would have no press accepted.
    const [nearest] = sized
      .filter(({ body }) => !sendsRefusal(body) && [undefined, UPDATE_MESSAGE].includes(body.type))
      .sort((a, b) => Math.abs(a.bytes - bytes) - Math.abs(b.bytes - bytes));
    return { aPress: all.length / presses, bytes, body: nearest?.body };
  };
  return (presses) => {
    cancel();
    const kinds = REQUEST_KINDS.map((kind) => [kind, summary(bodies[kind], presses)]);
    return { ...Object.fromEntries(kinds), uploadedAPress: uploaded / presses };
  };
}

/** Each press is timed from when it was due, to when its answer's content is on the player's screen. */
export async function offerLoad(stage, { rate, seconds, pictures }) {
  const { standIn, bot, hands } = stage;
  const stopRecording = recordTraffic(standIn);
  const [cpuBefore, ownBefore] = [cpuMsOf(bot.pid), process.cpuUsage()];
  const startedAt = performance.now();
  const pending = [];
  for (let count = 0; count < rate * seconds; count++) {
    const dueAt = startedAt + (1000 * count) / rate;
    // A generator that is behind still lets the stand-in read its sockets.
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    else await new Promise(setImmediate);
    pending.push(press(hands[stage.turn++ % hands.length], dueAt, pictures));
  }
  const presses = (await Promise.all(pending)).filter(Boolean);
  const elapsed = Math.max(1000 * seconds, performance.now() - startedAt);
  const accepted = presses.filter((each) => each.accepted);
  const { user, system } = process.cpuUsage(ownBefore);
  const cpuMs = cpuMsOf(bot.pid) - cpuBefore;
  const times = presses.map(lateness);
  return {
    presses,
    accepted: accepted.length,
    perSecond: (1000 * accepted.length) / elapsed,
    p50: percentile(times, 0.5),
    p99: percentile(times, 0.99),
    cpuMsAPress: cpuMs / accepted.length,
    botCores: cpuMs / elapsed,
    standInCores: (user + system) / 1000 / elapsed,
    traffic: stopRecording(presses.length),
  };
}
