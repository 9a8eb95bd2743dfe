import { setTimeout as sleep } from 'node:timers/promises';
import { game } from '../../dist/src/features/index.js';
import { GLANCE_MS } from '../../dist/src/hunts/navigation.js';
import { textFor } from '../../dist/src/text/messages.js';
import { shown } from '../../test/support/stand-in.mjs';
import { actionOf, fillIn, offerOn, offersOn, ownerOf, seededDice, showsRefusal, useOffer } from '../rig/controls.mjs';
import { choose, newHand, took } from './choice.mjs';
import { sureTools, usesTool } from './ledger.mjs';
import { pack } from './window.mjs';

const DUPLICATED = 0.1;
/** Nothing but the interaction's id stops these from counting twice, so each is delivered twice. */
const ADDS_UP = ['nudge-knob', 'thermal'];
const HASTY = 0.1;
const LONG_IN_LOBBY_MS = 120_000;
const TRY_AGAIN = textFor()('trouble-unavailable');

/** Two or three members who play one hunt in one channel, pressing only what is on their screens. */
export class Crew {
  huntId;
  finished = false;
  /** What its members had in front of them, if they were long in the lobby. */
  stuck;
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
    this.hands = Array.from({ length: this.plan.members }, (_, index) => {
      const member = guild.addMember(`member-${index}`, { permissions: ['ManageGuild', 'ModerateMembers'] });
      return newHand(member, `${seed}:${index}`, this.plan);
    });
    this.#pressesToVote = this.plan.pressesToVote;
    this.#patience = this.plan.patience;
    this.#wantsLock = this.plan.locks;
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
      if (live?.hunt.phase.status === 'lobby' && live.hunt.now > LONG_IN_LOBBY_MS) this.stuck ??= this.#describe();
      const turn = await this.#turn(hand, board);
      if (turn?.offer && live) turn.offer = { ...foresee(turn.offer, hand.member, live), ...turn.offer };
      if (turn) await this.#take(hand, turn);
    }
  }

  #panelOf({ member }) {
    return member.sees(this.channel).findLast((message) => message.private && ownerOf(message));
  }

  #describe() {
    const members = this.hands.map((hand) => ({
      answered: hand.ledger.lastAnswered > 0n,
      waitingOn: hand.unanswered?.name,
      offers: this.#panelOf(hand) && offersOn(this.#panelOf(hand)).map(({ name }) => name),
      lastSeen: hand.member.sees(this.channel).at(-1)?.text.slice(0, 100),
    }));
    return JSON.stringify({ members, screens: this.#live.seats.map(({ screen }) => screen) });
  }

  async #turn(hand, board) {
    const { member } = hand;
    const hosting = hand === this.hands[0];
    const command = (name, values) => ({ send: () => member.run(this.channel, name, values) });
    if (!board) {
      const { dev, difficulty, mode, companions } = this.plan;
      const start = dev
        ? ['/dev start', { difficulty, seed: this.seed }]
        : ['/hunt start', { difficulty, mode, companions: `${companions}` }];
      return hosting && command(...start);
    }
    const panel = this.#panelOf(hand);
    if (!panel) return offerOn(board, 'join') && { send: () => useOffer(member, board, offerOn(board, 'join')) };
    // The panel may be redrawn before this is sent, or between one try and the next: a client can be behind.
    const press = (offer) => offer && { offer, send: () => pressAsSeen(member, panel, offer) };
    // Pressing again is what people do when nothing happens, and it must not spend twice.
    if (hand.unanswered) return press({ ...hand.unanswered, knobs: undefined });
    if (hand.ledger.lastAnswered === 0n) return command('/hunt panel');
    const live = this.#live;
    if (!live || live.endedAt || !live.seats.some(({ memberId }) => memberId === member.id)) return undefined;
    const intent = { plan: this.plan, seed: this.seed, impatient: this.#presses >= this.#pressesToVote };
    if (live.hunt.phase.status === 'lobby') {
      const seated = this.hands.every(({ ledger }) => ledger.lastAnswered > 0n);
      return hosting && seated && press(await choose(hand, panel, live, intent));
    }
    if (hosting && this.#presses >= this.#pressesToVote + this.#patience)
      return { ...command('/hunt stop'), ends: true };
    if (hosting && this.#wantsLock) {
      this.#wantsLock = false;
      return command('/dev lock');
    }
    const offer = await choose(hand, panel, live, intent);
    if (offer || this.plan.brief) this.#presses += 1;
    return offer && { ...press(offer), ends: ['vote', 'drive-away'].includes(actionOf(offer)?.kind) };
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
    const sure = sureTools(this.#live?.hunt);
    const deliver = (answer) => {
      if (dice.roll() < DUPLICATED || ADDS_UP.includes(action?.kind)) {
        member.forge.duplicate();
        counts.duplicates += 1;
      }
      return answer;
    };
    const pending = deliver(send()).then((answer) =>
      answer.status === 'modal' ? deliver(fillIn(member, answer, offer.value)) : answer,
    );
    if (ends) this.#world.reached('ending');
    const message = await bot.unlessKilled(shown(pending).catch(() => undefined));
    const owner = message && ownerOf(message);
    const outcome = outcomeOf(message, owner);
    counts[outcome] += 1;
    hand.seenAt = Date.now() + GLANCE_MS;
    if (offer) ledger.pressed(offer, outcome, { text: message?.text, sure, bot });
    hand.unanswered = outcome === 'unanswered' || outcome === 'postponed' ? offer : undefined;
    if (action && outcome === 'accepted') {
      for (const what of took(hand, offer)) saw(what);
      if (usesTool(action)) this.#world.reached('evidence');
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

function pressAsSeen(member, panel, { control, value, typed, several }) {
  if (typed || value === undefined) return member.forge.press(panel, control);
  return member.forge.pick(panel, control, ...(several ? value.split(',') : [value]));
}
