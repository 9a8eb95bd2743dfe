import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { Events } from 'discord.js';
import type { Registry } from 'prom-client';
import { admin } from '../../commands/admin.js';
import { config } from '../../commands/config.js';
import { dev } from '../../commands/dev.js';
import { guide } from '../../commands/guide.js';
import { hunt } from '../../commands/hunt.js';
import { privacy } from '../../commands/privacy.js';
import { puzzle } from '../../commands/puzzle.js';
import { stats } from '../../commands/stats.js';
import { openArchive } from '../archive/open.js';
import { followServers } from '../discord/connection/lifecycle.js';
import { inviteLink, registerCommands } from '../discord/connection/login.js';
import { Memberships } from '../discord/connection/memberships.js';
import { registersCommands } from '../discord/connection/shards.js';
import { VoiceLink } from '../discord/connection/voice-link.js';
import { BoardPace } from '../discord/delivery/board-pace.js';
import { Displays } from '../discord/delivery/displays.js';
import { LoadShedder, sheddingPainter } from '../discord/delivery/load-shedder.js';
import { AccessGrants } from '../discord/interactions/grants.js';
import { Limits } from '../discord/interactions/limits.js';
import { Router } from '../discord/interactions/router.js';
import type { Services } from '../discord/interactions/services.js';
import { warmPictures } from '../discord/panel/slots.js';
import { SpokenQuestions } from '../discord/speech/spoken-questions.js';
import { Chores } from '../discord/staff/chores.js';
import { StaffLog } from '../discord/staff/staff-log.js';
import { game } from '../features/index.js';
import { CalmPace } from '../hunts/calm-pace.js';
import { Hunts } from '../hunts/hunts.js';
import type { HashedPack } from '../hunts/pack-cache.js';
import { openLiveStore } from '../hunts/stores/open.js';
import { meterDiscord } from '../metrics/discord-meters.js';
import { type Health, healthCheck } from '../metrics/health.js';
import { meterHunts } from '../metrics/hunt-meters.js';
import { Meters } from '../metrics/meters.js';
import { openPackRegistry } from '../packs/registry.js';
import { createPainter } from '../pictures/painter.js';
import { CompanionRunner } from '../players/companions/runner.js';
import { openAdviser } from '../players/models/open.js';
import { Comforts } from '../servers/comforts.js';
import { Cooldowns } from '../servers/cooldowns.js';
import { nemesisHerald } from '../servers/herald.js';
import { Removals } from '../servers/removals.js';
import { barEnforcer, Servers } from '../servers/servers.js';
import { hasVoice, whileVoiced } from '../servers/terms.js';
import { type Clock, systemClock } from '../system/clock.js';
import type { Log } from '../system/log.js';
import type { OperatorError } from '../system/operator-error.js';
import type { Telemetry } from '../system/telemetry.js';
import { Voices } from '../voice/connection/voices.js';
import { Recogniser } from '../voice/recognition/recogniser.js';
import { openAudioEngine } from '../voice/sound/audio-engine.js';
import { type Connection, prepareConnection } from './connection.js';
import { Parts } from './parts.js';
import { requireToken, type Settings } from './settings.js';
import { requireSharedStores, shardsOf } from './shard-settings.js';

export interface Bot {
  invite: string;
  services: Services;
  chores: Chores;
  metrics: Registry;
  health(): Promise<Health>;
  liveHunts(): number;
  /** Resolves if another process takes its shards, after which it can play no hunt. */
  ousted: Promise<OperatorError>;
  /** Answers the presses under way, then lets go of everything. */
  stop(): Promise<void>;
}

interface Assembly {
  connection: Connection;
  services: Services;
  metrics: Registry;
  ousted: Bot['ousted'];
  liveHunts: Bot['liveHunts'];
}

