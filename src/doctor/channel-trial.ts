import { setTimeout as sleep } from 'node:timers/promises';
import { type APIChannel, type APIMessage, ComponentType, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { errorCode, Frame, type Outgoing } from '../discord/delivery/outgoing.js';
import type { Picture } from '../pictures/picture.js';
import { OperatorError } from '../system/operator-error.js';
import { explained, type Say } from './findings.js';
import { drawSpiritBox, SPIRIT_BOX } from './install.js';

const PERMISSIONS = 'The bot needs View Channel, Send Messages and Attach Files there.';
const DIFFERS = 'Discord differs from what the bot expects: please report it as a bug.';

export async function findChannel(rest: REST, flag: string, channelId: string): Promise<APIChannel> {
  if (!/^\d{15,20}$/.test(channelId)) {
    throw new OperatorError(
      `${flag} takes a number of about 18 digits. In Discord, turn on Developer Mode and use Copy Channel ID.`,
    );
  }
  return explained(
    `The bot cannot see the channel ${channelId}`,
    `Check ${flag}, and that the bot is in that server with View Channel.`,
    () => rest.get(Routes.channel(channelId)) as Promise<APIChannel>,
  );
}

/** Where Discord keeps each picture that a message shows. The query is a signature, which changes. */
function picturesOn({ components = [] }: APIMessage): string[] {
  return components
    .flatMap((block) => (block.type === ComponentType.Container ? block.components : []))
    .flatMap((block) => (block.type === ComponentType.MediaGallery ? block.items : []))
    .flatMap(({ media }) => /^https?:[^?]+/.exec(media.url) ?? []);
}

function frame(step: string, picture?: Picture): Frame {
  return new Frame({ parts: ['### A check by `deadair doctor`', step, { picture: SPIRIT_BOX }] }, picture);
}

/** Makes the requests that a board does, built by the same code. `pauseMs` lets someone watch each step. */
export async function tryChannel(rest: REST, channelId: string, pauseMs: number, say: Say): Promise<void> {
  const { name } = await findChannel(rest, '--channel', channelId);
  const picture = await drawSpiritBox();
  const first = frame('1 of 3: the Spirit Box should be moving.', picture);
  const posted = await explained(
    `Discord refused a post in #${name}`,
    PERMISSIONS,
    () => rest.post(Routes.channelMessages(channelId), first.replacing(undefined)) as Promise<APIMessage>,
  );
  const route = Routes.channelMessage(channelId, posted.id);
  const edit = async (what: string, message: Outgoing): Promise<APIMessage> => {
    await sleep(pauseMs);
    return explained(`Discord refused ${what}`, DIFFERS, () => rest.patch(route, message) as Promise<APIMessage>);
  };
  const judge = (holds: boolean, well: string, badly: string): void =>
    holds ? say.ok(well) : say.fail(`${badly} ${DIFFERS}`);

  try {
    const [uploaded] = picturesOn(posted);
    judge(!!uploaded, `Posted a Components V2 message with a picture in #${name}.`, 'The post shows no picture.');
    const second = frame('2 of 3: the picture should have stayed.', picture);
    const [kept] = picturesOn(await edit('an edit that keeps a picture', second.replacing(first.picture?.name)));
    const keptIt = !!kept && kept === uploaded;
    judge(keptIt, 'An edit kept the picture without uploading it again.', 'An edit lost the picture.');
    const bare = await edit(
      'an edit that drops a picture',
      frame('3 of 3: the picture should be gone.').replacing(second.picture?.name),
    );
    const left = bare.attachments.length + picturesOn(bare).length;
    judge(left === 0, 'An edit dropped the picture.', 'An edit left the picture attached.');
    await sleep(pauseMs);
  } finally {
    await rest.delete(route).then(
      () => say.ok('Deleted the message.'),
      (error: Error) => {
        if (errorCode(error) === RESTJSONErrorCodes.UnknownMessage) say.warn('Someone else deleted the message.');
        else say.fail(`The message could not be deleted (${error.message}). Delete it by hand.`);
      },
    );
  }
}
