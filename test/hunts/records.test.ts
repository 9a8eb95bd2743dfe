import { expect, it } from 'vitest';
import { oweRecords } from '../../src/hunts/records.js';
import { newSeat } from '../../src/hunts/seat.js';
import { caseHunt, fileOf, workCase } from '../support/casework.js';
import { stagedHunt } from '../support/hunt.js';
import { possessedHunt } from '../support/possessed.js';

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

function playersOf({ hunt, pack }) {
  const seats = hunt.players.map(({ seat }) => newSeat(`m${seat}`));
  const { owed } = oweRecords({ id: 'h1', guildId: 'g1', sequence: 0, seats, hunt }, pack, [], []);
  return JSON.parse(owed.at(-1).json).players;
}

it('gives whoever went a loss, unless they were taken or put off a daily hunt', () => {
  for (const daily of [undefined, '2026-10-31']) {
    const game = stagedHunt({ players: 4, settings: { daily } });
    game.take(3);
    for (const seat of [1, 3]) game.act(seat, { kind: 'leave' });
    game.act(0, { kind: 'remove', seat: 2 });
    game.name().send();
    const [stayed, left, removed, taken] = playersOf(game);
    expect(stayed).toMatchObject({ won: true, survived: true });
    expect(left).toMatchObject({ departure: 'left', won: false, score: 0, points: 0, survived: false });
    expect(removed).toMatchObject({ departure: 'removed', won: !!daily, score: daily ? stayed.score : 0, points: 0 });
    expect(taken).toMatchObject({ departure: 'left', won: true, score: stayed.score });
  }
});

it('keeps a possessed member who deserts on record', () => {
  const game = possessedHunt({ possessed: 1 });
  game.act(1, { kind: 'leave' });
  expect(playersOf(game)[1]).toMatchObject({ memberId: 'm1', post: 'possessed', departure: 'left', won: false });
});
