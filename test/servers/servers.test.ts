import { expect, it, onTestFinished, vi } from 'vitest';
import type { PackRegistry } from '../../src/packs/registry.js';
import { AMENDMENTS } from '../../src/servers/amendments.js';
import { Servers } from '../../src/servers/servers.js';
import { STAFF_AMENDMENTS } from '../../src/servers/staff-amendments.js';
import { ManualClock } from '../../src/system/clock.js';
import { silentLog } from '../../src/system/log.js';
import { textFor } from '../../src/text/messages.js';
import { newGuild, onBothDatabases } from '../archive/archives.js';

const inEnglish = (change) => (rules) => change(rules, textFor());

onBothDatabases((opened) => {
  function open(cachedServers?: number) {
    const clock = new ManualClock();
    const servers = new Servers({
      archive: opened.archive,
      packs: {} as PackRegistry,
      clock,
      log: silentLog,
      cachedServers,
    });
    const read = vi.spyOn(opened.archive.settings, 'read');
    onTestFinished(() => read.mockRestore());
    return { servers, clock, read, guildId: newGuild() };
  }

  it('keeps both changes when two moderators save at once', async () => {
    const { servers, guildId } = open();
    await Promise.all([
      servers.amend(guildId, '1', inEnglish(AMENDMENTS.voice(false))),
      servers.amend(guildId, '2', inEnglish(STAFF_AMENDMENTS.bar('3', 0))),
    ]);
    expect(await servers.rules(guildId)).toMatchObject({ voice: false, barred: ['3'] });
  });

  it('reads a server once, and later refreshes it without making anyone wait', async () => {
    const { servers, clock, read, guildId } = open();
    await servers.amend(guildId, '1', inEnglish(STAFF_AMENDMENTS.bar('3', 0)));
    await opened.archive.erase.server(guildId, clock.now());
    read.mockClear();
    await servers.rules(guildId);
    expect(read).not.toHaveBeenCalled();
    await clock.advance(5 * 60_000);
    expect((await servers.rules(guildId)).barred).toEqual(['3']);
    await vi.waitFor(() => expect(servers.bars(guildId, '3')).toBe(false));
    expect(read).toHaveBeenCalledOnce();
  });

  it('remembers the bars of a server that has left the cache, while the archive hangs', async () => {
    const { servers, clock, read, guildId } = open(1);
    await servers.amend(guildId, '1', inEnglish(STAFF_AMENDMENTS.bar('3', 0)));
    await servers.amend(guildId, '1', inEnglish(AMENDMENTS.voice(false)));
    await servers.readAhead([newGuild()]);
    read.mockReturnValue(new Promise(() => undefined));
    const rules = servers.rules(guildId);
    await clock.advance(700);
    expect(await rules).toMatchObject({ barred: ['3'], voice: true });
  });

  it('applies a bar on the retry of a change that was saved with its reply lost', async () => {
    const { servers, guildId } = open();
    await servers.rules(guildId);
    await open().servers.amend(guildId, '1', inEnglish(STAFF_AMENDMENTS.bar('3', 0)));
    expect(await servers.amend(guildId, '1', inEnglish(STAFF_AMENDMENTS.bar('3', 0)))).toMatchObject({
      status: 'unchanged',
    });
    expect(servers.bars(guildId, '3')).toBe(true);
  });

  it('lets no slow read undo a change that overtook it', async () => {
    const { servers, read, guildId } = open();
    let finish;
    read.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
    const slow = servers.rules(guildId);
    await servers.amend(guildId, '1', inEnglish(STAFF_AMENDMENTS.bar('3', 0)));
    finish(undefined);
    expect((await slow).barred).toEqual(['3']);
    expect(servers.bars(guildId, '3')).toBe(true);
  });
});
