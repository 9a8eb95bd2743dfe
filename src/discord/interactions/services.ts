import type { Client } from 'discord.js';
import type { Archive } from '../../archive/archive.js';
import type { Hunts } from '../../hunts/hunts.js';
import type { LiveStore } from '../../hunts/stores/store.js';
import type { PackRegistry } from '../../packs/registry.js';
import type { Painter } from '../../pictures/painter.js';
import type { Comforts } from '../../servers/comforts.js';
import type { Cooldowns } from '../../servers/cooldowns.js';
import type { Removals } from '../../servers/removals.js';
import type { Amendment, Servers } from '../../servers/servers.js';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import type { Telemetry } from '../../system/telemetry.js';
import type { Displays } from '../delivery/displays.js';
import type { TokenRoutes } from '../delivery/token-routes.js';
import type { SpokenQuestions } from '../speech/spoken-questions.js';
import type { AccessGrants } from './grants.js';
import type { Limits } from './limits.js';

/** Something done that changes no setting. */
export type Deed = Pick<Amendment, 'summary' | 'subjectId' | 'alsoPostTo'>;

/** Puts what staff do in the change log, and each line of that in the log channel, once and in order. */
export interface DeedLog {
  /** For what must not happen off the record. It rejects if the archive is down. */
  record(guildId: string, memberId: string, deed: Deed): Promise<void>;
  /** For what has happened already. It is held until the archive takes it. */
  recordLate(guildId: string, memberId: string, deed: Deed): Promise<void>;
  /** Posts whatever a server's log channel is owed, in the background. */
  post(guildId: string): void;
  retry(): Promise<void>;
  idle(): Promise<void>;
}

/** The parts of the bot that a command or a control may use. */
export interface Services {
  client: Client;
  tokens: TokenRoutes;
  hunts: Hunts;
  displays: Displays;
  archive: Archive;
  store: LiveStore;
  packs: PackRegistry;
  servers: Servers;
  comforts: Comforts;
  cooldowns: Cooldowns;
  removals: Removals;
  spoken: SpokenQuestions;
  grants: AccessGrants;
  limits: Limits;
  staffLog: DeedLog;
  /** The operator's privacy policy. */
  policyUrl?: string;
  painter: Painter;
  clock: Clock;
  log: Log;
  telemetry: Telemetry;
}
