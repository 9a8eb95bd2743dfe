// The stand-in, in a process of its own so that its work is not counted as the bot's.
import { once } from 'node:events';
import { startVoiceServer } from '../../dist/src/practice/voice/server.js';
import { startStandIn } from '../../test/support/stand-in.mjs';

const [{ certificate, streams }] = await once(process, 'message');
const voice = await startVoiceServer({ certificate });
const standIn = await startStandIn({ voice });
const places = Array.from({ length: streams }, () => {
  const guild = standIn.addGuild();
  const channel = guild.addVoiceChannel('Attic');
  guild.addMember('listener').joinVoice(channel);
  return { guildId: guild.id, channelId: channel.id };
});

let decrypted = 0;
voice.onFrame((frame) => {
  if (frame.dave) decrypted++;
});
process.on('disconnect', () => process.exit());
process.on('message', () => process.send({ decrypted, violations: voice.violations }));
process.send({ apiUrl: standIn.apiUrl, token: standIn.token, places });
