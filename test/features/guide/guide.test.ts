import { describe, expect, it } from 'vitest';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { bodyOf, pictureOf, TEXT_LIMIT } from '../../../src/discord/panel/layout.js';
import { guideMessage } from '../../../src/discord/panel/panel.js';
import { suspectsIn } from '../../../src/engine/index.js';
import { altText } from '../../../src/pictures/picture.js';
import { messageBody } from '../../../src/practice/checks/message.js';
import { textFor } from '../../../src/text/messages.js';
import { builtInPack, stagedHunt, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';

const t = textFor();
const { ghosts } = builtInPack;
const textOf = ({ parts }) => parts.filter((part) => typeof part === 'string').join('\n');
const controlsOf = ({ parts }) => parts.filter(Array.isArray).flat().filter(Boolean);
const pagesOffered = (controls) =>
  controls.flatMap(({ options = [] }) => options.map(({ value }) => value)).filter((value) => /^ghost-/.test(value));
const openGuide = (game, topic) => new Thumb(game).press('More…', 'How to play', ['Read about…', topic]);

describe('the guide outside a hunt', () => {
  it('gives a ghost a page with all that is known of it', () => {
    const page = guideMessage(t, builtInPack, 'ghost-widow');
    for (const fact of [
      '### Widow',
      'It keeps one room just as he left it',
      'Shy · Silhouette · Cold spot',
      'Answers 35%, common words 30%',
      'never haunts Novice',
      t('tell-homebound'),
      t('tell-homebound.seen'),
      'goes round flour',
      'sits with a candle',
    ])
      expect(textOf(page)).toContain(fact);
    expect(altText(pictureOf(page))).toMatch(/Widow.*black figure.*mourning veil and carries a wreath/);
    expect(textOf(guideMessage(t, builtInPack, 'ghost-onyx'))).toContain('It haunts Novice');
  });

  it.each([
    ['ghost-nobody', 'Ghosts'],
    ['ghosts.99', 'Ghosts'],
    ['tells.-1', 'Tells'],
    ['tells.x', 'Tells'],
    ['constructor', 'How to play'],
  ])('opens something for the topic %s', (topic, title) => {
    expect(textOf(guideMessage(t, builtInPack, topic))).toMatch(new RegExp(`^### ${title}\\n[^]{500}`));
  });

  it.each([
    ['ghosts', 32],
    ['ghosts', 33],
    ['ghosts', 200],
    ['tells', 200],
  ])('leads from %s to each of %i ghosts, within Discord’s limits and uncut', (topic, count) => {
    const longest = { personality: 'contradictory', camera: 'silhouette', thermal: 'cold-spot' };
    const crowd = times(count, (index) => ({
      ...ghosts[index % ghosts.length],
      ...longest,
      id: `g${index}`,
      name: String(index).padEnd(20, '*'),
    }));
    const offered = [];
    for (let next = topic; next; ) {
      const sheet = guideMessage(t, { ...builtInPack, ghosts: crowd }, next);
      const controls = controlsOf(sheet);
      expect(textOf(sheet).length).toBeLessThan(TEXT_LIMIT);
      expect(messageBody.safeParse(JSON.parse(JSON.stringify(bodyOf(sheet)))).error).toBeUndefined();
      expect(new Set(controls.map(({ custom_id }) => custom_id)).size).toBe(controls.length);
      offered.push(...pagesOffered(controls));
      next = controls
        .find(({ label }) => label === 'Read on')
        ?.custom_id.split(':')
        .at(-1);
    }
    expect(offered.toSorted()).toEqual(crowd.map(({ id }) => `ghost-${id}`).toSorted());
  });
});

describe('the guide on a panel', () => {
  it.each([
    ['Ghosts', false],
    ['Ghosts', true],
    ['Tells', false],
    ['Tells', true],
  ])('lists only the suspects under %s (veiled: %s)', (topic, veiled) => {
    const game = stagedHunt({ veiled });
    const suspects = suspectsIn(game.view());
    const thumb = openGuide(game, topic);
    expect(pagesOffered(thumb.controls)).toEqual(suspects.map(({ id }) => `ghost-${id}`));
    const text = thumb.readOn();
    expect(ghosts.filter(({ name }) => text.includes(name)).map(({ id }) => id)).toEqual(suspects.map(({ id }) => id));
  });

  it('fits every ghost’s page on a phone, with its portrait and no second page', () => {
    const thumb = openGuide(stagedHunt({ veiled: true }), 'Ghosts');
    const [menu] = thumb.controls.filter(({ options }) => options);
    for (const { id, name, look } of ghosts) {
      const page = thumb.fork().use(menu, `ghost-${id}`);
      expect(page.text).toMatch(new RegExp(`### ${name}[^]*Peek[^]*Habit`));
      expect(pictureOf(page.layout).details.look).toEqual(look);
      expect(page.labels, id).toEqual(['Back', 'Ghosts']);
      expect(panelHeight(page.layout.parts)).toBeLessThanOrEqual(PHONE_HEIGHT);
    }
  });

  it('says nothing of habits or peeking on a page in a hunt with no veil, and leads back to the list', () => {
    const page = openGuide(stagedHunt(), 'Ghosts').press(["Open a ghost's page…", 'Onyx']);
    expect(page.text).toContain(t('tell-puts-out-lights'));
    expect(page.text).not.toMatch(/Habit|Peek/);
    expect(page.press('Ghosts').text).toContain('### Ghosts');
  });

  it('opens a page from the Suspects, and goes back there', () => {
    const thumb = new Thumb(stagedHunt({ veiled: true })).press('More…', 'Suspects');
    expect(thumb.press(['Read up on…', 'ghost-onyx']).text).toContain('### Onyx');
    expect(thumb.press('Back').text).toContain('Suspects');
  });
});
