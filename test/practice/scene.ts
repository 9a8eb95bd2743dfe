import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { ManualClock } from '../../src/system/clock.js';
import { type StandInOptions, startStandIn } from '../support/stand-in.mjs';

export const V2 = 32768;
export const PRIVATE = 64;
export const MINUTE = 60_000;
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const text = (content = 'text') => ({ type: 10, content });
export const button = (id = 'go', more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const gallery = (name, description?) => ({
  type: 12,
  items: [{ media: { url: `attachment://${name}` }, description }],
});
export const options = (count) => times(count, (n) => ({ label: `Option ${n}`, value: `v${n}` }));
export const menu = (more = {}) => ({ type: 3, custom_id: 'menu', placeholder: 'Menu', options: options(3), ...more });
export const label = (name, component) => ({ type: 18, label: name, component: { custom_id: name, ...component } });
export const v2 = (...components) => ({ flags: V2, components });
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
export const slash = (name, more = {}) => ({ name, description: `About ${name}`, ...more });

const ROOMY = { limit: 1000, windowMs: 1000 };

/** A server with one channel and two members, and raw access to the API. Buckets are large unless a test sets them. */
export async function scene(setting: StandInOptions = {}) {
  const clock = new ManualClock();
  const limits = { bucket: ROOMY, global: ROOMY, identify: { limit: 16, windowMs: 0 }, ...setting.limits };
  const discord = await startStandIn({ clock, ...setting, limits });
  const clients: Client[] = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.destroy()));
    await discord.close();
  });
  const guild = discord.addGuild();
  const channel = guild.addTextChannel('general');

  async function api(method, path, json?, files: Record<string, Buffer> = {}) {
    const headers = { authorization: `Bot ${discord.token}` };
    let body = JSON.stringify(json);
    if (Object.keys(files).length > 0) {
      const form = new FormData();
      form.set('payload_json', body);
      for (const [n, [name, data]] of Object.entries(files).entries()) form.set(`files[${n}]`, new Blob([data]), name);
      body = form;
    } else headers['content-type'] = 'application/json';
    const response = await fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body });
    const reply = response.status === 204 ? undefined : await response.json();
    return { status: response.status, code: reply?.code, body: reply, headers: Object.fromEntries(response.headers) };
  }

  function newClient(more = {}) {
    const intents = [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates];
    const client = new Client({ intents, rest: { api: discord.apiUrl }, ...more });
    clients.push(client);
    return client;
  }

  async function connect(commands = [slash('go')], more = {}) {
    const client = newClient(more);
    await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
    await client.application.commands.set(commands);
    return client;
  }

  const post = (json, files?, where = channel) => api('POST', `/channels/${where.id}/messages`, json, files);
  const edit = (id, json, files?, where = channel) => api('PATCH', `/channels/${where.id}/messages/${id}`, json, files);
  const [ash, kit] = ['ash', 'kit'].map((name) => guild.addMember(name));
  return { clock, discord, guild, channel, ash, kit, api, post, edit, newClient, connect };
}

/** The next interaction that the client gets from `act`, and the promise of its answer. */
export async function receive(client, act) {
  const arrival = once(client, 'interactionCreate');
  const answer = act();
  const [interaction] = await arrival;
  const callback = `/interactions/${interaction.id}/${interaction.token}/callback`;
  return { interaction, answer, callback, hook: `/webhooks/${interaction.applicationId}/${interaction.token}` };
}
