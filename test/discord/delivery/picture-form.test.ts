import { expect, it } from 'vitest';
import { withPictureForm } from '../../../src/discord/delivery/picture-form.js';

const body = { content: 'A “quote”,\r\n--and 👻' };
const data = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

it.each([
  ['map-01ab.jpg', 'image/jpeg'],
  ['spirit-box-01ab.webp', 'image/webp'],
])('sends %s as a form that another parser reads back whole', async (name, type) => {
  const request = withPictureForm(body, [{ name, data }]);
  const form = await new Response(request.body, { headers: request.headers }).formData();
  const file = form.get('files[0]');
  expect(JSON.parse(form.get('payload_json'))).toEqual(body);
  expect([file.name, file.type, Buffer.from(await file.arrayBuffer())]).toEqual([name, type, data]);
});

it.each([[[]], [['pack.yaml']], [['a".jpg']], [['a.jpg', 'b.jpg']]])('leaves %j to the library', (names) => {
  const files = names.map((name) => ({ name, data }));
  expect(withPictureForm(body, files)).toEqual({ body, files });
});