async function assemble(settings: Settings, log: Log, clock: Clock, parts: Parts): Promise<Assembly> {
  const { keep } = parts;
  const dataDir = settings.DATA_DIR;
  // The live store goes first: it holds DATA_DIR or the shards, and a second process must touch nothing.
  const serving = { token: requireToken(settings), shards: shardsOf(settings) };
  const store = keep(await openLiveStore({ redisUrl: settings.REDIS_URL, dataDir, log, serving }));
  const ousted = new Promise<OperatorError>((resolve) => store.events.once('ousted', resolve));
  const packs = keep(await openPackRegistry({ contentDir: settings.CONTENT_DIR, log }));
  const archive = keep(await openArchive({ databaseUrl: settings.DATABASE_URL, dataDir, packs, clock, log }));
  const adviser = keep(await openAdviser(settings, { log, clock }));
  const audio = keep(await openAudioEngine({ cacheDir: join(dataDir, 'whispers'), log }));
  const telemetry: Telemetry = new EventEmitter();
  const shedder = new LoadShedder(telemetry, log);
  const painter = keep(sheddingPainter(createPainter({ log, warm: warmPictures.all(game) }), shedder, telemetry));
  const connection = prepareConnection(settings, { store, clock, log, telemetry }, parts);
  const { client, watch, tokens, budget } = connection;
  // Voice plays in real time, whatever clock the hunts have.
  const voices = keep(new Voices({ client, audio, clock: systemClock, log }));
  const servers = keep(new Servers({ archive, packs, clock, log }));
  const comforts = keep(new Comforts({ archive, clock, log }));
  const cooldowns = keep(new Cooldowns({ store, servers, clock, log }));
  const grants = new AccessGrants(clock);
  const packsOf = async (guildId: string): Promise<HashedPack[]> => [packs.current(), await servers.content(guildId)];
  const hears = (guildId: string): Promise<boolean> => watch.hears(guildId);
  const calmPace: CalmPace = new CalmPace(() => liveHunts());
  const hunts = keep(new Hunts({ store, archive, packsOf, hears, calmPace, clock, log, telemetry }));
  const runner = keep(new CompanionRunner({ hunts, memories: archive.memories, adviser, clock, log }));
  const { PRESSES_PER_MINUTE: pressesPerMinute, HUNTS_PER_SERVER: huntsPerServer } = settings;
  const limits = new Limits({ hunts, telemetry, pressesPerMinute, huntsPerServer });

  const voiceLink = new VoiceLink({ voices, hunts, packs });
  const common = { client, tokens, hunts, painter, limits, clock, log, telemetry };
  const displays: Displays = keep(
    new Displays({
      ...common,
      pace: new BoardPace(budget.perSecond, () => shedder.slowsBoards),
      voiceStatus: (snapshot) => (hasVoice(snapshot) ? voiceLink.status(snapshot) : undefined),
      speech: (snapshot, memberId) => spoken.status(snapshot, memberId),
    }),
  );
  const recogniser = keep(new Recogniser({ clock, log }));
  const onChange = displays.speechChanged.bind(displays);
  const spoken = keep(new SpokenQuestions({ voices, recogniser, hunts, servers, clock, onChange }));
  hunts.listen(spoken);
  for (const listener of [whileVoiced(voiceLink), displays, runner, comforts, cooldowns, barEnforcer(servers, hunts)])
    hunts.listen(listener);
  hunts.listen(nemesisHerald(hunts));
  voices.onStatus((huntId) => displays.voiceChanged(huntId));
  client.on(Events.VoiceStateUpdate, (before, after) => voiceLink.memberMoved(before, after));
  followServers(client, watch, hunts, log);
  const memberships = new Memberships();
  const leaving = { membership: memberships.of, keepDays: settings.REMOVED_SERVER_DAYS };
  const removals = keep(new Removals({ archive, store, hunts, servers, comforts, cooldowns, clock, log, ...leaving }));
  memberships.follow(client, removals);
  hunts.listen({ changed: () => removals.hosting() });
  client.on(Events.ShardReady, (shard) => {
    void servers.readAhead([...client.guilds.cache.filter(({ shardId }) => shardId === shard).keys()]);
  });
  client.on(Events.ApplicationCommandPermissionsUpdate, ({ guildId }) => grants.revoke(guildId));

  const meters = new Meters();
  meterDiscord(meters, { client, telemetry, budget, shedder });
  const liveHunts = meterHunts(meters, { hunts, telemetry, voices, calmPace });
  const services: Services = {
    ...common,
    displays,
    archive,
    store,
    packs,
    servers,
    comforts,
    cooldowns,
    removals,
    spoken,
    grants,
    staffLog: keep(new StaffLog({ ...common, archive, servers })),
    policyUrl: settings.PRIVACY_POLICY_URL,
  };
  return { connection, services, metrics: meters.registry, ousted, liveHunts };
}

/** The one place where the parts are wired together. It listens on no port. */
export async function startBot(settings: Settings, log: Log, clock: Clock = systemClock): Promise<Bot> {
  const token = requireToken(settings);
  requireSharedStores(settings);
  const parts = new Parts(log);
  try {
    const { connection, services, ...passedOn } = await assemble(settings, log, clock, parts);
    const { client, watch, login, shards } = connection;
    const commands = [hunt, puzzle, guide, stats, privacy, config, admin, ...(settings.DEV_MODE ? [dev] : [])];
    const router = new Router(commands, services);
    client.on(Events.InteractionCreate, (interaction) => router.route(interaction));
    parts.keep({ close: () => client.removeAllListeners(Events.InteractionCreate) && router.drain() });
    await login.begin(token);
    const chores = parts.keep(new Chores(services));
    if (registersCommands(shards)) await registerCommands(client, commands);
    const health = healthCheck({ ...services, watch });
    return { invite: inviteLink(client), services, chores, ...passedOn, health, stop: parts.close };
  } catch (error) {
    await parts.close();
    throw error;
  }
}
