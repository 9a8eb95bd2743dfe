import { expect, it } from 'vitest';
import { shown } from '../support/stand-in.mjs';
import { startWire, type Wire } from '../support/wire.js';

async function boardSays(wire: Wire, text: string) {
  const read = () => wire.pass(500).then(() => wire.board().text);
  await expect.poll(read, { interval: 200 }).toContain(text);
}

async function withAfkChannel() {
  const wire = await startWire();
  const afk = wire.guild.addVoiceChannel('AFK');
  wire.guild.setAfkChannel(afk);
  return { wire, afk };
}

it('stays with the crew when the host goes where it cannot be heard, and names what silences it', async () => {
  const { wire, afk } = await withAfkChannel();
  const { ash, kit, attic, guild } = wire;
  const [office, cellar] = ['Office', 'Cellar'].map((name) => guild.addVoiceChannel(name));
  office.deny(guild.bot, 'Connect');
  for (const member of [ash, kit]) member.joinVoice(attic);
  await wire.begin([ash, kit]);
  await boardSays(wire, `whispering in <#${attic.id}>`);

  for (const channel of [afk, office]) {
    ash.joinVoice(channel);
    // The press comes down the gateway behind the move.
    await shown(ash.run(wire.channel, '/guide'));
    await wire.settle();
    expect.soft(wire.services.hunts.onServer(guild.id)[0].chat.voiceChannelId).toBe(attic.id);
  }
  ash.joinVoice(cellar);
  await boardSays(wire, `whispering in <#${cellar.id}>`);

  guild.serverMuteBot();
  await boardSays(wire, 'server-muted');
  guild.serverMuteBot(false);
  await boardSays(wire, 'whispering in');
  cellar.delete();
  await boardSays(wire, 'that channel has gone');
});

it('says so if the hunt starts in the AFK channel, and joins the first player to go elsewhere', async () => {
  const { wire, afk } = await withAfkChannel();
  wire.ash.joinVoice(afk);
  await wire.begin([wire.ash, wire.kit]);
  await boardSays(wire, 'AFK channel');
  expect(wire.guild.botInVoice).toBeUndefined();
  wire.kit.joinVoice(wire.attic);
  await boardSays(wire, `whispering in <#${wire.attic.id}>`);
});
