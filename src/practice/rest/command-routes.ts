import { type CommandBody, commandBody, commandList } from '../checks/command.js';
import { parseForm } from '../checks/form.js';
import { Bucket, DAY_MS } from '../limits.js';
import { apiError } from '../world/api-error.js';
import type { Command } from '../world/state.js';
import type { World } from '../world/world.js';
import { type Call, type Handlers, NO_CONTENT, ok, type Reply } from './call.js';

type Names = 'listCommands' | 'setCommands' | 'addCommand' | 'deleteCommand' | 'listOverrides';

const MOST_OF_TYPE = { 1: 100, 2: 15, 3: 15 };
const CREATES = { limit: 200, windowMs: DAY_MS };

const same = (one: CommandBody, other: CommandBody): boolean => one.type === other.type && one.name === other.name;

export function commandRoutes(world: World): Pick<Handlers, Names> {
  const creates = new Map<string, Bucket>();

  function scopeOf({ params: { application_id, guild_id } }: Call): string {
    if (application_id !== world.bot.id) throw apiError(10002);
    if (guild_id && (world.guilds.get(guild_id)?.status ?? 'removed') === 'removed') throw apiError(50001);
    return guild_id ?? 'global';
  }

  const registered = (call: Call): Command[] => world.commands.get(scopeOf(call)) ?? [];

  function register(call: Call, bodies: CommandBody[]): Command[] {
    const scope = scopeOf(call);
    const before = registered(call);
    const countOf = (type: number): number => bodies.filter((body) => body.type === type).length;
    if (Object.entries(MOST_OF_TYPE).some(([type, most]) => countOf(Number(type)) > most)) throw apiError(30032);
    const allowance = creates.get(scope) ?? new Bucket(CREATES, () => world.clock.now());
    creates.set(scope, allowance);
    if (!allowance.take(bodies.filter((body) => !before.some((old) => same(old, body))).length)) throw apiError(30034);
    const commands = bodies.map((body) => ({
      ...body,
      id: before.find((old) => same(old, body))?.id ?? world.nextId(),
      version: world.nextId(),
      application_id: world.bot.id,
      guild_id: call.params.guild_id,
      default_member_permissions: body.default_member_permissions ?? null,
    }));
    world.commands.set(scope, commands);
    world.changes.emit();
    return commands;
  }

  return {
    listCommands: (call) => ok(registered(call)),
    listOverrides(call): Reply {
      const guild_id = scopeOf(call);
      const overrides = [...(world.guilds.get(guild_id)?.commandOverrides ?? [])];
      const commands = ['global', guild_id].flatMap((scope) => world.commands.get(scope) ?? []);
      const lists = commands.map(({ id, name, application_id }) => {
        const own = overrides.filter(([key]) => key.startsWith(`${name}:`));
        const permissions = own.map(([key, permission]) => ({ id: key.slice(name.length + 1), type: 2, permission }));
        return { id, application_id, guild_id, permissions };
      });
      return ok(lists.filter(({ permissions }) => permissions.length > 0));
    },
    setCommands: (call) => ok(register(call, parseForm(commandList, call.body))),
    addCommand(call): Reply {
      const body = parseForm(commandBody, call.body);
      const before = registered(call);
      const commands = register(call, [...before.filter((old) => !same(old, body)), body]);
      return { status: commands.length > before.length ? 201 : 200, body: commands.at(-1) };
    },
    deleteCommand(call): Reply {
      const commands = registered(call);
      const kept = commands.filter(({ id }) => id !== call.params.command_id);
      if (kept.length === commands.length) throw apiError(10063);
      register(call, kept);
      return NO_CONTENT;
    },
  };
}
