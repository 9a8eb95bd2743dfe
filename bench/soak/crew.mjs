import { setTimeout as sleep } from 'node:timers/promises';
import { game } from '../../dist/src/features/index.js';
import { wordsToDrawOut } from '../../dist/src/features/journal/evidence.js';
import { GLANCE_MS } from '../../dist/src/hunts/navigation.js';
import { Investigator } from '../../dist/src/players/investigator.js';
import { textFor } from '../../dist/src/text/messages.js';
import { shown } from '../../test/support/stand-in.mjs';
import { actionOf, offerOn, offersOn, ownerOf, seededDice, showsRefusal, useOffer } from '../rig/controls.mjs';
import { Ledger, usesTool } from './ledger.mjs';
import { hastyVote } from './plans.mjs';
import { wayTo } from './way.mjs';
import { pack } from './window.mjs';

const DUPLICATED = 0.1;
/** Nothing but the interaction's id stops these from counting twice, so each is delivered twice. */
const ADDS_UP = ['nudge-knob', 'thermal'];
const HASTY = 0.1;
const TRY_AGAIN = textFor()('trouble-unavailable');
/** Of a press at random, by its kind of action or else its control. Any other weighs `USUAL`, so new ones join in. */
const WEIGHTS = {
  ...{ ask: 30, photo: 6, thermal: 6, move: 6, stance: 6, verb: 8, reply: 8, 'say-name': 8, 'open:box': 6 },
  // These would break up the crew, or are the plan's to decide.
  ...{ leave: 0, remove: 0, stop: 0, vote: 0, again: 0 },
};
const USUAL = 2;

function anyOffer(panel, dice) {
  const offers = offersOn(panel).map((offer) => ({
    ...offer,
    value: offer.control.options && dice.pick(offer.control.options).value,
  }));
  // The offer that wins a race of exponential times is drawn in proportion to its weight.
  const time = (offer) => -Math.log(dice.roll()) / (WEIGHTS[actionOf(offer)?.kind ?? offer.name] ?? USUAL);
  const timed = offers.map((offer) => ({ offer, at: time(offer) })).filter(({ at }) => Number.isFinite(at));
  return timed.sort((one, other) => one.at - other.at)[0]?.offer;
}

/** Two or three members who play one hunt in one channel, pressing only what is on their screens. */
export class Crew {
  huntId;
  finished = false;
  #world;
  #presses = 0;
  #pressesToVote;
  /** The presses that the crew gets to finish in once it has voted, before its host stops the hunt. */
  #patience;
  #wantsLock;
  /** The hunt as it was last seen in the store. */
  #live;

  /** `world` has `bot()`, which waits for a bot that is up, `look()`, `reached()`, `saw()` and the `counts`. */
  constructor(world, guild, seed, makePlan) {
    const dice = seededDice(seed);
    this.#world = world;
    this.seed = seed;
    this.guild = guild;
    this.plan = makePlan(dice);
    this.channel = guild.addTextChannel('hunts');
    if (dice.roll() > 0.1) this.channel.deny(guild.bot, 'AttachFiles');
    this.hands = Array.from({ length: this.plan.members }, (_, index) => ({
      member: guild.addMember(`member-${index}`, { permissions: ['ManageGuild', 'ModerateMembers'] }),
      dice: seededDice(`${seed}:${index}`),
      adviser: new Investigator(this.plan.style ?? 'careful'),
      ledger: new Ledger(),
      seenAt: 0,
    }));
    this.#pressesToVote = this.plan.pressesToVote;
    this.#patience = this.plan.patience;
    this.#wantsLock = this.plan.brief && dice.roll() < 0.8;
  }

  get board() {
    return this.channel.messages.find(({ controls }) => controls.length > 0);
  }

  get live() {
    return this.#live;
  }

  get begun() {
    return this.#presses > 10;
  }

