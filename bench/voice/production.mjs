// Ours and the floor. Both go through the bot's own connection and player, and differ only in the source of their packets.
import { systemClock } from '../../dist/src/system/clock.js';
import { silentLog } from '../../dist/src/system/log.js';
import { packagePath } from '../../dist/src/system/package-path.js';
import { Voices } from '../../dist/src/voice/connection/voices.js';
import { openAudioEngine } from '../../dist/src/voice/sound/audio-engine.js';
import { bedFolder } from '../../dist/src/voice/sound/bank.js';
import { readOgg } from '../../dist/src/voice/sound/ogg.js';

function through(audio, { client, places }) {
  const voices = new Voices({ client, audio, clock: systemClock, log: silentLog });
  for (const place of places) voices.request({ huntId: place.guildId, ...place });
  return { play: (guildId, ambience, cues) => voices.play(guildId, ambience, cues), close: () => voices.close() };
}

export async function ours({ meter, scratch, ...bot }) {
  const audio = await openAudioEngine({ cacheDir: scratch, log: silentLog });
  function soundscape({ seed: guildId }) {
    const real = audio.soundscape({ seed: guildId });
    const cuedAt = [];
    return {
      setAmbience: (ambience) => real.setAmbience(ambience),
      play(cue) {
        if (cue.kind === 'whisper') cuedAt.push(performance.now());
        real.play(cue);
      },
      nextPacket() {
        const before = audio.counts.whispersPlayed;
        const packet = real.nextPacket();
        for (let n = before; n < audio.counts.whispersPlayed; n++) meter.whisperBegins(guildId, cuedAt.shift());
        return packet;
      },
      close: () => real.close(),
    };
  }
  return { ...through({ soundscape }, bot), counts: audio.counts };
}

export async function floor(bot) {
  const loop = await readOgg(packagePath('audio', bedFolder('house', 0), '1.opus'));
  function soundscape() {
    let position = 0;
    return { setAmbience() {}, play() {}, nextPacket: () => loop[position++ % loop.length], close() {} };
  }
  return through({ soundscape }, bot);
}
