import { NO_TITLE, ranksOpen, titlesOpen } from '../../features/career/honours.js';
import { nextRank } from '../../features/career/ranks.js';
import { honoursLine, styledSign, whatItOpens } from '../../features/career/screens.js';
import { identityOf } from '../../features/crew/roster.js';
import { game } from '../../features/index.js';
import { mention, raw } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import type { Context } from '../interactions/context.js';
import { button, COLOURS, card, type Layout, type MenuOption, menu } from '../panel/layout.js';
import { readCareer, type WholeCareer } from './read.js';

/** The pick that keeps no choice. */
const USUAL = 'usual';
const A_MENU = 25;
/** The host's, as an example. */
const { callSign } = identityOf(0);

function signOptions(t: Text, { points, career }: WholeCareer): MenuOption[] {
  return [USUAL, ...ranksOpen(points).map(({ id }) => id)].map((value) => {
    return { value, label: styledSign(t, value, callSign), chosen: value === (career.sign ?? USUAL) };
  });
}

function titleOptions(t: Text, { points, career, chosen }: WholeCareer): MenuOption[] {
  const options = [
    { value: USUAL, label: t.plain('honours-title.usual') },
    { value: NO_TITLE, label: t.plain('honours-title.none') },
    ...titlesOpen(game, points, career.progress).map((value) => ({ value, label: t.find(value) ?? value })),
  ];
  const current = options.find(({ value }) => value === chosen.title)?.value ?? USUAL;
  return options.map((option) => ({ ...option, chosen: option.value === current }));
}

export function honoursScreen(t: Text, memberId: string, whole: WholeCareer): Layout {
  const [signs, titles, next] = [signOptions(t, whole), titleOptions(t, whole), nextRank(whole.points)];
  const titleMenus = Array.from({ length: Math.ceil(titles.length / A_MENU) }, (_, index) => [
    menu(`stats:title:${index}`, t.plain('honours-title'), titles.slice(index * A_MENU)),
  ]);
  return card(COLOURS.phosphor, [
    t('honours', { example: raw(honoursLine(t, mention(memberId).text, whole.career, callSign)) }),
    next &&
      `${t('honours.next', { rank: t(`rank-${next.id}`) })}\n${whatItOpens({ hooks: game.hooks, t }, next, callSign)}`,
    [signs.length > 1 && menu('stats:sign:0', t.plain('honours-sign'), signs)],
    ...titleMenus,
    [button('stats:me', t.plain('label-back'))],
  ]);
}

/** Keeps a pick if it is open to them, and gives their career as it then stands. */
export async function choose(
  { call, answer, services }: Context,
  what: 'sign' | 'title',
  pick?: string,
): Promise<WholeCareer> {
  const { archive, clock } = services;
  const [at, before] = [clock.now(), await readCareer(archive, call.guildId, call.user.id)];
  const options = (what === 'sign' ? signOptions : titleOptions)(answer.t, before);
  if (!options.some(({ value }) => value === pick)) return before;
  await archive.careers.choose(call.guildId, call.user.id, { [what]: pick === USUAL ? null : pick }, at);
  return readCareer(archive, call.guildId, call.user.id);
}
