import { FIXED_HIDING } from '../../dist/src/features/hiding/tactics.js';
import { clockTime } from '../../dist/src/text/format.js';
import { measureContracts } from './contracts.mjs';
import { measureCrew } from './crew.mjs';
import { measurePossessed } from './possessed.mjs';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const percent = (hunts, holds) => (100 * hunts.filter(holds).length) / hunts.length;
const wins = (hunts) => percent(hunts, ({ won }) => won);
const rightly = (hunts) =>
  percent(
    hunts.filter(({ namedId }) => namedId),
    ({ namedId, ghost }) => namedId === ghost,
  );
const pace = (hunts) =>
  (60_000 * sum(hunts.map(({ points }) => points))) / sum(hunts.map(({ durationMs }) => durationMs));
const median = (hunts) =>
  hunts.map(({ durationMs }) => durationMs).sort((one, other) => one - other)[hunts.length >> 1];
const pressed = (hunts, kind) =>
  (100 * sum(hunts.map(({ presses }) => presses[kind]))) / sum(hunts.flatMap(({ presses }) => Object.values(presses)));

const share = (value) => `${value.toFixed(1)}%`;
const between = (label, value, least, most, target) => ({
  label,
  figure: share(value),
  target,
  met: value >= least && value <= most,
});
const CREWS = [
  [1, 'alone'],
  [4, 'as four'],
];
const WAYS = { 'a test': /^test-/, 'a dare': /^dare$/, 'the case': /^case$/, 'a peek': /^peek$/ };

/** Each line of the balance targets beside what was measured. `play` gives a scenario's hunts. */
export async function* measure(play) {
  const careful = (difficulty, crew = 1) => play({ player: 'careful', difficulty, crew });
  for (const [difficulty, least, most] of [
    ['novice', 95, 100],
    ['standard', 70, 90],
    ['nightmare', 35, 65],
  ])
    for (const [crew, who] of CREWS)
      yield between(
        `careful wins ${who} on ${difficulty}`,
        wins(await careful(difficulty, crew)),
        least,
        most,
        `${least}–${most}%`,
      );

  const standard = await careful('standard');
  yield between('careful names it rightly on standard', rightly(standard), 88, 100, '88% or more');
  for (const [difficulty, least, most] of [
    ['novice', 90, 100],
    ['standard', 0, 62],
    ['nightmare', 0, 62],
  ])
    yield between(
      `rote names it rightly on ${difficulty}`,
      rightly(await play({ player: 'rote', difficulty })),
      least,
      most,
      `${least}–${most}%`,
    );

  const tenUnder = wins(standard) - 10;
  const rivals = [
    ...['checklist', 'reckless'].map((player) => [player, { player }]),
    ...FIXED_HIDING.map((hiding) => [
      `careful, always hiding by ${hiding},`,
      { player: 'careful', quirks: { hiding } },
    ]),
  ];
  for (const [name, rival] of rivals)
    yield between(
      `${name} wins on standard`,
      wins(await play({ ...rival, difficulty: 'standard' })),
      0,
      tenUnder,
      `${share(tenUnder)} at most`,
    );

  for (const difficulty of ['standard', 'nightmare']) {
    const toBeat = pace(await careful(difficulty));
    for (const player of ['rote', 'darer', 'driver']) {
      const points = pace(await play({ player, difficulty }));
      const [figure, target] = [points.toFixed(0), `under careful's ${toBeat.toFixed(0)}`];
      yield { label: `${player}'s points a minute on ${difficulty}`, figure, target, met: points < toBeat };
    }
  }

  for (const [crew, who] of CREWS) {
    const hunts = await careful('standard', crew);
    const length = median(hunts);
    yield {
      label: `median hunt ${who}`,
      figure: clockTime(length),
      target: '6–10 minutes',
      met: length >= 360_000 && length <= 600_000,
    };
    yield between(`walking ${who}, of presses`, pressed(hunts, 'walk'), 0, 20, '20% at most');
    yield between(`tuning ${who}, of presses`, pressed(hunts, 'tune'), 0, 12, '12% at most');
  }

  const lull = Math.max(
    ...(await play({ player: 'careful', difficulty: 'standard', watched: true }, 0.1)).map((hunt) => hunt.lull),
  );
  yield {
    label: 'longest with no news or choice',
    figure: `${(lull / 1000).toFixed(1)} s`,
    target: 'under 15 s',
    met: lull < 15_000,
  };

  const tests = [...new Set(standard.map(({ provedBy }) => provedBy))].filter((proof) => WAYS['a test'].test(proof));
  const busiest = Math.max(...tests.map((test) => percent(standard, ({ provedBy }) => provedBy === test)));
  yield between('hunts decided by the busiest test', busiest, 0, 25, '25% at most');
  for (const [way, proof] of Object.entries(WAYS))
    yield between(
      `hunts that careful settles by ${way}`,
      percent(standard, ({ provedBy }) => proof.test(provedBy)),
      1,
      100,
      '1% or more',
    );

  // A thousand hunts give each ghost about 30, which is too few: two ghosts would differ by 25 points by chance alone.
  const pooled = await play({ player: 'careful', difficulty: 'standard' }, 3);
  const byGhost = [...new Set(pooled.map(({ ghost }) => ghost))].map((id) =>
    wins(pooled.filter(({ ghost }) => ghost === id)),
  );
  const gap = Math.max(...byGhost) - Math.min(...byGhost);
  yield {
    label: 'gap between the most and least won ghost',
    figure: gap.toFixed(1),
    target: 'under 25 points',
    met: gap < 25,
  };

  for (const [difficulty, least, most, target] of [
    ['novice', 85.01, 100, 'over 85%'],
    ['standard', 0, 39.99, 'under 40%'],
  ])
    yield between(
      `obeying the 👉 line wins on ${difficulty}`,
      wins(await play({ player: 'obedient', difficulty }, 0.3)),
      least,
      most,
      target,
    );

  yield* measureCrew(play);
  yield* measurePossessed(play);
  yield* measureContracts(play);
}
