import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bag } from '../../src/features/bag/state.js';
import { game } from '../../src/features/index.js';
import { danger } from '../../src/features/stalk/state.js';
import { parseLiveHunt } from '../../src/hunts/live-hunt.js';
import { newSeat } from '../../src/hunts/seat.js';
import { SETS, saved } from '../formats/sets.js';
import { stagedHunt } from '../support/hunt.js';

const LIVE = join(SETS, '001/embedded/data/live');
const asJson = (value) => JSON.parse(JSON.stringify(value));

describe('a stored hunt', () => {
  const { hunt, pack } = stagedHunt({ players: 2 }).place(0, 'hall').stalk();
  const chat = { id: 'h', guildId: 'g', channelId: 'c', muted: false, packHash: 'p', openedAt: 0, sequence: 0 };
  const live = asJson({ format: 2, ...chat, seats: [newSeat('a'), newSeat('b')], hunt });
  function read(change) {
    const stored = structuredClone(live);
    change(stored.hunt, stored);
    return parseLiveHunt(JSON.stringify(stored), pack);
  }

  it('is read as it was written', () => expect(asJson(read(() => {}))).toEqual(live));

  it("gets its feature's default for a missing field, and for a missing feature", () => {
    const mended = read(({ features, players }) => {
      delete features['spirit-box'].asked;
      delete features.journal;
      delete players[1].features.thermal;
    });
    expect(asJson(mended)).toEqual(live);
  });

  it.each([
    ['a field of the wrong type', ({ features }) => Object.assign(features.stalk, { agitation: 'high' }), /agitation/],
    ['a secret with no default', ({ features }) => delete features.things.keepsakeRoom, /keepsakeRoom/],
    ['an unknown feature', ({ featureIds }) => featureIds.push('ouija'), /"ouija"/],
    ['a ghost that its pack lacks', ({ ghost }) => Object.assign(ghost, { kind: 'nobody' }), /not in its pack/],
    ['a room that its site lacks', ({ players }) => Object.assign(players[1], { room: 'moon' }), /moon/],
    ['a later format', (_hunt, stored) => Object.assign(stored, { format: 99 }), /format/],
  ])('is refused, with the cause, for %s', (_, spoil, cause) => expect(() => read(spoil)).toThrow(cause));
});

describe('a hunt in format 1', () => {
  const filesIn = (folder: string) => readdirSync(join(LIVE, folder)).map((name) => saved(LIVE, folder, name).content);
  const packs = Object.fromEntries(filesIn('packs').map(({ hash, json }) => [hash, JSON.parse(json)]));
  const states = filesIn('hunts').flatMap(({ live }) => live?.state ?? []);
  const pairs = states.map((state) => {
    const old = JSON.parse(state);
    return { old: old.hunt, pack: packs[old.packHash], live: parseLiveHunt(state, packs[old.packHash]) };
  });

  it('keeps its stalk, its dice and its bags, and gains its tell as a feature', () => {
    expect(pairs.map(({ old }) => old.danger.threat.status)).toContain('stalk');
    for (const { old, pack, live } of pairs) {
      const { hunt } = live;
      expect({ ...old.danger, signAt: 0 }).toMatchObject(asJson(danger(hunt)));
      expect([hunt.dice, hunt.now]).toEqual([old.dice, old.now]);
      expect(hunt.players.map((player) => bag(player).items)).toEqual(old.players.map((player) => player.bag));
      expect(hunt.featureIds).toContain(game.stage(hunt, pack).ghost.tell);
    }
  });

  it('is read the same once it has been written in format 2', () => {
    for (const { pack, live } of pairs) expect(parseLiveHunt(JSON.stringify(live), pack)).toEqual(live);
  });
});
