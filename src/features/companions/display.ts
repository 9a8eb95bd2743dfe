import type { Account, Canvas } from '../../discord/panel/canvas.js';
import { act, among, control, type Wording, whole } from '../../discord/panel/controls.js';
import { type Control, menu } from '../../discord/panel/layout.js';
import { describeNotice, type News, news, WEIGHT } from '../../discord/panel/news.js';
import { type Handler, type HuntTime, SECOND } from '../../engine/index.js';
import { md } from '../../text/format.js';
import { crewLines, crewMenu, lobbyMenus, rosterNotes } from '../crew/display.js';
import { chooseCompanions } from '../crew/rules.js';
import { COMPANIONS, modes } from '../crew/state.js';
import { guidePages } from '../guide/display.js';
import { ORDERS, RATTLED_AT, request, requested } from './rules.js';

const REMARK_LASTS = 20 * SECOND;

const chooseControl = control('companions', (chosen) => ({
  action: chooseCompanions({ companions: chosen ? chosen.split(',').map((name) => among(COMPANIONS, name)) : [] }),
}));
const requestControl = control('request', (choice) => {
  const [seat, order] = choice.split('-');
  return act(request({ seat: whole(seat), order: among(ORDERS, order) }));
});

const onRadio = (callSign: string, text: string): string => md`🎙️ **${callSign}:** ${text}`;

export function remarksSince({ board }: Account, since: HuntTime): string[] {
  return board.team.radio.flatMap(({ at, callSign, text }) => (at >= since ? onRadio(callSign, text) : []));
}

function latestRemark({ board, isRecent }: Canvas): News | undefined {
  const said = board.team.radio.findLast(({ at }) => isRecent(at, REMARK_LASTS));
  return said && { text: onRadio(said.callSign, said.text), at: said.at, weight: WEIGHT.clue - 1 };
}

function chooseMenu({ view, board, t, id }: Canvas): Control {
  const options = COMPANIONS.map((value) => ({
    value,
    label: t(`companion-${value}`),
    emoji: t(`companion-${value}.emoji`),
    description: t(`companion-${value}.about`),
    chosen: board.crew.some(({ companion }) => companion === value),
  }));
  const choices = view.host && !board.settings.daily && menu(id(chooseControl), t('label-add-companions'), options);
  return choices && { ...choices, min_values: 0, max_values: options.length };
}

function requestMenu(canvas: Canvas): { about: string; menu: Control } | false {
  const { board, t, id } = canvas;
  const options = board.crew.flatMap(({ seat, callSign, companion, taken }) => {
    if (!companion || taken) return [];
    const emoji = t(`companion-${companion}.emoji`);
    return ORDERS.map((order) => ({ value: `${seat}-${order}`, label: `${callSign}: ${t(`order-${order}`)}`, emoji }));
  });
  if (options.length === 0) return false;
  return { about: t('request-about'), menu: menu(id(requestControl), t('label-request'), options) };
}

function companyPage(wording: Wording): string {
  const aboutModes = modes.all(wording).flatMap(({ id }) => wording.t.find(`mode-${id}.guide`) ?? []);
  return [wording.t('guide-company.text'), ...aboutModes].join('\n\n');
}

export const companionDisplay: Handler[] = [
  chooseControl,
  requestControl,
  lobbyMenus.add(chooseMenu),
  crewMenu.add(requestMenu),
  news.add(latestRemark),
  crewLines.add((canvas) => remarksSince(canvas, 0), 1),
  rosterNotes.add(({ t }, { taken, stress }) => !taken && stress >= RATTLED_AT && t('crew-rattled')),
  rosterNotes.add(({ t }, { order }) => order && t(`order-${order.kind}.doing`)),
  describeNotice(requested, ({ t }, { callSign, companion, order, agreed, soured }) =>
    agreed
      ? onRadio(callSign, t(`companion-${companion}.${order}`))
      : `${onRadio(callSign, t(`companion-${companion}.${soured ? 'declines' : 'demurs'}`))}\n${t('request-declined')}`,
  ),
  guidePages.add({ topic: 'company', write: companyPage }, 70),
];
