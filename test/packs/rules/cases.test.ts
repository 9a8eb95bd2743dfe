import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { CASE_COUNTS, COUNTS } from '../../../src/packs/limits.js';
import { EXAMPLE_CASE, errorsOf, load, tryPack } from '../samples.js';

const base = load('format: 1').pack;

/** The example, with the field at each dotted path set, or removed if the value is undefined. */
function changed(changes = {}) {
  const [written] = JSON.parse(JSON.stringify(parse(EXAMPLE_CASE).cases));
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const last = keys.pop();
    const holder = keys.reduce((outer, key) => outer[key], written);
    if (value === undefined && Array.isArray(holder)) holder.splice(Number(last), 1);
    else holder[last] = value;
  }
  return { cases: [written] };
}

describe('a case', () => {
  it('is added after the others, with each text spelled out for every truth', () => {
    expect(tryPack(EXAMPLE_CASE)).toMatchObject({ errors: [], warnings: [] });
    const { cases } = load(EXAMPLE_CASE).pack;
    expect(cases.slice(0, -1)).toEqual(base.cases);
    const weighed = 'Weighed everything.';
    expect(cases.at(-1).artifacts[2]).toMatchObject({
      dossier: { gift: weighed, pact: weighed, vow: weighed },
      text: { pact: expect.stringContaining('under the bed'), vow: expect.stringContaining('stout') },
      rereads: [],
    });
  });

  it('replaces one with its id, and is not blamed for the old witness’s lines', () => {
    const outcome = tryPack(changed({ id: base.cases[0].id }));
    expect(outcome).toMatchObject({ errors: [], warnings: [] });
    expect(outcome.loaded.pack.cases.map(({ title }) => title)).toEqual(
      base.cases.map(({ title }) => title).with(0, 'Second Prize'),
    );
  });

  it('takes ids as keys in any letter case', () => {
    const { truths } = load(changed({ 'truths.0.answers': { Best: 'HIS', KNEW: 'never' } })).pack.cases.at(-1);
    expect(truths[0].answers).toEqual({ best: 'his', knew: 'never' });
  });

  it.each([
    ['truths.2', undefined, '"truths" has 2 entries, but takes at least 3'],
    ['artifacts.5', undefined, '"artifacts" has 5 entries, but takes at least 6'],
    ['consents.2', undefined, '"consents" has 2 entries, but takes at least 3'],
    ['board.0.options.1', undefined, '"options" has 1 entry, but takes at least 2'],
    ['artifacts.1.rereads', undefined, 'at least 2 artifacts with "rereads", and this one has 1'],
    ['artifacts.0.text', undefined, '"text" is missing'],
    ['artifacts.0.text', ['a', 'b'], '"text" is a list, but must be text'],
    ['artifacts.2.text.vow', 'x'.repeat(401), '"vow" is 401 characters long, but takes at most 400'],
    ['consents.0.leaning', 'preservation', 'must be one of appropriation, dissolution'],
    ['artifacts.3.id', 'weights', 'Two entries of "artifacts" have the id "weights"'],
    ['board.0.options.1.id', 'his', 'Two entries of "options" have the id "his"'],
    ['truths.0.answers.knew', undefined, 'must name every question, and leaves out "knew"'],
    ['truths.0.answers.best', 'hiss', 'no option "hiss" here. Did you mean "his"?'],
    ['artifacts.2.settles', 'bets', 'no question "bets" here. Did you mean "best"?'],
    ['artifacts.2.text.vow', undefined, 'must name every truth, and leaves out "vow"'],
    ['artifacts.0.dossier', { gift: 'a', pact: 'b', wow: 'c' }, 'no truth "wow" here. Did you mean "vow"?'],
    ['artifacts.0.readings.smuggler', { gift: 'a' }, 'leaves out "pact", "vow"'],
    ['artifacts.0.rereads.0', { gift: 'a', vow: 'b' }, 'leaves out "pact"'],
    ['consents.0.accepted.scene.gift', undefined, 'leaves out "gift"'],
    ['consents.0.artifact', 'rosette', 'no artifact "rosette"'],
    ['consents.0.reveals', 'why', 'no question "why"'],
    ['routes', {}, 'A case needs a route'],
    ['routes.shed', ['weights', 'card'], 'no artifact "shed"'],
    ['routes.packet.2', 'cart', 'no artifact "cart" here. Did you mean "card"?'],
    ['routes.packet.2', 'minutes', '"minutes" is on this route twice'],
    ['routes.packet.2', 'rosettes', '"rosettes" lies out from the start'],
    ['routes.packet', ['minutes', 'card'], 'reads "packet" first finds nothing that settles "best"'],
    ['artifacts.0.text', 'You {deed}.', '"{deed}" would be shown as typed'],
    ['artifacts.0.rereads.0', 'You {dead}.', '"{dead}" would be shown as typed'],
    ['artifacts.0.rereads.0', 'You {deed} and {deed}.', 'once in a reread'],
    ['witness.id', 'mrs-pell', 'which the site "harrow-house" uses'],
  ])('is refused for a fault in %s (%#)', (path, value, cause) => {
    expect(errorsOf(changed({ [path]: value }))).toEqual([expect.stringContaining(cause)]);
  });

  it.each([
    ['id', 32],
    ['title', 32],
    ['truths.0.title', 32],
    ['consents.0.offer', 36],
    ['board.0.prompt', 90],
    ['board.0.options.0.text', 90],
    ['artifacts.0.dossier', 140],
    ['consents.0.refused.cited', 140],
    ['artifacts.0.readings.detective', 200],
    ['custody.erase.outcome', 200],
    ['artifacts.0.text', 400],
    ['debriefs.dissolution', 400],
  ])('holds %s to %i characters', (path, most) => {
    expect(errorsOf(changed({ [path]: 'x'.repeat(most + 1) }))).toEqual([expect.stringContaining(`at most ${most}.`)]);
  });

  it('is refused if two truths have the same answers', () => {
    expect(errorsOf(changed({ 'truths.0.answers.knew': 'knew' }))).toEqual([
      expect.stringContaining('"gift" and "pact" have the same answers'),
    ]);
  });

  it('is refused if either role could not tell two answers apart', () => {
    const alike = { 'artifacts.2.text': 'Some numbers.' };
    const telling = { gift: 'His.', pact: 'His.', vow: 'Hers.' };
    const forOne = { ...alike, 'artifacts.2.readings.detective': telling };
    expect(errorsOf(changed(alike))[0]).toContain('the same to the detective and the smuggler under "gift" and "vow"');
    expect(errorsOf(changed(forOne))).toEqual(Array(2).fill(expect.stringContaining('the same to the smuggler under')));
    expect(errorsOf(changed({ ...forOne, 'artifacts.2.readings.smuggler': telling }))).toEqual([]);
  });

  it('may have a question settled by another route’s opening, and is warned of an artifact on no route', () => {
    const outcome = tryPack(changed({ routes: { rosettes: ['card'], packet: ['minutes'], weights: ['card'] } }));
    expect(outcome).toMatchObject({
      errors: [],
      warnings: [{ cause: '"chutney" is on no route, so nobody finds it.' }],
    });
  });

  it('is told the line at fault', () => {
    const text = EXAMPLE_CASE.replace('vow: *card', 'wow: *card');
    expect(tryPack(text).errors).toMatchObject([{ line: text.split('wow: *card')[0].split('\n').length }]);
  });

  it('fits the smallest site, however many artifacts it has', () => {
    expect(CASE_COUNTS.artifacts).toBeLessThanOrEqual((COUNTS.fewestRooms - 1) * CASE_COUNTS.artifactsInRoom);
  });
});

