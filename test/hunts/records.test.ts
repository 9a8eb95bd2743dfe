import { expect, it } from 'vitest';
import { oweRecords } from '../../src/hunts/records.js';
import { newSeat } from '../../src/hunts/seat.js';
import { caseHunt, fileOf, workCase } from '../support/casework.js';

function resultOf({ hunt, pack }, name?: string) {
  const phase = { status: 'ended', ending: name ? 'wrong' : 'stopped', at: hunt.now };
  const features = { ...hunt.features, ballot: { ...hunt.features.ballot, name } };
  const live = { id: 'h1', guildId: 'g1', sequence: 0, seats: [newSeat('m1')], hunt: { ...hunt, phase, features } };
  return JSON.parse(oweRecords(live, pack, [], []).owed[0].json);
}

it('gives each name in a result its id, and keeps back a truth that was not reconstructed', () => {
  const game = caseHunt({ ghost: 'onyx', site: 'harrow-house' });
  const early = resultOf(game);
  expect(early).toMatchObject({ site: 'Harrow House', siteId: 'harrow-house', ghost: 'Onyx', ghostId: 'onyx' });
  expect([early.named, early.namedId, early.truth, early.truthId]).toEqual(Array(4).fill(undefined));

  workCase(game);
  const { written, truth } = fileOf(game);
  expect(resultOf(game, 'shade')).toMatchObject({
    ...{ named: 'Shade', namedId: 'shade' },
    ...{ truth: truth.title, truthId: `${written.id}/${truth.id}` },
  });
});
