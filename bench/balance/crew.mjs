const sum = (values) => values.reduce((total, value) => total + value, 0);
const FIELD_TEAM = 3;

/** The targets for Dispatch and Lockdown. The last seat has the desk, and an idle one only votes. */
export async function* measureCrew(play) {
  const standard = { player: 'careful', difficulty: 'standard' };
  async function lost(quirks) {
    const hunts = await play({ ...standard, crew: FIELD_TEAM + 1, desk: true, quirks }, 0.5);
    return sum(hunts.map(({ taken }) => taken.slice(0, FIELD_TEAM).filter(Boolean).length));
  }
  const saved = 100 * (1 - (await lost()) / (await lost({ idleDesk: true })));
  yield {
    label: 'fewer of three lost with a working desk than an idle one',
    figure: `${saved.toFixed(1)}%`,
    target: '25% or more',
    met: saved >= 25,
  };

  const escapes = (await play({ ...standard, crew: 3, mode: 'lockdown' }, 0.5)).filter(({ exit }) => exit);
  const byVent = (100 * escapes.filter(({ exit }) => exit === 'vent').length) / escapes.length;
  yield {
    label: 'Lockdown escapes by the vent',
    figure: `${byVent.toFixed(1)}%`,
    target: '20% or more',
    met: byVent >= 20,
  };
}
