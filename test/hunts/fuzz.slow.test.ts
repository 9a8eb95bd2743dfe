import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openArchive } from '../../src/archive/open.js';
import { parseRecord } from '../../src/archive/records.js';
import { Dice } from '../../src/engine/dice.js';
import { Hunts } from '../../src/hunts/hunts.js';
import { claimsOf, parseLiveHunt } from '../../src/hunts/live-hunt.js';
import { READABLE_AFTER_END } from '../../src/hunts/running-hunt.js';
import { newSeat } from '../../src/hunts/seat.js';
import { MemoryStore } from '../../src/hunts/stores/memory.js';
import { readStoredPack } from '../../src/packs/compact.js';
import { loadBuiltInPack } from '../../src/packs/load.js';
import { ManualClock } from '../../src/system/clock.js';
import { silentLog } from '../../src/system/log.js';
import { SETS, saved, setNames } from '../formats/sets.js';
import { playbills, playThrough, randomAction } from '../support/play.js';
import { scratchDataDir } from '../support/stores.js';
import { commitOf } from './stores/commits.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
const SEED = Number(process.env.FUZZ_SEED ?? 14);
const LONG = { timeout: 60_000 + RUNS * 500 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const JUNK = [null, true, '', 'moon', '__proto__', 0, -1, 0.5, 7, 1e9, -1e15, 1e308, [], {}, [null], ['moon'], [7]];

/** Every hunt that a release left behind, with its pack. */
const released = setNames().flatMap((set) => {
  const live = join(SETS, set, 'embedded/data/live');
  const filesIn = (folder: string) => readdirSync(join(live, folder)).map((name) => saved(live, folder, name).content);
  const packs = Object.fromEntries(
    filesIn('packs').map(({ hash, json }) => [hash, { pack: readStoredPack(json), json }]),
  );
  const states = filesIn('hunts').flatMap((file) => file.live?.state ?? []);
  return states.map((state) => ({ state, ...packs[JSON.parse(state).packHash] }));
});

/** Moments from all through some hunts in today's format. */
async function played(hunts: number) {
  const { pack, hash: packHash } = loadBuiltInPack();
  const chat = { format: 2, id: 'h', guildId: 'g', channelId: 'c', muted: false, packHash, openedAt: 0, sequence: 0 };
  const plays = await Promise.all(fc.sample(playbills, { seed: SEED, numRuns: hunts }).map(playThrough));
  const moments = plays.flatMap((all) => all.slice(0, -1).filter((_, index) => index % 25 === 0));
  const underWay = moments.filter(({ hunt }) => hunt.phase.status !== 'ended');
  return underWay.map(({ hunt }) => {
    const seats = hunt.players.map(({ seat }) => newSeat(`member-${seat}`));
    return { state: JSON.stringify({ ...chat, seats, hunt }), pack };
  });
}

function placesIn(value: object): [owner: object, key: string][] {
  return Object.entries(value).flatMap(([key, part]) => [
    [value, key],
    ...(part && typeof part === 'object' ? placesIn(part) : []),
  ]);
}

const MUTATIONS = [
  (owner, key) => (Array.isArray(owner) ? owner.splice(Number(key), 1) : delete owner[key]),
  (owner, key) => Array.isArray(owner) && owner.push(owner[key]),
  (owner, key, dice) => Object.assign(owner, { [key]: structuredClone(dice.pick(JUNK)) }),
  // A value of the right type gets past the schema, so these two go deepest.
  (owner, key, dice) => {
    const alike = JUNK.filter((junk) => typeof junk === typeof owner[key]);
    owner[key] = structuredClone(dice.pick(alike));
  },
  (owner, key, dice, places) => {
    const [other, name] = dice.pick(places.filter(([each, its]) => typeof each[its] === typeof owner[key]));
    owner[key] = structuredClone(other[name]);
  },
];

function mutate(state: string, dice: Dice) {
  if (dice.percent(5)) {
    const at = dice.between(0, state.length - 1);
    return state.slice(0, at) + dice.pick(['', state.slice(at + 1), `9${state.slice(at)}`]);
  }
  const stored = JSON.parse(state);
  for (let left = dice.between(1, 3); left > 0; left--) {
    const places = placesIn(stored);
    // Shallow places are few, and matter most.
    const [owner, key] = dice.pick(
      dice.percent(35) ? places.filter(([each]) => [stored, stored.hunt].includes(each)) : places,
    );
    dice.pick(MUTATIONS)(owner, key, dice, places);
  }
  return JSON.stringify(stored);
}

/** A clock that notices a hunt which would keep the process busy. */
class WatchfulClock extends ManualClock {
  faults: string[] = [];
  #timers = 0;

  override after(ms: number, run: () => void) {
    if (!(ms <= LONGEST_TIMER_MS)) this.faults.push(`Node would fire a timer of ${ms} ms at once`);
    if (++this.#timers === 2000) this.faults.push('It wakes without end');
    return this.faults.length > 0 ? () => undefined : super.after(ms, run);
  }
}

/** Stores the damaged hunt, starts a process on it, and plays. Resolves with whether it could be read. */
async function playOn(
  { state, pack, json = JSON.stringify(pack) },
  damaged: string,
  dice: Dice,
  save: (records) => Promise<void>,
) {
  const sound = parseLiveHunt(state, pack);
  const key = { guildId: sound.guildId, huntId: sound.id };
  const [store, clock] = [new MemoryStore(), new WatchfulClock(sound.endedAt ?? sound.openedAt)];
  await store.savePack(sound.packHash, json);
  await store.commit(commitOf({ ...key, state: damaged, claim: claimsOf(sound) }));
  const archive = { save: () => new Promise(() => undefined) };
  const hunts = new Hunts({ store, archive, clock, log: silentLog });
  await hunts.adopt(key.guildId);
  const readable = hunts.snapshot(key) !== undefined;

  for (let turn = 0; turn < 5 && hunts.snapshot(key)?.ended === false; turn++) {
    const snapshot = hunts.snapshot(key);
    const { seat } = dice.pick(snapshot.board.crew.length > 0 ? snapshot.board.crew : [{ seat: 0 }]);
    const action = randomAction(snapshot.view(seat), dice, ['stop']);
    const { kind } = await hunts.press(key, { memberId: snapshot.chat.seats[seat].memberId, action });
    expect(kind).not.toBe('unavailable');
    await clock.advance(dice.between(0, 15_000));
  }
  expect((await hunts.halt(key, 'stopped')).kind).not.toBe('unavailable');
  await hunts.amend(key, { unpostedReport: undefined });
  await clock.advance(READABLE_AFTER_END);
  expect([clock.faults, await store.list(key.guildId)]).toEqual([[], []]);
  for (const claim of claimsOf(sound)) expect(await store.holder(key.guildId, claim), claim).toBeUndefined();
  // One record that the archive cannot take would hold up the whole server's.
  const records = (await store.owed(key.guildId, 1000)).map(({ json }) => parseRecord(json));
  for (const record of records) expect(record).toMatchObject(key);
  const huntId = String(dice.between(0, 2 ** 30));
  await save(records.map((record) => ({ ...record, huntId })));
  return readable;
}

describe('a stored hunt', async () => {
  const today = await played(Math.min(30, Math.ceil(RUNS / 50)));
  const inFormat = (format: number) => released.filter(({ state }) => JSON.parse(state).format === format);

  it('is read as it was written, at any moment of play', () => {
    expect(today.length).toBeGreaterThan(10);
    for (const { state, pack } of today)
      expect(JSON.parse(JSON.stringify(parseLiveHunt(state, pack)))).toEqual(JSON.parse(state));
  });

  it.each([
    ["another hunt's id", (stored) => Object.assign(stored, { id: 'other' }), false],
    ["another server's id", (stored) => Object.assign(stored, { guildId: 'other' }), false],
    ['a player with no seat', ({ seats }) => seats.pop(), false],
    ['a date that no database holds', (stored) => Object.assign(stored, { openedAt: 1e308 }), false],
    ['a time at which no timer comes', ({ hunt }) => Object.assign(hunt, { now: 1e308 }), false],
    ['a lobby that never closes', ({ hunt }) => Object.assign(hunt.phase, { closesAt: 1e308 }), true],
  ])('harms nothing else with %s', async (_, damage, readable) => {
    const stored = JSON.parse(today[0].state);
    damage(stored);
    expect(await playOn(today[0], JSON.stringify(stored), Dice.seeded(''), async () => undefined)).toBe(readable);
  });

  it.each([
    [1, inFormat(1)],
    [2, [...inFormat(2), ...today]],
  ])('in format %i, once damaged, either plays on or ends and frees its channel', LONG, async (_, hunts) => {
    const archive = await openArchive({ dataDir: scratchDataDir(), log: silentLog });
    onTestFinished(() => archive.close());
    const outcomes = new Set<boolean>();
    const survives = fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
      const dice = Dice.seeded(String(seed));
      const hunt = dice.pick(hunts);
      outcomes.add(await playOn(hunt, mutate(hunt.state, dice), dice, archive.save));
    });
    await fc.assert(survives, { seed: SEED, numRuns: RUNS });
    expect(outcomes).toEqual(new Set([true, false]));
  });
});
