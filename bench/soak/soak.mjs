import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openArchive } from '../../dist/src/archive/open.js';
import { makeCertificate } from '../../dist/src/practice/voice/certificate.js';
import { startVoiceServer } from '../../dist/src/practice/voice/server.js';
import { silentLog } from '../../dist/src/system/log.js';
import { startStandIn } from '../../test/support/stand-in.mjs';
import { DEADAIR, startChild, until } from '../rig/child.mjs';
import { seededDice } from '../rig/controls.mjs';
import { auditArchive, liveFaults, readLiveStore } from './audit.mjs';
import { bundleBot } from './bundle.mjs';
import { expected, FULL_RUN, happenings } from './coverage.mjs';
import { Crew } from './crew.mjs';
import { outagesFor } from './outages.mjs';
import { brief, earnest } from './plans.mjs';
import { outlastStalks } from './stalks.mjs';
import { openWindow } from './window.mjs';

const FAILING = 0.02;
/** Posts are few, and are what a retry could double. */
const POSTS_FAILING_LATE = 0.15;
const PLAY_ROUTES = ['callback', 'followUp', 'tokenEdit', 'tokenDelete', 'post', 'edit'];
/** Where kills are aimed, in proportion. */
const MOMENTS = ['any', 'any', 'answer', 'answer', 'evidence', 'evidence', 'ending', 'ending', 'report', 'recovery'];
/** A process that lives for seconds gains nothing from optimised code, and starts on a third less CPU without it. */
const SHORT_LIVED = ['--no-opt', '--sparkplug', '--liftoff-only', '--min-semi-space-size=32'];
/** The rest run a bundle of the build, and draw no pictures. */
const WHOLE_ONE_LIFE_IN = 8;
const OUTAGE_ONE_LIFE_IN = 10;
const LONG_ONE_LIFE_IN = 10;
const VOICE_ONE_CREW_IN = 3;
const AIM_WITHIN_MS = 3000;
/** On a busy machine the stand-in may read a datagram before the WebSocket frame that was sent ahead of it. */
const OVERTAKEN = 'audio came before Speaking';
const STALLED_MS = 60_000;
/** Long enough for the stand-in to read what the bot had sent before it died. */
const LAST_WORDS_MS = 30;

/** One run on one pair of stores. */
export class Soak {
  counts = { kills: 0, accepted: 0, refused: 0, unanswered: 0, postponed: 0, duplicates: 0, 429: 0, 500: 0 };
  faults = new Set();
  crews = [];
  /** How often each thing happened. */
  seen = new Map();
  #options;
  #stores;
  #dice;
  #standIn;
  #child;
  #window;
  #bundle;
  #outages;
  #liveStoreAway = false;
  /** The crews whose servers the bot is still in. */
  #active = [];
  #closing = false;
  #up;
  #waiting = [];
  #onMoment;

  constructor(stores, options) {
    this.#stores = stores;
    this.#options = options;
    this.#dice = seededDice(options.seed);
    this.#outages = outagesFor(stores, () => this.#child);
  }

