import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { besideControls, bodyOf, isPicture } from '../../../src/discord/panel/layout.js';
import { danger } from '../../../src/features/stalk/state.js';
import { caseHunt, fileOf, readInPlace } from '../../support/casework.js';
import { caselessPack, noviceGhosts, stagedHunt } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const inRoom = (room, setup = {}) => new Thumb(stagedHunt({ pack: caselessPack, ...setup }).place(0, room));

describe('the room', () => {
  it('has a button for each door', () => {
    const thumb = inRoom('hall');
    expect(thumb.labels).toEqual(['Porch', 'Parlour', 'Move to…', 'Look at…', 'More…']);
    expect(thumb.press('Parlour').game.player().room).toBe('parlour');
  });

  it('shows a tool only when it can be used, and keeps every one under More…', () => {
    const tools = ({ labels }) => labels.filter((label) => ['Spirit Box', 'Camera', 'Thermal'].includes(label));
    const thumb = inRoom('hall');
    expect([tools(thumb), tools(thumb.fork().press('More…'))]).toEqual([[], ['Spirit Box', 'Camera', 'Thermal']]);
    thumb.game.place(0, 'study');
    expect(tools(thumb)).toEqual(['Spirit Box']);
    thumb.game.drawOut();
    expect(tools(thumb)).toEqual(['Spirit Box', 'Thermal']);
    thumb.press('Thermal').game.place(0, 'kitchen');
    expect(tools(thumb)).toEqual(['Spirit Box', 'Camera']);
  });

  it('keeps a strip of its map where the news leaves no room for all of it', () => {
    const thumb = inRoom('hall', { players: 4 });
    const maps = () => thumb.layout.parts.filter(isPicture).map(({ picture }) => picture.details.size);
    expect(maps()).toEqual(['small']);
    thumb.game.place(0, 'kitchen').act(1, { kind: 'vote', ghost: 'echo' });
    thumb.game.edit(({ players, now }) => {
      for (const player of players.slice(2)) [player.taken, player.features.stalk.takenAt] = [true, now];
    });
    expect(maps()).toEqual(['strip']);
    expect(panelHeight(thumb.layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
  });

  it('keeps Comfort under More…', () => {
    expect(inRoom('hall').press('More…', 'Comfort').text).toContain('Reduce motion');
  });

  it('puts the reason for a refusal straight above the controls', () => {
    const [{ components }] = bodyOf(besideControls(inRoom('hall').layout, 'Too soon.')).components;
    const firstRow = components.findIndex((block) => block.components);
    expect(components[firstRow - 1].content).toMatch(/\nToo soon\.$/);
  });
});

describe('news', () => {
  it('is three lines at most, the most important first', () => {
    const thumb = inRoom('hall', { players: 4 });
    const { game } = thumb;
    game.act(1, { kind: 'vote', ghost: 'echo' });
    game.edit(({ players, now }) => {
      for (const player of players.slice(2)) [player.taken, player.features.stalk.takenAt] = [true, now];
    });
    game.verb(0, 'search', 'clock');
    const lines = thumb.text.split('\n').filter((line) => /^(🗳️|💀|🕯️|💭)/u.test(line));
    expect(lines.map((line) => [...line][0])).toEqual(['🗳', '💀', '💀']);
  });

  it('is shown once', () => {
    const thumb = inRoom('hall').press('Look at…', 'Search: The closet');
    expect(thumb.text).toContain('nothing you can use');
    expect(thumb.press('More…').text).not.toContain('nothing you can use');
    expect(thumb.press('Back').text).not.toContain('nothing you can use');
  });

  it('tells everyone that a crewmate has been taken, whichever screen they have open', () => {
    const game = stagedHunt({ players: 3, pack: caselessPack }).place(1, 'kitchen').place(2, 'hall');
    const inVan = new Thumb(game).press('More…', 'Journal');
    game.stalk().luckily(
      (fork) => fork.pass(16_000),
      (fork) => fork.player(1).taken && !fork.player(2).taken,
    );
    for (const thumb of [inVan, new Thumb(game, 2)]) expect(thumb.text).toContain('Moth has been taken');
    expect(inVan.press('Back').text).not.toContain('Moth has been taken');
  });

  it('keeps what is overheard for the room, and never repeats a line', () => {
    const thumb = inRoom('van');
    const heard = [];
    for (let visit = 0; visit < 20; visit++) {
      thumb.press('Porch', 'More…', 'Journal').game.pass(3000);
      expect(thumb.text).not.toContain('You overhear');
      heard.push(...(thumb.press('Back').text.match(/You overhear: .*/) ?? []));
      expect(thumb.press('More…', 'Back').text).not.toContain('You overhear');
      thumb.press('Van').game.edit((hunt) => {
        Object.assign(danger(hunt), { agitation: 0 });
        hunt.features.rounds.unchanged = 0;
      });
    }
    expect(heard.length).toBeGreaterThan(2);
    expect(new Set(heard).size).toBe(heard.length);
  });
});

describe('Back', () => {
  it('returns to where the player was, and rereads nothing', () => {
    const game = caseHunt();
    const [opening] = Object.keys(fileOf(game).written.routes);
    const thumb = new Thumb(game.place(0, fileOf(game).inquiry.rooms[opening])).press(/^Read: /);
    thumb.readOn();
    const { labels } = thumb;
    expect(thumb.press('More…', 'Comfort', 'Back').labels).toEqual(labels);
    expect(game.view().case.artifacts[0].timesRead).toBe(1);
    expect(thumb.press('Back').labels).toContain('Move to…');
  });

  it('goes one screen at a time, however often it is tapped', () => {
    const game = caseHunt();
    readInPlace(game, Object.keys(fileOf(game).written.routes)[0]);
    const thumb = new Thumb(game).press('More…', 'Case', 'Trace');
    const back = thumb.controls.find(({ label }) => label === 'Back');
    expect(thumb.use(back).use(back).labels).toContain('Dossier');
  });
});

describe('a screen that is too long for a phone', () => {
  it('is split into pages, and loses no line', () => {
    const thumb = inRoom('hall').press('More…', 'How to play', ['Read about…', 'Ghosts']);
    expect(thumb.labels).toEqual(['Read on', "Open a ghost's page…", 'Read about…', 'Back']);
    const text = thumb.readOn();
    for (const { name } of noviceGhosts) expect(text).toContain(`**${name}**`);
    expect(thumb.labels).toEqual(['Earlier', "Open a ghost's page…", 'Read about…', 'Back']);
  });
});