describe('a case’s witness', () => {
  const generic = base.lines.find(({ id }) => id === 'witness-case_d_001');
  const lines = [{ ...generic, character: base.cases[0].witness.id }];

  it('needs an answer about the case, which a site’s witness does not', () => {
    expect(errorsOf({ lines })).toEqual([]);
    expect(errorsOf({ ...changed(), lines })).toEqual([
      expect.stringContaining('"mrs-oddie" has no line open to any player for: answer about case.'),
    ]);
  });

  it.each([
    [base.cases[0].witness.id, 'layout'],
    [base.sites[0].witness.id, 'case'],
  ])('does not share topics with a site’s: %s is never asked about %s', (character, topic) => {
    const { warnings } = tryPack({
      lines: [{ id: 'idle_d_001', text: 'Well.', situation: 'answer', character, topic }],
    });
    expect(warnings).toMatchObject([{ cause: expect.stringContaining('never said') }]);
  });
});

describe.each(base.cases)('the built-in case $id', ({ artifacts, board, consents, routes, truths, witness }) => {
  it.each(Object.entries(routes))('has two unreliable artifacts and every consent after %s', (_, leads) => {
    const met = artifacts.filter(({ id }) => id in routes || leads.includes(id));
    const unreliable = met.filter(({ rereads }) => rereads.length >= 2);
    expect(unreliable.length).toBeGreaterThanOrEqual(2);
    expect(JSON.stringify(unreliable)).toContain('{deed}');
    expect(met.map(({ id }) => id)).toEqual(expect.arrayContaining(consents.map(({ artifact }) => artifact)));
  });

  it('has consents that lean each way, and give the answer that is true', () => {
    expect(new Set(consents.map(({ leaning }) => leaning)).size).toBe(2);
    for (const { reveals, accepted } of consents) {
      const answerByScene = new Map(truths.map(({ id, answers }) => [accepted.scene[id], answers[reveals]]));
      for (const { id, answers } of truths) expect(answerByScene.get(accepted.scene[id])).toBe(answers[reveals]);
    }
  });

  it('has truths that share an answer to each question', () => {
    expect(board.map(({ id }) => new Set(truths.map(({ answers }) => answers[id])).size)).toEqual([2, 2, 2]);
  });

  it('has a witness who marks the leads in their own words', () => {
    const answers = base.lines.filter(
      ({ character, situation, topic }) => character === witness.id && situation === 'answer' && topic === 'case',
    );
    expect(new Set(answers.map(({ teaches }) => teaches))).toEqual(new Set(['case.leads']));
  });
});