  /** `enough` is asked before each kill. */
  async run(enough) {
    // The rate limits are Discord's, but a bot that is killed every few seconds has to log in as often.
    const limits = { identify: { limit: 1, windowMs: 1 }, sessionStarts: 1e6, invalid: { limit: 1e6, windowMs: 1 } };
    this.#bundle = await bundleBot(['no-pictures.mjs', ...(this.#options.sabotage ? ['sabotage.mjs'] : [])]);
    const certificate = await makeCertificate();
    writeFileSync(this.#certificatePath, certificate.cert);
    const voice = await startVoiceServer({ certificate });
    this.#standIn = await startStandIn({ limits, voice });
    this.#window = await openWindow(this.#stores);
    try {
      this.#injectFailures();
      const seats = Array.from({ length: this.#options.crews }, (_, seat) => this.#playOn(seat % 2 === 1));
      while (!enough(this)) await this.#liveAndDie();
      await this.#finish(seats);
      const archive = await openArchive({ ...this.#stores, log: silentLog });
      const fault = (crew, text) => this.#fault(crew, text);
      const totals = await auditArchive(archive, this.#stores, this.crews, fault, this.#saw).finally(() =>
        archive.close(),
      );
      for (const violation of voice.violations) {
        if (violation === OVERTAKEN) this.#saw(violation);
        else this.faults.add(`bad voice: ${violation}`);
      }
      for (const what of this.counts.kills >= FULL_RUN ? expected(this.#outages.map(({ name }) => name)) : [])
        if (!this.seen.has(what)) this.faults.add(`The run never saw: ${what}`);
      return totals;
    } finally {
      await this.#child?.kill();
      await Promise.all([this.#standIn.close(), voice.close(), this.#window.close()]);
    }
  }

  get #certificatePath() {
    return join(this.#stores.dataDir, 'voice.pem');
  }

  #saw = (what) => void this.seen.set(what, (this.seen.get(what) ?? 0) + 1);

  #fault(crew, text) {
    this.faults.add(`Hunt ${crew.huntId} (${crew.seed}): ${text}`);
  }

  #injectFailures() {
    const dice = seededDice(`${this.#options.seed}:failures`);
    const sometimes = ({ name }) => PLAY_ROUTES.includes(name) && dice.roll() < FAILING;
    const { faults } = this.#standIn;
    faults.fail(sometimes, 429, { times: Infinity });
    faults.fail(sometimes, 500, { times: Infinity });
    faults.fail(sometimes, 500, { times: Infinity, applied: true });
    const nonces = new Set();
    const isFirstTry = ({ nonce }) => !nonces.has(nonce) && nonces.add(nonce);
    const post = ({ name, body }) => name === 'post' && isFirstTry(body) && dice.roll() < POSTS_FAILING_LATE;
    faults.fail(post, 500, { times: Infinity, applied: true });
    this.#standIn.onRequest(({ injected, status, method, route, error }) => {
      if (injected) this.counts[status] += 1;
      else if (error?.code === 50035) this.faults.add(`bad request: ${method} ${route} ${JSON.stringify(error)}`);
    });
  }

  /** Two hunts share each server, and so its outbox. */
  async #playOn(inEarnest) {
    const world = {
      counts: this.counts,
      bot: () => this.#up ?? new Promise((resolve) => this.#waiting.push(resolve)),
      botNow: () => this.#up,
      look: (guildId, huntId) => (this.#liveStoreAway ? undefined : this.#window.look(guildId, huntId)),
      saw: this.#saw,
      reached: (moment) => this.#onMoment?.(moment),
    };
    while (!this.#closing) {
      const guild = this.crews.length % 2 === 1 ? this.crews.at(-1).guild : this.#standIn.addGuild();
      const plan = inEarnest ? (dice) => earnest(dice, this.#progress()) : brief;
      const crew = new Crew(world, guild, `${this.#options.seed}-${this.crews.length}`, plan);
      const stopListening = this.crews.length % VOICE_ONE_CREW_IN === 1 ? this.#listenIn(crew) : undefined;
      this.crews.push(crew);
      this.#active.push(crew);
      await crew.play();
      stopListening?.();
    }
  }

  /** What the next earnest crew chooses its hunt by. */
  #progress() {
    const crews = this.crews.filter(({ plan }) => !plan.brief);
    const found = crews.flatMap((crew) => (crew.stored?.live ? [...happenings(crew)] : []));
    // A tour counts as under way until the audit has seen how it ended.
    const underWay = crews.flatMap(({ plan, stored }) => (stored?.live?.endedAt ? [] : plan.tour));
    return { played: crews.map(({ plan }) => plan), seen: new Set([...this.seen.keys(), ...found]), underWay };
  }

  #listenIn({ guild, hands }) {
    const attic = guild.addVoiceChannel('Attic');
    for (const { member } of hands) member.joinVoice(attic);
    let heardFrom;
    return hands[0].member.onHear(() => {
      if (!this.#up || this.#up === heardFrom) return;
      if (heardFrom) this.#saw('voice heard again after a kill');
      heardFrom = this.#up;
    });
  }

  #start() {
    const { sabotage } = this.#options;
    const whole = this.counts.kills % WHOLE_ONE_LIFE_IN === 0;
    const preload = whole && sabotage ? [`--import=${new URL('sabotage.mjs', import.meta.url)}`] : [];
    this.#child = startChild(whole ? DEADAIR : this.#bundle, {
      standIn: this.#standIn,
      stores: this.#stores,
      env: { NODE_EXTRA_CA_CERTS: this.#certificatePath, SABOTAGE: sabotage },
      execArgv: [...SHORT_LIVED, ...preload],
      onLine: (line) => this.faults.add(`The bot logged an error: ${line.slice(0, 500)}`),
    });
  }

  /** Lets the crews press. It gives what tells them that the bot is dead. */
  #open() {
    let tellCrews;
    const killed = new Promise((resolve) => {
      tellCrews = resolve;
    });
    this.#up = { unlessKilled: (answer) => Promise.race([answer, killed]) };
    for (const resolve of this.#waiting.splice(0)) resolve(this.#up);
    return tellCrews;
  }

  async #request(wanted, withinMs) {
    let cancel;
    const seen = new Promise((resolve) => {
      cancel = this.#standIn.onRequest((request) => wanted(request) && resolve());
    });
    await Promise.race([seen, sleep(withinMs, undefined, { ref: false })]);
    cancel();
  }

  async #answers(count) {
    const answered = () => this.counts.accepted + this.counts.refused;
    const goal = answered() + count;
    if (!(await until(() => answered() >= goal, STALLED_MS))) throw new Error('The bot has stopped answering');
  }

  /** One time in four the bot is to be killed in the middle of it, and this resolves with what ends it. */
  async #suffer(outage, dice) {
    await this.#answers(dice.between(5, 20));
    // As a press is answered, others are on their way to the store.
    await this.#request(({ name }) => name === 'callback', AIM_WITHIN_MS);
    this.#liveStoreAway = outage.name.startsWith('Redis');
    await outage.begin();
    this.#saw(outage.name);
    await sleep(dice.between(...outage.lastsMs));
    const end = async () => {
      await outage.end();
      this.#liveStoreAway = false;
    };
    return dice.roll() < 0.25 ? end : end().then(() => undefined);
  }

