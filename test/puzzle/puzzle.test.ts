import { beforeAll, describe, expect, it } from 'vitest';
import { addDays } from '../../src/archive/days.js';
import { PHONE_HEIGHT, panelHeight } from '../../src/discord/panel/height.js';
import { bodyOf, pictureOf } from '../../src/discord/panel/layout.js';
import { Dice } from '../../src/engine/dice.js';
import { altText } from '../../src/pictures/picture.js';
import { dealPuzzle, ghostFor, oddsIn } from '../../src/puzzle/deal.js';
import { bestLineScreen, resultScreen, shareCard } from '../../src/puzzle/result-screens.js';
import { bestLine, firstSlip, starsFor } from '../../src/puzzle/review.js';
import { answerTo, leftAfter, listKey, MOVES, splitBy, tellingMoves } from '../../src/puzzle/rules.js';
import { playScreen } from '../../src/puzzle/screens.js';
import { textFor } from '../../src/text/messages.js';
import { builtInPack, times } from '../support/hunt.js';

const DAYS = Number(process.env.PUZZLE_DAYS ?? 14);
const t = textFor();
const textOf = (layout) => JSON.stringify(bodyOf(layout));
const sittingAt = (puzzle, ghost, moves, named?) => ({
  puzzle,
  ghost,
  moves,
  named,
  day: '2027-01-01',
  round: 0,
  ranked: true,
});

/** The moves of the solver's line for one ghost. It is worked out for another, so it cannot be peeking. */
function solved(puzzle, ghost, line = bestLine({ puzzle, ghost: puzzle.suspects[0], moves: [] })) {
  const next = line.branches.find(({ answer }) => answer === answerTo(line.move, ghost));
  return next ? [line.move, ...solved(puzzle, ghost, next.line)] : [];
}

function playedAtRandom(puzzle, ghost, dice: Dice) {
  const moves = [];
  let left = puzzle.suspects;
  while (moves.length < 3 && left.length > 1) {
    moves.push(dice.pick(tellingMoves(left)));
    left = leftAfter(puzzle, ghost, moves);
  }
  return { moves, named: dice.pick<{ id: string }>(left).id };
}

/** By the rules alone, with no solver: every line of random play, each weighed by its chance. */
function chanceOfNaming(ghost, left, inHand = 3) {
  const groups = inHand === 0 ? [] : tellingMoves(left).map((move) => splitBy(move, left).get(answerTo(move, ghost)));
  if (groups.length === 0) return 1 / left.length;
  return groups.reduce((sum, group) => sum + chanceOfNaming(ghost, group, inHand - 1), 0) / groups.length;
}

const share = (list, test) => list.filter(test).length / list.length;

