import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { OperatorError } from '../../src/system/operator-error.js';
import { startPracticeTable } from '../support/stand-in.mjs';
import { button, receive, row, scene, v2 } from './scene.js';

async function laid() {
  const setting = await scene();
  const table = await startPracticeTable({ standIn: setting.discord, host: '127.0.0.1', port: 0 });
  onTestFinished(() => table.close());
  const { origin, port } = new URL(table.url);
  const socket = (headers = { origin }) => new WebSocket(table.url.replace('http', 'ws'), { headers });
  const fetchRaw = async (path, headers = {}) => (await once(get(origin, { path, headers }), 'response'))[0].resume();
  return { ...setting, table, origin, port, socket, fetchRaw };
}

describe('the practice table', () => {
  it('answers only to its own host and origin', async () => {
    const { fetchRaw, socket, origin, port } = await laid();
    const foreign = `elsewhere.test:${port}`;
    const status = async (headers) => (await fetchRaw('/', headers)).statusCode;
    expect([await status({}), await status({ host: `localhost:${port}` })]).toEqual([200, 200]);
    expect([await status({ host: foreign }), await status({ origin: `http://${foreign}` })]).toEqual([403, 403]);
    for (const headers of [{}, { origin: `http://${foreign}` }, { origin: `http://${foreign}`, host: foreign }]) {
      await expect(once(socket(headers), 'open')).rejects.toThrow('403');
    }
    await once(socket({ origin }), 'open');
  });

  it('serves an attachment as a download, and nothing outside the page', async () => {
    const { fetchRaw, post, table } = await laid();
    const { body } = await post({}, { 'a.html': Buffer.from('<p>') }, table.textChannel);
    expect((await fetchRaw(`/files/${body.attachments[0].id}/a.html`)).headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment; filename="a.html"',
    });
    expect((await fetchRaw('/../../package.json')).statusCode).toBe(404);
  });

  it('drops a page that sends nonsense, and carries on', async () => {
    const { socket, fetchRaw } = await laid();
    const page = socket();
    await once(page, 'open');
    page.send('{"id":1}');
    expect((await once(page, 'close'))[0]).toBe(1007);
    expect((await fetchRaw('/')).statusCode).toBe(200);
  });

  it('hands the bot a press that crossed with an edit', async () => {
    const { socket, connect, post, edit, table } = await laid();
    const [client, page] = await Promise.all([connect(), socket()]);
    const { id: messageId } = (await post(v2(row(button('old'))), {}, table.textChannel)).body;
    await edit(messageId, v2(row(button('new'))), {}, table.textChannel);
    const request = { type: 'press', messageId, edits: 0, customId: 'old' };
    const { interaction } = await receive(client, () => page.send(JSON.stringify({ id: 1, request })));
    expect(interaction.customId).toBe('old');
  });

  it('names the setting to change when its port is taken', async () => {
    const { discord, port } = await laid();
    const second = startPracticeTable({ standIn: discord, host: '127.0.0.1', port: Number(port) });
    await expect(second).rejects.toThrow(OperatorError);
    await expect(second).rejects.toThrow('(it is in use). Change PORT or HOST.');
  });
});