  async play() {
    await Promise.all(this.hands.map((hand) => this.#playAs(hand)));
    this.finished = true;
  }

  hurry() {
    this.#pressesToVote = Math.min(this.#pressesToVote, this.#presses);
    this.#patience = Math.min(this.#patience, this.plan.brief ? 30 : 0);
  }

  async #playAs(hand) {
    for (;;) {
      await sleep(hand.dice.between(20, 400));
      await this.#world.bot();
      const { board } = this;
      this.huntId ??= board && offersOn(board)[0].huntId;
      if (board && offerOn(board, 'again')) return;
      const live = board && (await this.#world.look(this.guild.id, this.huntId));
      this.#live = live ?? this.#live;
      const turn = await this.#turn(hand, board);
      if (turn?.offer && live) turn.offer = { ...foresee(turn.offer, hand.member, live), ...turn.offer };
      if (turn) await this.#take(hand, turn);
    }
  }

  async #turn(hand, board) {
    const { member } = hand;
    const hosting = hand === this.hands[0];
    const command = (name, values) => ({ send: () => member.run(this.channel, name, values) });
    if (!board) {
      const { brief, mode, companions } = this.plan;
      const start = brief
        ? ['/dev start', { seed: this.seed }]
        : ['/hunt start', { mode, companions: `${companions}` }];
      return hosting && command(...start);
    }
    const panel = member.sees(this.channel).findLast((message) => message.private && ownerOf(message));
    if (!panel) return offerOn(board, 'join') && { send: () => useOffer(member, board, offerOn(board, 'join')) };
    // The panel may be redrawn before this is sent, or between one try and the next: a client can be behind.
    const press = (offer) => offer && { offer, send: () => pressAsSeen(member, panel, offer) };
    // Pressing again is what people do when nothing happens, and it must not spend twice.
    if (hand.unanswered) return press({ ...hand.unanswered, knobs: undefined });
    if (hand.ledger.lastAnswered === 0n) return command('/hunt panel');
    const live = this.#live;
    if (!live || live.endedAt || !live.seats.some(({ memberId }) => memberId === member.id)) return undefined;
    if (live.hunt.phase.status === 'lobby') {
      const seated = this.hands.every(({ ledger }) => ledger.lastAnswered > 0n);
      return hosting && seated && press(wayTo({ kind: 'begin' }, panel, live, member.id));
    }
    if (hosting && this.#presses >= this.#pressesToVote + this.#patience)
      return { ...command('/hunt stop'), ends: true };
    if (hosting && this.#wantsLock) {
      this.#wantsLock = false;
      return command('/dev lock');
    }
    const offer = await this.#choose(hand, panel, live);
    if (offer || this.plan.brief) this.#presses += 1;
    return offer && { ...press(offer), ends: actionOf(offer)?.kind === 'vote' };
  }

  async #choose(hand, panel, live) {
    const { member, dice, adviser } = hand;
    const seat = live.seats.findIndex(({ memberId }) => memberId === member.id);
    const view = game.view(live.hunt, seat, pack);
    const votes = this.#presses >= this.#pressesToVote && view.board.phase.status === 'investigation';
    if (votes && !hand.voted && view.board.threat === 'calm') {
      // The whole crew draws the same name: one that is split waits out the ballot's clock.
      const offer = wayTo(hastyVote(this.plan, view, live, seededDice(this.seed)), panel, live, member.id);
      if (offer) return offer;
    }
    if (dice.roll() < this.plan.randomness) return anyOffer(panel, dice);
    const advice = await adviser.decide(view);
    if (!advice || (advice.kind === 'vote' && hand.voted)) return undefined;
    return wayTo(advice, panel, live, member.id) ?? anyOffer(panel, dice);
  }

  async #take(hand, { send, offer, ends }) {
    const { member, ledger, dice } = hand;
    const { counts, saw } = this.#world;
    const action = offer && actionOf(offer);
    // Most of the time, since a tap on a screen that has only just changed does nothing.
    if (action && !game.ruleFor(action).quick && dice.roll() > HASTY)
      await sleep(Math.max(0, hand.seenAt - Date.now()));
    const bot = this.#world.botNow();
    if (!bot) return;
    const drawnOut = this.#live && wordsToDrawOut.apply(0, game.stage(this.#live.hunt, pack)) === 0;
    const pending = send().then((answer) => (answer.status === 'modal' ? fillIn(member, answer) : answer));
    if (dice.roll() < DUPLICATED || ADDS_UP.includes(action?.kind)) {
      member.forge.duplicate();
      counts.duplicates += 1;
    }
    if (ends) this.#world.reached('ending');
    const message = await bot.unlessKilled(shown(pending).catch(() => undefined));
    const owner = message && ownerOf(message);
    const outcome = outcomeOf(message, owner);
    counts[outcome] += 1;
    hand.seenAt = Date.now() + GLANCE_MS;
    if (offer) ledger.pressed(offer, outcome, { text: message?.text, drawnOut, bot });
    hand.unanswered = outcome === 'unanswered' || outcome === 'postponed' ? offer : undefined;
    if (action && outcome === 'accepted') {
      saw(`action: ${action.kind}`);
      if (usesTool(action)) this.#world.reached('evidence');
      hand.voted ||= action.kind === 'vote';
    }
    if (owner) ledger.shown((await pending).interactionId, owner.spent);
  }
}

/** The rooms that one move reaches, since a journey may end anywhere, and where one nudge leaves the knobs. */
function foresee(offer, member, { seats, hunt }) {
  const seat = seats.findIndex(({ memberId }) => memberId === member.id);
  const { room, features } = hunt.players[seat];
  const action = actionOf(offer);
  const nudged = action?.kind === 'nudge-knob' ? game.step(hunt, seat, action, pack).hunt : undefined;
  return {
    doors: features.site.journey ? [] : game.stage(hunt, pack).layout.room(room).exits,
    knobs: nudged?.players[seat].features['spirit-box'].knobs,
  };
}

function outcomeOf(message, owner) {
  if (!message) return 'unanswered';
  if (message.text === TRY_AGAIN) return 'postponed';
  return owner && !showsRefusal(message) ? 'accepted' : 'refused';
}

function fillIn(member, opened) {
  const fields = opened.modal.body.components.map(({ component }) => [component.custom_id, 'Go on']);
  return member.submit(opened, Object.fromEntries(fields));
}

function pressAsSeen(member, panel, { control, value }) {
  return value === undefined ? member.forge.press(panel, control) : member.forge.pick(panel, control, value);
}
