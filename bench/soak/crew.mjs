import { setTimeout as sleep } from 'node:timers/promises';
import { shown } from '../../test/support/stand-in.mjs';
import { chooseOffer, offerOn, offersOn, ownerOf, seededDice, showsRefusal, useOffer } from '../rig/controls.mjs';
import { Ledger } from './ledger.mjs';

const DUPLICATED = 0.1;
const EXPLORING = {
  ...{ ask: 30, force: 30, photo: 6, thermal: 6, snap: 4, knob: 4, nudge: 1, move: 6, stance: 6, observe: 1 },
  ...{ look: 2, verb: 8, reply: 8, item: 2, use: 2, drop: 1, give: 1, read: 2, personality: 1, form: 1, cold: 1 },
  ...{ run: 4, hide: 4, still: 2, knock: 4, say: 8 },
  ...{ 'open:room': 3, 'open:box': 6, 'open:journal': 1, 'open:bag': 1, 'open:stance': 1 },
};
const CONCLUDING = { ...EXPLORING, 'open:journal': 200, name: 400, vote: 400 };

/** Two or three members who play one hunt in one channel, from what is on their screens. */
export class Crew {
  huntId;
  finished = false;
  #world;
  #presses = 0;
  #pressesToVote;
  /** The presses that the crew gets to vote in, before its host stops the hunt. */
  #patience;
  #wantsLock;

  /** `world` has `bot()`, which waits for a bot that is up, `ending()`, and the `counts`. */
  constructor(world, guild, seed) {
    const dice = seededDice(seed);
    this.#world = world;
    this.seed = seed;
    this.guild = guild;
    this.channel = guild.addTextChannel('hunts');
    if (dice.roll() > 0.1) this.channel.deny(guild.bot, 'AttachFiles');
    this.hands = Array.from({ length: dice.between(2, 3) }, (_, index) => ({
      member: guild.addMember(`member-${index}`, { permissions: ['ManageGuild', 'ModerateMembers'] }),
      dice: seededDice(`${seed}:${index}`),
      ledger: new Ledger(),
    }));
    // A few hunts last long enough to be stalked.
    this.#pressesToVote = dice.roll() < 0.1 ? 300 : dice.between(10, 50);
    this.#patience = dice.pick([0, 30, 30]);
    this.#wantsLock = dice.roll() < 0.8;
  }

  get board() {
    return this.channel.messages.find(({ controls }) => controls.length > 0);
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
  }

  async #playAs(hand) {
    for (;;) {
      await sleep(hand.dice.between(20, 400));
      const bot = await this.#world.bot();
      const { board } = this;
      this.huntId ??= board && offersOn(board)[0].huntId;
      if (board && offerOn(board, 'again')) return;
      const turn = this.#turn(hand, board);
      if (turn) await this.#take(hand, turn, bot);
    }
  }

  #turn(hand, board) {
    const { member, dice } = hand;
    const hosting = hand === this.hands[0];
    const command = (name, values) => ({ send: () => member.run(this.channel, name, values) });
    if (!board) return hosting && command('/dev start', { seed: this.seed });
    const panel = member.sees(this.channel).findLast((message) => message.private && ownerOf(message));
    if (!panel) return offerOn(board, 'join') && { send: () => useOffer(member, board, offerOn(board, 'join')) };
    // Pressing again is what people do when nothing happens, and it must not spend twice.
    if (hand.unanswered) return { offer: hand.unanswered, send: () => pressAgain(member, panel, hand.unanswered) };

    const press = (offer) => offer && { offer, send: () => useOffer(member, panel, offer) };
    if (offerOn(panel, 'role')) {
      const seated = this.hands.every(({ ledger }) => ledger.lastAnswered > 0n);
      if (hand.ledger.lastAnswered === 0n) return command('/hunt panel');
      return seated && press(offerOn(panel, 'begin'));
    }
    if (hosting && this.#presses >= this.#pressesToVote + this.#patience)
      return { ...command('/hunt stop'), ends: true };
    if (hosting && this.#wantsLock) {
      this.#wantsLock = false;
      return command('/dev lock');
    }
    const offer = chooseOffer(panel, this.#presses++ < this.#pressesToVote ? EXPLORING : CONCLUDING, dice);
    // A crew that is split waits out the ballot's clock.
    if (offer?.intent === 'name' && offer.value) offer.value = seededDice(this.seed).pick(offer.control.options).value;
    return offer && { ...press(offer), ends: offer.intent === 'vote' };
  }

  async #take(hand, { send, offer, ends }, bot) {
    const { member, ledger, dice } = hand;
    const { counts } = this.#world;
    const pending = send();
    if (dice.roll() < DUPLICATED) {
      member.forge.duplicate();
      counts.duplicates += 1;
    }
    if (ends) this.#world.ending();
    const message = await bot.unlessKilled(shown(pending).catch(() => undefined));
    const owner = message && ownerOf(message);
    const outcome = !message ? 'unanswered' : owner && !showsRefusal(message) ? 'accepted' : 'refused';
    counts[outcome] += 1;
    if (offer) ledger.pressed(offer, outcome, message?.text);
    hand.unanswered = message ? undefined : offer;
    if (owner) ledger.shown((await pending).interactionId, owner.spent);
  }
}

/** The panel may have been redrawn since, so this is the press of a client that is behind. */
function pressAgain(member, panel, { control, value }) {
  return value === undefined ? member.forge.press(panel, control) : member.forge.pick(panel, control, value);
}
