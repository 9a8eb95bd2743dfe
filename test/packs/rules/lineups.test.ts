import { describe, expect, it } from 'vitest';
import { formatProblem } from '../../../src/packs/problems.js';
import { errorsOf, load, tryPack } from '../samples.js';

const OLD = {
  id: 'new',
  name: 'New',
  blurb: 'New.',
  personality: 'shy',
  answerRate: 35,
  commonRate: 30,
  camera: 'blur',
  thermal: 'normal',
  tell: 'restless',
};
const NEW = { ...OLD, habits: ['never-rings', 'turns-doll'] };
const listsWith = ({ lineups }, id) => lineups.filter(({ ghosts }) => ghosts.includes(id));
const ghostIn = (pack, id) => pack.ghosts.find((ghost) => ghost.id === id);
const warningsOf = (ghosts) => tryPack({ ghosts }).warnings.map(formatProblem);

describe('a pack’s ghosts', () => {
  it('can be far more than a menu holds, and each is drawn', () => {
    const { ghosts: builtIn } = load('format: 1').pack;
    const copies = [1, 2, 3].flatMap((copy) =>
      builtIn.map(({ novice, ...ghost }) => ({
        ...ghost,
        id: `${ghost.id}-${copy}`,
        name: `${ghost.name} ${copy}`,
        commonRate: 30,
      })),
    );
    const { pack } = load({ ghosts: copies });
    expect(pack.ghosts).toHaveLength(128);
    expect(pack.ghosts.filter(({ id }) => listsWith(pack, id).length === 0)).toEqual([]);
  });

  it('with habits stay out of Novice unless they ask', () => {
    expect(ghostIn(load({ ghosts: [NEW] }).pack, 'new').novice).toBe(false);
    expect(ghostIn(load({ ghosts: [{ ...NEW, novice: true }] }).pack, 'new').novice).toBe(true);
  });

  it('are refused, with the line, if one can never be drawn', () => {
    // It shares its findings with three of the four liars, and a list needs two.
    const { ghosts: all } = load('format: 1').pack;
    const moved = ['fetch', 'medium'].map((id) => ({
      ...ghostIn({ ghosts: all }, id),
      camera: 'glitch',
      thermal: 'cold-spot',
      tell: 'false-warnings',
    }));
    const double = { ...NEW, camera: 'glitch', thermal: 'cold-spot' };
    expect(errorsOf({ ghosts: [double, ...moved] })).toContainEqual(
      expect.stringMatching(
        /^pack.yaml:2: error: No list of suspects was found for New, because New shares .* with the liar/,
      ),
    );
  });

  it('are refused if one test would show both habits', () => {
    expect(errorsOf({ ghosts: [{ ...NEW, habits: ['light-on', 'light-off'] }] })).toEqual([
      expect.stringMatching(/^pack.yaml:\d+: error: The switch test would show both/),
    ]);
  });

  it('are warned of if one has no twin', () => {
    expect(warningsOf([NEW])).toEqual([]);
    expect(warningsOf([{ ...NEW, habits: ['light-on', 'rings-twice'] }])).toEqual([
      expect.stringContaining('New has no twin'),
    ]);
  });
});

describe('a ghost that was written before there were habits', () => {
  it('plays on Novice and above, with habits that give it a twin', () => {
    const { pack } = load({ ghosts: [OLD] });
    expect(ghostIn(pack, 'new')).toMatchObject({ novice: true, habits: [expect.any(String), expect.any(String)] });
    const twinned = listsWith(pack, 'new').filter(({ veil, ghosts }) => {
      const open = veil === 'camera' ? 'thermal' : 'camera';
      return (
        ghosts.filter((id) => ghostIn(pack, id).personality === 'shy' && ghostIn(pack, id)[open] === OLD[open])
          .length === 2
      );
    });
    expect(twinned.length).toBeGreaterThan(20);
  });

  it('keeps the habits of the one that it replaces', () => {
    const { pack } = load({ ghosts: [{ ...OLD, id: 'shade', camera: 'silhouette' }] });
    expect(ghostIn(pack, 'shade')).toMatchObject({ novice: true, habits: ['goes-round', 'turns-doll'] });
  });

  it('keeps its id or its name, though a built-in ghost has since taken it', () => {
    expect(ghostIn(load({ ghosts: [{ ...OLD, id: 'matron' }] }).pack, 'matron')).toMatchObject({
      name: 'New',
      novice: true,
    });
    const { pack } = load({ ghosts: [{ ...OLD, name: 'Revenant' }] });
    expect(pack.ghosts.filter(({ name }) => name === 'Revenant').map(({ id }) => id)).toEqual(['new']);
  });

  it('may give the Trickster fewer common words than a newer ghost has', () => {
    const ten = load('format: 1').pack.ghosts.filter(({ novice }) => novice);
    const ghosts = ten.map(({ habits, novice, ...ghost }) => ({
      ...ghost,
      commonRate: ghost.id === 'trickster' ? 21 : 20,
    }));
    expect(errorsOf({ ghosts })).toEqual([]);
  });
});
