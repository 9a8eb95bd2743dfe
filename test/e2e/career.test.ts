import { expect, it } from 'vitest';
import { utcDay } from '../../src/archive/days.js';
import { todaysSitting } from '../../src/discord/puzzle/sittings.js';
import { crew, result } from '../archive/archives.js';
import { breakArchive, everythingKept, filesOf, say, start } from '../servers/office.js';
import { english, PSEUDO, untranslated } from '../support/pseudo-locale.js';
import { shown } from '../support/stand-in.mjs';
import { startWire } from '../support/wire.js';

const DAY = 24 * 60 * 60_000;

/** Takes the first of each menu, and names whoever is left. Gives each screen's components. */
async function playOut(member, panel) {
  const seen = [panel.payload.components];
  const find = (intent) => panel.controls.find(({ customId }) => customId.startsWith(`puzzle:${intent}`));
  while (!find('line')) {
    const { customId, options } = find('move') ?? find('name');
    await shown(options ? member.pick(panel, customId, options[0].label) : member.press(panel, customId));
    seen.push(panel.payload.components);
  }
  return seen;
}

const firstMove = (member, panel, index = 0) =>
  shown(member.pick(panel, /^Move/, panel.menu(/^Move/).options[index].label));

it('keeps one ranked try at the puzzle through two devices, a restart and midnight, and shares it once', async () => {
  const wire = await startWire();
  const { ash, kit, channel, guild, clock } = wire;
  const day = utcDay(clock.now());
  const stored = (member = ash) => wire.services.archive.puzzles.find({ guildId: guild.id, memberId: member.id, day });
  const [phone, laptop] = [await shown(ash.run(channel, '/puzzle')), await shown(ash.run(channel, '/puzzle'))];
  const elsewhere = wire.addServer();
  await wire.restart();
  expect([phone.private, channel.messages.filter((message) => !message.private)]).toEqual([true, []]);
  expect(await say(elsewhere.kit, elsewhere.channel, '/puzzle')).toBe(phone.text);
  expect(phone.text.match(/^-# \*\*/gm)).toHaveLength(12);

  const ghostOf = async (id: number) =>
    (await todaysSitting({ call: { guildId: guild.id, user: { id: `${id}` } }, services: wire.services })).ghost.id;
  const members = Array.from({ length: 20 }, (_, id) => id);
  const ghosts = await Promise.all(members.map(ghostOf));
  expect(new Set(ghosts).size).toBeGreaterThan(1);

  await Promise.all([firstMove(ash, phone, 0), firstMove(ash, laptop, 1)]);
  expect((await stored()).moves).toHaveLength(1);
  expect([phone, laptop].filter(({ text }) => text.includes('out of date'))).toHaveLength(1);
  expect(phone.menus.map(({ options }) => options)).toEqual(laptop.menus.map(({ options }) => options));
  const abandoned = await shown(kit.run(channel, '/puzzle'));

  await wire.restart();
  expect(await Promise.all(members.map(ghostOf))).toEqual(ghosts);
  await wire.restart(() => clock.advance(DAY));
  const tomorrow = await shown(ash.run(channel, '/puzzle'));
  expect(tomorrow.offers("Finish yesterday's")).toBe(true);
  await playOut(ash, phone);
  const finished = await stored();
  expect(finished).toMatchObject({ ranked: true, named: expect.any(String) });
  await playOut(ash, laptop);
  expect(await stored()).toEqual(finished);
  expect((await shown(ash.press(laptop, 'Best line'))).text).toMatch(/first\.\*\* Then/);

  await shown(ash.press(laptop, 'Back'));
  wire.standIn.faults.fail('post', 50013);
  expect((await shown(ash.press(phone, 'Share'))).text).toContain('could not post');
  await Promise.all([phone, laptop].map((panel) => shown(ash.press(panel, 'Share'))));
  const posts = channel.messages.filter((message) => !message.private);
  expect(posts.map(({ text }) => text)).toEqual([expect.stringMatching(new RegExp(`<@${ash.id}>.*\n(👻){12} 12\n`))]);
  expect((await shown(wire.noor.press(posts[0], "Today's puzzle"))).private).toBe(true);

  await playOut(ash, tomorrow);
  const streak = await say(ash, channel, '/stats me');
  await playOut(ash, await shown(ash.press(tomorrow, 'Practise')));
  expect([tomorrow.offers('Share'), await say(ash, channel, '/stats me')]).toEqual([false, streak]);

  await wire.restart(() => clock.advance(DAY));
  expect((await firstMove(kit, abandoned)).text).toContain('has closed');
  expect((await stored(kit)).moves).toEqual([]);
  expect((await start(wire, ash, {}, channel, '/hunt daily')).settings.daily).toBe(utcDay(clock.now()));
  expect(wire.standIn.pings).toEqual([]);
}, 60_000);

it('shows a career and a puzzle in the member’s language, exports them, and forgets them', async () => {
  const wire = await startWire({ pictures: true });
  const { guild, channel, other, clock, services } = wire;
  const eleni = guild.addMember('eleni', { locale: PSEUDO });
  const names = [...services.packs.current().pack.ghosts.map(({ name }) => name), 'Harrow House', 'Attic', 'Lantern'];
  const check = (seen) => expect.soft(untranslated(seen, names)).toEqual([]);
  const photo = { seed: 7, room: 'Attic', form: 'face', stalking: true };
  const win = (huntId, ago, facts) =>
    result(guild.id, huntId, {
      endedAt: clock.now() - ago,
      difficulty: 'nightmare',
      players: [{ ...crew(eleni.id)[0], points: 5000, facts }],
    });
  await services.archive.save([win('old', 40 * DAY, {}), win('new', 0, { photo })]);
  const panel = await shown(eleni.run(channel, '/stats me'));
  const use = async (id, pick?) => {
    await shown(pick ? eleni.forge.pick(panel, id, pick) : eleni.forge.press(panel, id));
    check(panel.payload.components);
    return english(panel.text);
  };
  expect(await use('stats:me')).toMatch(/This season: No. 1, with 5.000.*Night Porter · rank 4 of 10/s);
  expect(await use('stats:album:1')).toMatch(/Wraith ★★★\nAttic, Harrow House, as it stalked/);
  expect(panel.attachments).toHaveLength(1);
  expect(await use('stats:earned:1')).toContain('Front Page');
  for (let page = 1; page < 9; page++) await use(`stats:ahead:${page}`);
  expect(await use('stats:sign:0', 'ferryman')).toContain(`<@${eleni.id}> *Night Porter*`);
  await use('stats:sign:0', 'listener');
  expect(await use('stats:title:0', 'commendation-wide-awake')).toContain('*Quiet Lantern, Wide Awake*');
  expect(await use('stats:board', 'season')).toMatch(/Season: .*5.000/s);
  expect(await use(panel.buttons[0].customId)).toContain('The final standings');

  const puzzle = await shown(eleni.run(other, '/puzzle'));
  expect(puzzle.attachments).toHaveLength(1);
  await shown(eleni.press(puzzle, puzzle.buttons[0].customId));
  check(puzzle.payload.components);
  await shown(eleni.press(puzzle, puzzle.buttons[0].customId));
  check(await playOut(eleni, puzzle));
  const [share, line] = puzzle.buttons.map(({ customId }) => customId);
  other.deny(eleni, 'SendMessages');
  expect(english((await shown(eleni.forge.press(puzzle, share))).text)).toContain('cannot post that here');
  check((await shown(eleni.forge.press(puzzle, line))).payload.components);
  await use('stats:board', 'puzzle');
  for (const id of [
    'puzzle:move:2026-02-31:0:',
    'puzzle:name:x:-1',
    `${line}9`.replace(':0:', ':3:box,box,doll,bell,'),
    'stats:board:1999-13:1',
  ])
    expect(english((await shown(eleni.forge.press(panel, id))).text), id).not.toMatch(/broke|cannot reach/);

  await start(wire, eleni);
  expect(wire.board().text).toContain(`<@${eleni.id}> *Quiet Lantern, Wide Awake*`);
  const files = filesOf(await shown(eleni.run(channel, '/privacy export')));
  expect(JSON.parse(files['about-me.json']).honours).toEqual({ sign: 'listener', title: 'commendation-wide-awake' });
  expect(files['my-puzzles-1.json']).toContain('"stars"');
  const mend = breakArchive(wire);
  expect(await say(wire.kit, channel, '/puzzle')).toContain('cannot reach my records');
  mend();
  await shown(eleni.forge.press(panel, 'privacy:forget'));
  await wire.settle();
  expect(await everythingKept(wire)).not.toContain(eleni.id);
  expect(english(await say(eleni, channel, '/puzzle'))).toContain('not ranked');
  wire.expectCleanWire();
}, 60_000);