describe('puzzles on days in a row', { timeout: 20_000 + 500 * DAYS }, () => {
  const puzzles = [];
  beforeAll(async () => {
    for (let day = 0; day < DAYS; day++)
      puzzles.push(await dealPuzzle(`key ${addDays('2027-01-01', day)}`, builtInPack.ghosts, puzzles.map(listKey)));
  }, 5000 * DAYS);

  it('are each finished by the solver in three moves, whichever suspect it is', () => {
    for (const puzzle of puzzles) {
      const line = bestLine({ puzzle, ghost: puzzle.suspects[0], moves: [] });
      expect(puzzle.suspects).toHaveLength(12);
      for (const ghost of puzzle.suspects) {
        const moves = solved(puzzle, ghost, line);
        expect(moves.length).toBeLessThanOrEqual(3);
        expect(leftAfter(puzzle, ghost, moves)).toEqual([ghost]);
        expect(starsFor({ puzzle, ghost, moves }, ghost.id)).toBe(3);
      }
    }
  });

  it('are each won less than 60% of the time by sensible moves at random', () => {
    const rates = puzzles.map((puzzle) => {
      const odds = oddsIn(puzzle);
      const total = odds.reduce((sum, { weight }) => sum + weight, 0);
      return odds.reduce(
        (sum, { ghost, weight }) => sum + (weight / total) * chanceOfNaming(ghost, puzzle.suspects),
        0,
      );
    });
    const dice = Dice.seeded('random play');
    const wins = times(Math.max(5000, 40 * DAYS), (member) => {
      const puzzle = puzzles[member % DAYS];
      const ghost = ghostFor(puzzle, `member ${member}`);
      return playedAtRandom(puzzle, ghost, dice).named === ghost.id;
    });
    const [mean, played] = [rates.reduce((sum, rate) => sum + rate) / DAYS, share(wins, Boolean)];
    const even = puzzles.flatMap((puzzle) => oddsIn(puzzle)).reduce((sum, { chance }) => sum + chance, 0) / (12 * DAYS);
    if (process.env.PUZZLE_DAYS) console.log({ mean, worst: Math.max(...rates), played, tries: wins.length, even });
    expect(Math.max(...rates)).toBeLessThan(0.6);
    expect(Math.abs(played - mean)).toBeLessThan(0.025);
  });

  it('never repeat a list, even from the same seed', async () => {
    expect(new Set(puzzles.map(listKey)).size).toBe(DAYS);
    const again = (earlier) => dealPuzzle('key 2027-01-01', builtInPack.ghosts, earlier);
    expect(await again([])).toEqual(puzzles[0]);
    expect(listKey(await again([listKey(puzzles[0]), '']))).not.toBe(listKey(puzzles[0]));
  });

  it('defeat the box, the instrument and a test, and open in no one way', () => {
    const obviousFails = ({ suspects }) =>
      [...splitBy('box', suspects).values()]
        .flatMap((kin) => [...splitBy('instrument', kin).values()])
        .some((left) => MOVES.every((move) => splitBy(move, left).size < left.length));
    const boxOpens = (puzzle) => !firstSlip({ puzzle, ghost: puzzle.suspects[0], moves: ['box'] });
    if (process.env.PUZZLE_DAYS)
      console.log({ obviousFails: share(puzzles, obviousFails), box: share(puzzles, boxOpens) });
    expect(share(puzzles, obviousFails)).toBeGreaterThan(0.9);
    expect(Math.abs(share(puzzles, boxOpens) - 0.5)).toBeLessThan(0.3);
  });

  it('give a reader of Share no edge in naming their own ghost', () => {
    const [puzzle] = puzzles;
    const line = bestLine({ puzzle, ghost: puzzle.suspects[0], moves: [] });
    const tries = times(1500, (member) => {
      const ghost = ghostFor(puzzle, `sharer ${member}`);
      const post = textOf(shareCard(t, '1', sittingAt(puzzle, ghost, solved(puzzle, ghost, line), ghost.id), 1));
      return { post, ghost, readers: ghostFor(puzzle, `reader ${member}`) };
    });
    const commonest = (among, whose) =>
      puzzle.suspects
        .map((suspect) => ({ suspect, count: among.filter((one) => one[whose] === suspect).length }))
        .sort((one, other) => other.count - one.count)[0].suspect;
    /** Learns from half of the posts which ghost each goes with, and is tried on the rest. */
    function edge(whose) {
      const [seen, unseen] = [tries.slice(0, 750), tries.slice(750)];
      const posts = [...new Set(tries.map(({ post }) => post))];
      const bets = new Map(
        posts.map((post) => [
          post,
          commonest(
            seen.filter((one) => one.post === post),
            whose,
          ),
        ]),
      );
      const blind = commonest(seen, whose);
      return share(unseen, (one) => bets.get(one.post) === one[whose]) - share(unseen, (one) => blind === one[whose]);
    }
    // With one ghost for everyone, the counts alone would help.
    expect(edge('ghost')).toBeGreaterThan(0.08);
    expect(edge('readers')).toBeLessThan(0.03);
    const names = [...puzzle.suspects.map(({ name }) => name), 'Box', 'Camera', 'Thermal', 'Flour', 'Book', '★'];
    expect(tries.filter(({ post }) => names.some((name) => post.includes(name)))).toEqual([]);
  });

  it('fit a phone, and show nothing of the ghost that its answers have not', () => {
    const dice = Dice.seeded('screens');
    const standing = { streak: { streak: 12 }, server: { solved: 3, finished: 5 }, today: '2027-01-01', shared: false };
    const heights = puzzles.slice(0, 14).flatMap((puzzle) =>
      puzzle.suspects.slice(0, 4).flatMap((ghost) => {
        const { moves, named } = playedAtRandom(puzzle, ghost, dice);
        const finished = sittingAt(puzzle, ghost, moves, named);
        const playing = times(moves.length + 1, (made) => {
          const [screen, ...alike] = leftAfter(puzzle, ghost, moves.slice(0, made)).map((one) =>
            playScreen(t, sittingAt(puzzle, one, moves.slice(0, made))),
          );
          for (const other of alike) expect(JSON.stringify(other)).toBe(JSON.stringify(screen));
          return screen;
        });
        expect(altText(pictureOf(playing[0]))).toContain(`${puzzle.suspects.at(-1).name}: `);
        const portrayed = builtInPack.ghosts.find(({ id }) => id === ghost.id);
        const after = [resultScreen(t, finished, standing, portrayed), bestLineScreen(t, finished)];
        return [...playing, ...after].map(({ parts }) => panelHeight(parts));
      }),
    );
    expect(share(heights, (height) => height <= PHONE_HEIGHT)).toBeGreaterThan(0.95);
  });
});

describe('a finished try', () => {
  const suspect = (id, personality, reading, ...habits) => ({
    id,
    name: id.toUpperCase(),
    personality,
    reading,
    habits,
  });
  // The box leaves six that two moves cannot part. The camera never does.
  const suspects = [
    suspect('a', 'shy', 'face', 'follows'),
    suspect('b', 'shy', 'face', 'light-on'),
    suspect('c', 'shy', 'face'),
    suspect('d', 'shy', 'blur', 'never-rings'),
    suspect('e', 'shy', 'blur', 'goes-round'),
    suspect('f', 'shy', 'blur'),
    suspect('g', 'lost', 'glitch'),
  ];
  const puzzle = { instrument: 'camera' as const, suspects };
  const [a, , c, , , , g] = suspects;

  it('has no star if wrong, one for a guess, two for a lucky proof and three for a safe one', () => {
    const stars = (ghost, moves, named = ghost.id) => starsFor({ puzzle, ghost, moves }, named);
    expect(stars(c, ['instrument', 'call', 'switch'], 'a')).toBe(0);
    expect(stars(c, ['instrument', 'call'])).toBe(1);
    expect(stars(g, ['box'])).toBe(2);
    expect(stars(c, ['instrument', 'call', 'switch'])).toBe(3);
  });

  it('is told where it took a risk, and the best line', () => {
    expect(textOf(resultScreen(t, sittingAt(puzzle, g, ['box'], 'g')))).toMatch(
      /move 1, Spirit Box: “Shy” would have left 6, whom no two moves can part. Safe: Camera/,
    );
    const best = textOf(bestLineScreen(t, sittingAt(puzzle, a, ['instrument', 'call'], 'a')));
    expect(best).toMatch(/Camera first.*👻 Face \(3\) → \*\*Call out\*\*, then Light switch if “nothing”.*Blur \(3\)/);
  });
});

it('deals no puzzle from a roster that is too small', async () => {
  expect(await dealPuzzle('seed', builtInPack.ghosts.slice(0, 12), [])).toBeUndefined();
});