  async #aim(moment, dice) {
    await this.#answers(dice.between(5, 80));
    if (moment === 'answer') return this.#request(({ name }) => name === 'callback', AIM_WITHIN_MS);
    if (moment === 'ending' || moment === 'report')
      this.#active.findLast(({ plan, finished, begun }) => plan.brief && begun && !finished)?.hurry();
    if (moment === 'report') return this.#request(({ body }) => /r\d+$/.test(body?.nonce), AIM_WITHIN_MS);
    if (moment !== 'any') {
      const reached = new Promise((resolve) => {
        this.#onMoment = (which) => which === moment && resolve();
      });
      await Promise.race([reached, sleep(AIM_WITHIN_MS, undefined, { ref: false })]);
    }
    return sleep(dice.between(0, 60));
  }

  async #liveAndDie() {
    const { kills } = this.counts;
    const nth = (kills - 2) / OUTAGE_ONE_LIFE_IN;
    const outage = Number.isInteger(nth) ? this.#outages[nth % this.#outages.length] : undefined;
    const moment = kills === 0 || outage ? 'any' : this.#dice.pick(MOMENTS);
    let [tellCrews, endOutage] = [];
    this.#start();
    if (moment === 'recovery') {
      await Promise.race([this.#request(({ name }) => PLAY_ROUTES.includes(name), STALLED_MS), this.#child.ready]);
    } else {
      await this.#child.ready;
      tellCrews = this.#open();
      if (kills % LONG_ONE_LIFE_IN === LONG_ONE_LIFE_IN - 1) await outlastStalks(this.#active);
      endOutage = outage && (await this.#suffer(outage, this.#dice));
      if (!endOutage) await this.#aim(moment, this.#dice);
    }
    if (!this.#child.running()) throw new Error('The bot died by itself');
    this.#up = undefined;
    await this.#child.kill();
    this.counts.kills += 1;
    await endOutage?.();
    await sleep(LAST_WORDS_MS);
    tellCrews?.();
    this.#standIn.gateway.invalidate();
    await new Promise(setImmediate);
    await this.#auditLiveStore();
    this.#retire();
  }

  async #auditLiveStore() {
    await readLiveStore(this.#stores, this.#active);
    for (const crew of this.#active) for (const text of liveFaults(crew)) this.#fault(crew, text);
  }

  /** A server that is owed nothing more is left, so that a restart costs the same however long the run. */
  #retire() {
    for (const guild of new Set(this.#active.map((crew) => crew.guild))) {
      const own = this.#active.filter((crew) => crew.guild === guild);
      if (own.length < 2 || !own.every(({ stored }) => stored.final)) continue;
      guild.removeBot();
      this.#active = this.#active.filter((crew) => crew.guild !== guild);
    }
  }

  /** The last bot is left alive, to end every hunt and deliver what is owed. */
  async #finish(seats) {
    this.#closing = true;
    this.#start();
    await this.#child.ready;
    this.#open();
    for (const crew of this.#active) crew.hurry();
    await Promise.race([Promise.all(seats), sleep(STALLED_MS, undefined, { ref: false })]);
    const settled = async () => {
      await readLiveStore(this.#stores, this.#active);
      return this.#active.every(({ stored }) => stored.settled);
    };
    await until(settled, STALLED_MS, 500);
    this.#up = undefined;
    const code = await this.#child.stop();
    if (code !== 0) this.faults.add(`SIGTERM ended the bot with ${code}`);
    await this.#auditLiveStore();
  }
}
