import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { playLine } from '../../src/cli/play.js';
import { Investigator } from '../../src/players/investigator.js';
import { silentLog } from '../../src/system/log.js';
import { packagePath } from '../../src/system/package-path.js';
import { LocalHunt } from '../../src/terminal/local-hunt.js';
import { planHunt } from '../../src/terminal/new-hunt.js';
import { SavedHunt } from '../../src/terminal/saved-hunt.js';
import { controlsOn } from '../../src/terminal/screen-text.js';
import { StateFile } from '../../src/terminal/state-file.js';
import { deadair } from '../support/child.js';
import { scratchDataDir } from '../support/stores.js';

function terminal() {
  const folder = scratchDataDir();
  const state = join(folder, 'hunt.play');
  async function type(line: string, seat = 1) {
    const printed: string[] = [];
    await playLine(line, (text) => printed.push(text), { state, seat });
    return printed.join('\n');
  }
  async function peek() {
    const file = new StateFile(state);
    const text = file.read();
    file.close();
    return (await SavedHunt.parse(text, silentLog)).hunt;
  }
  return { folder, state, type, peek };
}

/** A hunt in which seat 1 was scripted until its first warning was a few seconds off. */
async function beforeWarning(state: string) {
  const setup = planHunt({ difficulty: 'nightmare', mode: 'hunt', seats: 2, seed: 'warning' });
  const [hunt, script] = [await LocalHunt.open(setup), new Investigator('careful')];
  await hunt.act(0, { action: { kind: 'begin' } });
  let text = '';
  while (!hunt.snapshot.view(0).peril && !hunt.snapshot.ended) {
    await hunt.act(0, { action: await script.decide(hunt.snapshot.view(0)) });
    if (!hunt.snapshot.view(0).peril) text = await (await SavedHunt.of(hunt, setup.content)).stringify();
    await hunt.clock.advance(4000);
  }
  const file = new StateFile(state, { create: true });
  file.write(text);
  file.close();
}

