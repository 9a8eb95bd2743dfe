import { describe, expect, it } from 'vitest';
import { pictureOf } from '../../../../src/discord/panel/layout.js';
import { boardScreen } from '../../../../src/discord/panel/panel.js';
import { lookOf, PARTS, partsSeen } from '../../../../src/features/tools/camera/look.js';
import { photo } from '../../../../src/features/tools/camera/rules.js';
import { readings } from '../../../../src/features/tools/thermal/rules.js';
import { veil } from '../../../../src/features/veil/state.js';
import { Snapshot } from '../../../../src/hunts/snapshot.js';
import { lookSchema } from '../../../../src/packs/look-schema.js';
import { altText } from '../../../../src/pictures/picture.js';
import { builtInPack, stagedHunt, times } from '../../../support/hunt.js';
import { Thumb } from '../../../support/thumb.js';
import { ready } from '../instruments.js';

const { ghosts } = builtInPack;
const ONYX = ghosts.find(({ id }) => id === 'onyx').look;

function staged({ veiled = undefined, lifted = false, measured = false }) {
  // This case's person adds nothing to Onyx's look.
  return ready({ veiled: Boolean(veiled), case: 'eleven-minutes' }).edit((hunt) => {
    if (veiled) Object.assign(veil(hunt), { tool: veiled, liftedAt: lifted ? 0 : undefined });
    if (measured) readings(hunt).fix = { celsius: -2, finding: 'deep-cold' };
  });
}

const caught = (game, action = photo()) =>
  game.luckily(
    (one) => one.act(0, action),
    (one) => one.board.journal.form !== undefined,
  );

describe('a look in an evidence photograph', () => {
  it.each([
    ['with no veil, before the thermal', {}],
    ['while the thermal is veiled', { veiled: 'thermal' }],
    ['when the thermal was the veiled one', { veiled: 'thermal', lifted: true, measured: true }],
    ['when the veil lifts before the thermal', { veiled: 'camera', lifted: true }],
  ])('is kept back %s', (_, setup) => {
    const game = caught(staged(setup));
    expect(game.view().notice).toEqual({ kind: 'photo', seed: expect.any(Number), form: 'silhouette' });
    expect(altText(pictureOf(new Thumb(game).layout))).not.toContain('cloak');
  });

  it.each([
    ['with no veil, after the thermal', { measured: true }],
    ['when the camera’s veil has lifted, after the thermal', { veiled: 'camera', lifted: true, measured: true }],
  ])('is shown %s', (_, setup) => {
    const shown = pictureOf(new Thumb(caught(staged(setup))).layout);
    expect(shown.details.look).toEqual(ONYX);
    expect(altText(shown)).toContain('It is far too tall, wears a cloak, stares straight at you and draws the light');
  });

  it.each([
    [true, ONYX],
    [false, undefined],
  ])('follows a dare only if the thermal has spoken (%s)', (measured, look) => {
    const game = staged({ veiled: 'camera', measured }).warn();
    game.act(0, { kind: 'keep-still' });
    game.passUntil(() => game.threat === 'stalk');
    expect(caught(game, { kind: 'dare' }).view().notice.look).toEqual(look);
  });

  it('is never in a photograph that missed', () => {
    const game = staged({ measured: true }).place(0, 'study');
    game.act(0, photo());
    expect(game.view().notice).toEqual({ kind: 'photo', seed: expect.any(Number) });
  });
});

describe('looks', () => {
  it('are always on the verdict card', () => {
    const game = stagedHunt().send();
    const card = pictureOf(boardScreen(new Snapshot(new Thumb(game).live, game.pack, 0), undefined));
    expect(card.details.look).toEqual(ONYX);
    expect(altText(card)).toContain('wears a cloak');
  });

  it('differ for every built-in ghost, and name no part that its form hides', () => {
    for (const { id, look, camera } of ghosts) expect(partsSeen(look, camera === 'face'), id).toHaveLength(look.length);
    expect(new Set(ghosts.map(({ look }) => look.toSorted().join())).size).toBe(ghosts.length);
  });

  it('come from the id of a ghost that has none, and are valid', () => {
    const looks = times(200, (index) => lookOf({ id: `ghost-${index}` }));
    expect(lookOf({ id: 'ghost-7' })).toEqual(looks[7]);
    expect(new Set(looks.map(String)).size).toBe(200);
    for (const look of looks) expect(lookSchema.parse(look)).toEqual(look);
  });

  it('are read in any case, and as a single part', () => {
    expect(lookSchema.parse('Top-Hat')).toEqual(['top-hat']);
    expect(new Set(PARTS).size).toBe(PARTS.length);
  });

  it('refuse an unknown part, none, and two for one slot', () => {
    expect(lookSchema.safeParse(['sombrero']).success).toBe(false);
    expect(lookSchema.safeParse([]).success).toBe(false);
    expect(lookSchema.safeParse(['veil', 'coat', 'bowler']).error.issues[0].message).toMatch(/veil.*bowler.*the head/);
  });
});
