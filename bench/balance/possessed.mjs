const wins = (hunts) => (100 * hunts.filter(({ won }) => won).length) / hunts.length;
const CLEARLY = 10;

/** A crew of five, against a traitor who lies and one who only keeps quiet. */
export async function* measurePossessed(play) {
  const scenario = { player: 'careful', difficulty: 'standard', crew: 5, mode: 'possessed' };
  const lying = wins(await play(scenario, 0.5));
  yield {
    label: 'five win Possessed against a liar',
    figure: `${lying.toFixed(1)}%`,
    target: '45–65%',
    met: lying >= 45 && lying <= 65,
  };
  const quiet = wins(await play({ ...scenario, quirks: { quiet: true } }, 0.5));
  yield {
    label: 'and against one who keeps quiet',
    figure: `${quiet.toFixed(1)}%`,
    target: `${(lying + CLEARLY).toFixed(1)}% or more`,
    met: quiet >= lying + CLEARLY,
  };
}
