import { z } from 'zod';
import { topComponent } from './components.js';
import { between, flag, rule, snowflake, text } from './form.js';

const image = z.object({ url: z.string().max(2048) }).nullish();
const field = z.object({ name: text(0, 256), value: text(0, 1024), inline: flag });
const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: z.string().max(2048).nullish(),
  color: between(0, 0xffffff).nullish(),
  timestamp: z.string().nullish(),
  author: z.object({ name: text(1, 256) }).nullish(),
  footer: z.object({ text: text(1, 2048) }).nullish(),
  fields: z.array(field).max(25).nullish(),
  image,
  thumbnail: image,
});

export type Embed = z.infer<typeof embed>;

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...inFields, footer?.text].flatMap((part) => part || []);
}

const ids = z.array(snowflake).max(100).nullish();
const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: ids, roles: ids })
  .refine(
    (allowed) => !(['users', 'roles'] as const).some((kind) => allowed.parse?.includes(kind) && allowed[kind]?.length),
    rule('MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE', 'parse may not name a kind that also has a list of ids'),
  );

export type AllowedMentions = z.infer<typeof allowedMentions>;

const TOO_LONG = rule('MAX_EMBED_SIZE_EXCEEDED', 'Embed size exceeds maximum size of 6000');
const embeds = z
  .array(embed)
  .max(10)
  .refine((list) => list.flatMap(embedTexts).join('').length <= 6000, TOO_LONG);
const attachment = z.object({
  id: z.union([snowflake, z.number().int()]).transform(String),
  filename: text(1, 1024).nullish(),
  description: z.string().max(1024).nullish(),
  duration_secs: z.number().min(0).nullish(),
  waveform: z.base64().max(344).nullish(),
});

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: z.array(topComponent).nullish(),
  attachments: z.array(attachment).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.number().int().min(0).nullish(),
  nonce: z.union([z.string().max(25), z.number().int()]).nullish(),
  enforce_nonce: flag,
  sticker_ids: z.array(snowflake).max(3).nullish(),
  poll: z.object({}).nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