describe('deadair play', () => {
  it('keeps only the topic of a typed question', async () => {
    const setup = planHunt({ difficulty: 'novice', mode: 'hunt', seats: 1, companions: ['mediator'], seed: 'typed' });
    const hunt = await LocalHunt.open({
      ...setup,
      opening: { ...setup.opening, settings: { ...setup.opening.settings, dev: true } },
    });
    for (const kind of ['begin', 'force-lock']) await hunt.act(0, { action: { kind }, screen: { name: 'box' } });
    const saved = await SavedHunt.of(hunt, setup.content);
    const { custom_id: customId } = controlsOn(hunt.panel(0)).find(({ label }) => label === 'Ask anything…');
    await saved.press({ seat: 0, customId, input: 'how old are you, zqxjkv' });
    const text = await saved.stringify();
    expect(text).not.toContain('zqxjkv');
    expect((await SavedHunt.parse(text, silentLog)).hunt.snapshot.view(0).asker.reply.topic).toBe('age');
  });

  it('plays from the lobby to the report, with a clock that moves only when told', async () => {
    const { type, peek } = terminal();
    expect(await type('new --site "harrow house" --difficulty novice')).toMatch(/^--- seat 1, 0:00 ---\n.*\[Begin\]/s);
    const begun = await type('bEgIn --after 2');
    expect(begun).toMatch(/^--- seat 1, 0:02 ---\n.*\(Picture: Map of Harrow House/s);
    expect(await type('look')).toBe(begun);
    expect(await type('board')).toMatch(/Harrow House.*in 30:00/s);
    expect(await type('report')).toMatch(/not over/);
    for (let waits = 0; waits < 20 && !(await peek()).snapshot.ended; waits++) await type('wait 1800');
    expect(await type('wait 1800')).toMatch(/^Stopped after 0 s: the hunt is over/);
    expect(await type('report')).toContain('Harrow House');
  });

  it('picks the two pieces of Kit, and says how when given one or three', async () => {
    const { type, peek } = terminal();
    await type('new --seed 3');
    expect(await type('kit')).toContain('<Carry two…> 2 of:');
    for (const line of ['doll', 'carry', 'carry = doll', 'carry = doll, book, bell'])
      expect(await type(line)).toMatch(/Pick 2 of: .* as in "Carry two… = Flour, Candle"/);
    await type('carry = doll, book');
    const { tests } = (await peek()).snapshot.board.kit;
    expect(tests.flatMap(({ id, toHand }) => (toHand ? id : []))).toEqual(['book', 'doll', 'switch', 'call']);
  });

  it('holds back and teaches by --experience, for every seat', async () => {
    const { type, peek } = terminal();
    const opened = async (options) => {
      await type(`new ${options}`);
      const taught = (await type('press join --board', 2)).includes('🎓');
      const { features } = (await peek()).snapshot.board;
      return [taught, features.includes('events'), features.includes('cursed')];
    };
    expect(await opened('')).toEqual([true, true, true]);
    expect(await opened('--experience 0')).toEqual([true, false, false]);
    expect(await opened('--experience 1')).toEqual([false, true, false]);
    expect(await opened('--experience 2')).toEqual([false, true, true]);
  });

  it('draws a secret seed unless it is given one', async () => {
    const { type, peek } = terminal();
    const diceOf = async (line) =>
      type(line).then(async () => JSON.parse((await (await peek()).checkpoint()).state).hunt.dice);
    expect(await diceOf('new')).not.toEqual(await diceOf('new'));
    expect(await diceOf('new --seed 7')).toEqual(await diceOf('new --seed 7'));
  });

  it('lets companions play the same, however the time is cut into calls', async () => {
    const setup = planHunt({ difficulty: 'standard', mode: 'hunt', seats: 1, companions: ['strategist'], seed: '3' });
    const unbroken = await LocalHunt.open(setup);
    let saved = await SavedHunt.of(await LocalHunt.open(setup), setup.content);
    const { custom_id: customId } = controlsOn(unbroken.panel(0)).find(({ label }) => label === 'Begin');
    await Promise.all([unbroken.press(0, customId), saved.press({ seat: 0, customId })]);
    await unbroken.clock.advance(30_000);
    for (let call = 0; call < 20; call++) {
      await saved.pass(1500);
      saved = await SavedHunt.parse(await saved.stringify(), silentLog);
    }
    expect(saved.hunt.snapshot.view(1).room.van).toBeFalsy();
    expect(saved.hunt.snapshot.view(1)).toEqual(unbroken.snapshot.view(1));
  });

  it("stops any seat's wait at a warning, presses nothing, and does not start the warning again", async () => {
    const { state, type, peek } = terminal();
    await beforeWarning(state);
    expect(await type('press anything --after 600', 2)).toMatch(
      /Stopped after [\d.]+ s: seat 1 is warned. Nothing was pressed/,
    );
    const { stalkAt } = (await peek()).snapshot.view(0).peril;
    await type('wait 1');
    await type('wait 1');
    expect((await peek()).snapshot.view(0).peril.stalkAt).toBe(stalkAt);
    expect(await type('wait 60')).toMatch(/Stopped after [\d.]+ s: seat 1 is (stalked|found|out of danger)/);
  });

  it("holds a press to its control's id, as the bot does, and gives a refusal's reason", async () => {
    const hunt = await LocalHunt.open(planHunt({ difficulty: 'standard', mode: 'hunt', seats: 2 }));
    expect(await hunt.press(1, 'h1:x:1:0:begin')).toMatch(/host/);
    await hunt.press(0, 'h1:x:0:0:begin');
    const [door] = hunt.snapshot.view(0).room.doors;
    await hunt.press(0, 'h1:x:0:0:move', door.id);
    await hunt.clock.advance(10_000);
    const { spent } = hunt.snapshot.view(0);
    await hunt.press(0, 'h1:x:0:99:photo');
    expect(hunt.snapshot.view(0).spent).toBe(spent);
    await hunt.press(0, `h1:x:0:${spent}:photo`);
    expect(hunt.snapshot.view(0).spent).toBe(spent + 1);
  });

  it('seats a latecomer from the board, and saves pictures', async () => {
    const { folder, type } = terminal();
    await type('new');
    await type('begin');
    expect(await type('look', 2)).toMatch(/Nobody is in seat 2/);
    expect(await type(`press join --board --pictures "${join(folder, 'shots')}"`, 2)).toMatch(/^--- seat 2.*saved as/s);
    const [name] = readdirSync(join(folder, 'shots'));
    expect(readFileSync(join(folder, 'shots', name), 'latin1')).toMatch(/^.PNG/);
  });

  it('plays the case and the truth that are asked for, by id or title', async () => {
    const { type, peek } = terminal();
    await type('new --case "all found correct" --truth rinse');
    await type('begin');
    expect((await peek()).snapshot.view(0).case.title).toBe('All Found Correct');
    const { opening } = planHunt({
      difficulty: 'novice',
      mode: 'hunt',
      seats: 1,
      case: 'all-found',
      truth: 'Item Fifteen',
    });
    expect(opening).toMatchObject({ case: 'all-found', truth: 'ladder' });
  });

  it("plays an author's pack, and names the line of a fault in it", async () => {
    const { folder, type, peek } = terminal();
    const [pack, example] = [join(folder, 'mine.yaml'), readFileSync(packagePath('docs/examples/pack.yaml'), 'utf8')];
    const site = /^sites:\s+(?:#.*\s+)*- id: ([\w-]+)/m.exec(example)[1];
    writeFileSync(pack, example);
    await type(`new --pack "${pack}" --site ${site}`);
    writeFileSync(pack, example.replace('personality: lost', 'personality: lsot'));
    expect(await type(`new --pack "${pack}"`)).toMatch(/mine\.yaml:\d+.*lsot/);
    expect((await peek()).snapshot.board.site.id).toBe(site);
  });

  it.each([
    ['look', /no hunt in .*hunt\.play/],
    ['wait soon', /number of seconds/],
    ['new --experience some', /whole number from 0/],
    ['new --case moon', /no case "moon".*three-hands/],
    ['new --case three-hands --truth eggcup', /no truth "eggcup".*honest/],
    ['new --truth eggcup', /--truth needs --case/],
    ['new --site moon', /no site "moon".*harrow-house/],
    ['new --seats 5 --companions 2', /--seats must be 4 or fewer/],
    ['new --state no/such/folder', /cannot be used for the state/],
  ])('refuses %j', async (line, reason) => {
    expect(await terminal().type(line)).toMatch(reason);
  });

  it.each([
    ['text', (path) => writeFileSync(path, 'A shopping list, and not a hunt at all.')],
    ['another database', (path) => new Database(path).exec('CREATE TABLE mine (x)')],
  ])('never writes over %s', async (_, make) => {
    const { state, type } = terminal();
    make(state);
    const before = readFileSync(state);
    expect(await type('new')).toMatch(/left alone/);
    expect(readFileSync(state).equals(before)).toBe(true);
  });

  it('loses no step when processes share the file, and exits with 1 for an unknown label', async () => {
    const { folder: cwd, type } = terminal();
    await type('new --seats 2');
    const run = (line) => deadair(['play', ...line.split(' ')], { cwd }).ended;
    const calls = await Promise.all(['wait 2 --seat 1', 'wait 5 --seat 2', 'press nonsense --after 9'].map(run));
    expect(calls.map(({ code }) => code)).toEqual([0, 0, 1]);
    expect(await type('look')).toMatch(/^--- seat 1, 0:07 ---/);
  });
});
