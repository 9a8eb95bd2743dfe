import { describe, expect, it, vi } from 'vitest';
import { crew, result } from '../archive/archives.js';
import {
  breakArchive,
  EXAMPLE_PACK,
  filesOf,
  quickHunt,
  reportFiles,
  say,
  section,
  set,
  start,
  upload,
} from '../servers/office.js';
import { checkEachPackOnce } from '../support/known-checks.js';
import { shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

checkEachPackOnce();

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const summaries = async ({ services, guild }: Wire) =>
  (await services.archive.settings.log(guild.id)).map(({ summary }) => summary).reverse();

async function download(wire: Wire, member, panel, label: string) {
  await member.press(panel, label);
  await vi.waitFor(() => expect(member.sees(wire.channel).at(-1).attachments).toHaveLength(1));
  return filesOf(member.sees(wire.channel).at(-1));
}

describe('a bar', () => {
  it('has a reason that stays text, keeps it when the end is wrong, and runs out by itself', async () => {
    const wire = await startWire();
    const { moderator, admin, ash, channel, guild } = wire;
    const reason = '=SUM(1) **loud** @everyone\n# <@1>';
    const panel = await set(wire, 'Barred members', 'Bar a member…', ash);
    await shown(
      moderator.submit(await moderator.press(panel, 'Add a reason or an end'), { Reason: reason, Ends: 'soon' }),
    );
    expect(panel.text).toMatch(/Reason: =SUM\(1\) \\\*\\\*loud.*“soon” is not a length/s);

    const stale = await moderator.press(panel, 'Change the reason or the end');
    const theirs = await shown(admin.pick(await section(wire, 'Barred members', admin), /^See a bar/, ash.id));
    await shown(admin.submit(await admin.press(theirs, /^Change the reason/), { Ends: '2 hours' }));
    await shown(moderator.submit(stale, { Reason: `${reason}!` }));
    const ends = (wire.clock.now() + 2 * HOUR) / 1000;
    expect(await say(ash, channel, '/hunt start')).toMatch(new RegExp(`barred you.*<t:${ends}:R>.*\n-# Reason: .*!$`));
    const about = JSON.parse(filesOf(await shown(ash.run(channel, '/privacy export')))['about-me.json']);
    expect(about).toMatchObject({
      barReason: '=SUM(1) **loud** @everyone # <@1>!',
      barEndsAt: '2026-10-31T22:00:00.000Z',
    });
    const log = await shown(moderator.press(await shown(moderator.run(channel, '/config')), 'Change log'));
    expect((await download(wire, moderator, log, 'Download'))['changes-1.csv']).toContain(
      `,'${ash.id},'=SUM(1) **loud**`,
    );

    const mend = breakArchive(wire);
    wire.clock.step(2 * HOUR);
    expect(wire.services.servers.bars(guild.id, ash.id)).toBe(false);
    expect((await wire.services.servers.rules(guild.id)).barred).toEqual([]);
    mend();
    await wire.restart();
    await wire.chores();
    expect((await summaries(wire)).at(-1)).toBe('A bar ran out');
    await shown(ash.press(await shown(ash.run(channel, '/privacy forget')), 'Forget me'));
    const { settings } = wire.services.archive;
    expect(JSON.stringify([await settings.log(guild.id), await settings.read(guild.id)])).not.toContain('loud');
    wire.expectCleanWire();
  });
});

it('keeps starting for one role and for moderators, and lets anyone join', async () => {
  const wire = await startWire();
  const { guild, channel, other, ash, kit, moderator } = wire;
  const role = guild.addRole('Hosts');
  const host = guild.addMember('host', { roles: [role] });
  await set(wire, 'Who may start', 'Role that may start hunts', role);
  for (const command of ['/hunt start', '/hunt daily'])
    expect(await say(ash, channel, command)).toContain(`started by <@&${role.id}>`);
  expect((await start(wire, host)).hunt).toBeDefined();
  expect((await shown(kit.press(wire.board(), 'Join'))).offers('Leave')).toBe(true);
  guild.deleteRole(role);
  expect(await say(ash, other, '/hunt start')).toContain('is gone');
  expect((await start(wire, moderator, {}, other)).hunt).toBeDefined();
  await set(wire, 'Who may start', 'Let anyone start');
  expect((await start(wire, ash, {}, guild.addTextChannel('third'))).hunt).toBeDefined();
  wire.expectCleanWire();
});

describe('the log channel', () => {
  it('gets each change, bar, stop, export and deletion, as the change log does', async () => {
    const wire = await startWire();
    const { guild, channel, ash, kit, moderator, admin } = wire;
    const staff = guild.addTextChannel('staff');
    channel.allow(guild.bot, 'AttachFiles');
    await set(wire, 'Log channel', 'Log channel', staff);
    const { huntId } = await quickHunt(wire, [ash]);
    const stopped = await start(wire, ash);
    await say(moderator, channel, '/hunt stop');
    const third = await start(wire, ash);
    await shown(admin.press(await shown(admin.run(channel, '/admin hunt', { hunt: third.huntId })), 'Stop the hunt'));
    await set(wire, 'Barred members', 'Bar a member…', kit);
    const pack = await upload(wire, { ...EXAMPLE_PACK, name: 'last-train.v2.yml' });
    expect(await download(wire, moderator, pack, 'Download it')).toEqual({
      'last-train-v2.yaml': String(EXAMPLE_PACK.data),
    });
    await say(admin, channel, '/admin export');
    await shown(admin.press(await shown(admin.run(channel, '/admin delete', { hunt: huntId })), 'Delete this hunt'));
    const lines = [
      `Log channel: <#${staff.id}>`,
      `Stopped hunt ${stopped.huntId} in <#${channel.id}>`,
      `Stopped hunt ${third.huntId} in <#${channel.id}>`,
      'Barred a member',
      'Uploaded a pack: last-train.v2.yml',
      'Downloaded the pack: last-train.v2.yml',
      'Exported the hunts as CSV: Up to 2026-10-31',
      `Deleted hunt ${huntId}`,
    ];
    expect(await summaries(wire)).toEqual(lines);
    await shown(admin.press(await shown(admin.run(channel, '/admin delete')), 'Delete everything'));
    await wire.services.staffLog.idle();
    expect(staff.messages.map(({ text }) => text)).toEqual(
      [...lines, "Deleted all of this server's data"].map((line) => expect.stringContaining(line)),
    );
    expect(staff.messages.at(-1).text).toContain(`by <@${admin.id}>`);
    wire.expectCleanWire();
  });

  it('catches up after a refusal, an outage and a restart, hears of its own end, and is never bypassed', async () => {
    const wire = await startWire();
    const { guild, channel, other, ash, moderator, admin } = wire;
    const shut = guild.addTextChannel('shut');
    shut.deny(guild.bot, 'SendMessages');
    expect((await set(wire, 'Log channel', 'Log channel', shut)).text).toContain('I cannot post in');
    await set(wire, 'Log channel', 'Log channel', other);
    await quickHunt(wire, [ash]);
    await start(wire, ash);
    const change = vi.spyOn(wire.services.archive.settings, 'change').mockRejectedValue(new Error('Down'));
    const refused = await shown(admin.run(channel, '/admin export'));
    expect([refused.text, refused.attachments]).toEqual([expect.stringContaining('cannot reach'), []]);
    expect(await say(moderator, channel, '/hunt stop')).toContain('stopped');
    change.mockRestore();
    await wire.chores(5 * 60_000);
    other.deny(guild.bot, 'SendMessages');
    await set(wire, 'Log channel', 'Stop posting');
    await set(wire, 'Voice and horror', 'Voice: on');
    await wire.restart(() => other.allow(guild.bot, 'SendMessages'));
    await wire.chores();
    expect(other.messages.map(({ text }) => text.split(/:| \w+ in/)[0])).toEqual([
      'Log channel',
      'Stopped hunt',
      'Log channel',
    ]);
    wire.expectCleanWire();
  });
});

it("posts the day's puzzle and yesterday's best once, through a crash, and pings one role alone", async () => {
  const wire = await startWire();
  const { guild, other, ash, kit, moderator, clock, standIn } = wire;
  const [role, quiet] = [guild.addRole('Puzzlers'), guild.addRole('Staff', [], { mentionable: false })];
  const key = { guildId: guild.id, memberId: ash.id, day: '2026-10-31' };
  await wire.services.archive.puzzles.begin(key, clock.now());
  await wire.services.archive.puzzles.name(key, [], { named: 'onyx', stars: 3 }, clock.now());
  await wire.services.archive.save([result(guild.id, 'daily', { daily: key.day, players: crew(kit.id) })]);
  const panel = await set(wire, 'Daily post', 'Channel for the daily post', other);
  await shown(moderator.pick(panel, 'Hour', '01:00 UTC'));
  expect((await shown(moderator.pick(panel, 'Role to ping', quiet))).text).toContain('cannot mention');
  expect((await shown(moderator.pick(panel, 'Role to ping', guild.everyone))).text).toContain('never ping');
  await shown(moderator.pick(panel, 'Role to ping', role));
  await wire.chores();
  await wire.chores(4.9 * HOUR);
  expect(other.messages).toEqual([]);

  vi.spyOn(wire.services.archive.settings, 'noteDailyPost').mockRejectedValue(new Error('Killed'));
  await wire.chores(0.1 * HOUR);
  /** A bot that has just started reads its servers' settings in the background. */
  const choresOnceRead = async () => {
    await expect.poll(() => wire.services.servers.postsDaily(guild.id)).toBe(true);
    await wire.chores();
  };
  await wire.restart(() => clock.advance(HOUR));
  await choresOnceRead();
  const [post] = other.messages;
  expect(other.messages).toHaveLength(1);
  expect(post.text).toMatch(new RegExp(`1 November.*1 of 1.*<@${ash.id}>.*<@${kit.id}> \\*\\*100`, 's'));
  expect([standIn.pings.map(({ mention }) => mention), post.payload.mention_roles]).toEqual([
    [`<@&${role.id}>`],
    [role.id],
  ]);
  expect((await shown(kit.press(post, "Play today's puzzle"))).private).toBe(true);
  post.delete();
  await wire.restart();
  await choresOnceRead();
  expect(other.messages).toEqual([]);

  role.mentionable = false;
  await wire.restart(() => clock.advance(DAY));
  await choresOnceRead();
  expect(other.messages.map(({ payload }) => payload.mention_roles)).toEqual([[]]);
  expect((await section(wire, 'Daily post')).text).toContain('will not let me ping');
  standIn.pings.length = 0;
  wire.expectCleanWire();
});

it("lists live hunts, finds a member's, and takes a member or a hunt off the leaderboard and back", async () => {
  const wire = await startWire();
  const { guild, channel, ash, kit, admin, services, clock } = wire;
  const hunt = (n: number, score: number, ...members: string[]) =>
    result(guild.id, `h${n}`, { score, endedAt: clock.now() - n, players: crew(...members) });
  await services.archive.save(
    Array.from({ length: 24 }, (_, n) => hunt(n, 100 + n, String(n), ...(n < 12 ? [ash.id] : []))),
  );
  await services.archive.save([hunt(99, 5, kit.id)]);
  await wire.chores();
  const board = await shown(kit.run(channel, '/stats leaderboard'));
  expect(board.text).toMatch(
    new RegExp(`🥇 <@${ash.id}>.*⋯\n26\\\\. <@${kit.id}> \\*\\*5.*← you\n-# Page 1 of 3`, 's'),
  );
  expect((await shown(kit.press(board, 'My page'))).text).toMatch(/← you\n-# Page 3 of 3/);

  expect(await say(admin, channel, '/admin live')).toContain('Nobody is hunting');
  const { huntId } = await start(wire, ash);
  const live = await shown(admin.run(channel, '/admin live'));
  expect(live.text).toContain(`<#${channel.id}>\n-# <@${ash.id}>`);
  expect((await shown(admin.pick(live, 'Open a hunt…', huntId))).offers('Stop the hunt')).toBe(true);

  const panel = await shown(admin.run(channel, '/admin member', { member: ash }));
  const listed = () => panel.menu('Open a hunt…').options.map(({ value }) => value);
  expect(listed().slice(0, 3)).toEqual([huntId, 'h0', 'h1']);
  await shown(admin.press(panel, 'Next'));
  expect(listed()).toEqual([huntId, 'h10', 'h11']);
  await shown(admin.press(panel, 'Take off the leaderboard'));
  expect(await say(kit, channel, '/stats leaderboard')).not.toContain(ash.id);
  expect(await say(ash, channel, '/stats leaderboard')).toContain('taken you off');
  await shown(admin.press(panel, 'Put back on the leaderboard'));
  await shown(admin.pick(panel, 'Open a hunt…', 'h0'));
  await shown(admin.press(panel, 'Take off the leaderboard'));
  expect(await say(ash, channel, '/stats leaderboard')).toContain('**1,166** · won 11 of 11');
  expect(await summaries(wire)).toEqual([
    'Took a member off the leaderboard',
    'Put a member back on the leaderboard',
    'Took hunt h0 off the leaderboard',
  ]);
  const players = filesOf(await shown(admin.run(channel, '/admin export')))['players-1.csv'].split('\r\n');
  expect(players.filter((row) => /,(TRUE|offLeaderboard)$/.test(row)).map((row) => row.slice(0, 3))).toEqual([
    '\ufeffhu',
    'h0,',
    'h0,',
  ]);

  const senior = guild.addMember('senior', { permissions: ['ManageGuild'] });
  for (const [member, why] of [
    [senior, 'not below you'],
    [admin, 'another admin'],
  ] as const) {
    const theirs = await shown(admin.run(channel, '/admin member', { member }));
    expect((await shown(admin.press(theirs, 'Take off the leaderboard'))).text).toContain(why);
  }
  wire.expectCleanWire();
});

it('keeps records for ever until an admin chooses, whatever a moderator resets', async () => {
  const wire = await startWire();
  const { guild, channel, ash, admin, moderator, services, clock } = wire;
  await services.archive.save(
    [900, 100, 20].map((days) => result(guild.id, `d${days}`, { endedAt: clock.now() - days * DAY })),
  );
  const kept = async () => (await services.archive.searchHunts(guild.id, '')).map(({ huntId }) => huntId);
  await wire.chores();
  const panel = await shown(admin.run(channel, '/admin retention'));
  expect(panel.text).toContain('For ever');
  expect((await shown(admin.pick(panel, 'Keep records for…', '90 days'))).text).toContain(
    '**2 hunts** from before 2026-08-02',
  );
  await shown(admin.press(panel, 'Delete older records'));
  await shown(moderator.forge.press(await shown(moderator.run(channel, '/config')), 'config:reset:0'));
  expect(await kept()).toHaveLength(3);
  await wire.chores(4 * HOUR);
  expect([await kept(), Object.keys(reportFiles(wire)).length]).toEqual([['d20'], 1]);
  expect(await say(admin, channel, '/admin stats', { period: 'all' })).toContain('Hunts: **1**');
  expect(await say(ash, channel, '/privacy policy')).toMatch(/keeps records:\*\* 90 days$/);
  wire.expectCleanWire();
});

it("shows the operator's privacy policy in /privacy and /guide", async () => {
  const { ash, channel } = await startWire({ env: { PRIVACY_POLICY_URL: 'https://example.org/a_b>c' } });
  for (const command of ['/guide', '/privacy policy', '/privacy export', '/privacy forget'])
    expect(await say(ash, channel, command)).toContain('Privacy policy: <https://example.org/a_b%3Ec>');
});

it('refuses every control of /config and /admin to a member, and on an old panel to someone who has been demoted', async () => {
  const wire = await startWire({ env: { PRESSES_PER_MINUTE: '0' } });
  const { guild, channel, other, ash, kit, noor, moderator, admin, services } = wire;
  const role = guild.addRole('Hosts');
  await upload(wire);
  const rules = { barred: [kit.id], hostRole: role.id, postRole: role.id, logChannel: other.id, postChannel: other.id };
  await services.archive.save([result(guild.id, 'past')]);
  const { huntId } = await start(wire, ash);
  await services.servers.amend(guild.id, admin.id, () => ({ rules, summary: 'Set up' }));

  const controls = new Map();
  const gather = async (answer) => {
    const screen = await shown(answer);
    for (const control of screen.controls) controls.set(control.customId, { screen, control });
    return screen;
  };
  const run = (command: string, values = {}) => gather(admin.run(channel, command, values));
  for (const { label } of (await run('/config')).menu('Change a setting…').options)
    await gather(admin.pick(await run('/config'), 'Change a setting…', label));
  for (const id of ['log:1', 'ask-reset', 'remove-pack', `one-bar:${kit.id}`])
    await gather(admin.forge.press(await run('/config'), `config:${id}`));
  for (const name of ['stats', 'live', 'delete']) await run(`/admin ${name}`);
  for (const hunt of ['past', huntId]) for (const name of ['hunt', 'delete']) await run(`/admin ${name}`, { hunt });
  await run('/admin member', { member: ash });
  await gather(admin.pick(await run('/admin retention'), 'Keep records for…', '30 days'));
  const form = await admin.press(controls.get(`config:ask-terms:${kit.id}`).screen, 'Add a reason or an end');
  expect(controls.size).toBeGreaterThan(55);

  const before = await summaries(wire);
  await shown(moderator.run(channel, '/config'));
  admin.state.roles.pop();
  for (const [id, { screen, control }] of controls) {
    for (const { forge } of [admin, noor, ...(id.startsWith('admin') ? [moderator] : [])]) {
      const answer =
        control.kind === 'button'
          ? forge.press(screen, id)
          : forge.pick(screen, id, control.options[0]?.value ?? ash.id);
      expect((await shown(answer)).text, id).toContain('no longer open');
    }
  }
  expect((await shown(admin.submit(form, { Reason: 'Late' }))).text).toContain('no longer open');
  for (const name of ['live', 'member', 'retention'])
    await expect(moderator.run(channel, `/admin ${name}`)).rejects.toThrow(/may not run/);
  expect(await summaries(wire)).toEqual(before);
});
