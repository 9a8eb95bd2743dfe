import type { Account, BoardCanvas, Canvas } from '../../discord/panel/canvas.js';
import { act, control } from '../../discord/panel/controls.js';
import { type Sheet, sheet, spare } from '../../discord/panel/fit.js';
import { button, COLOURS } from '../../discord/panel/layout.js';
import { WEIGHT } from '../../discord/panel/news.js';
import { backButton, openButton, pointer } from '../../discord/panel/parts.js';
import { screen } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import { lobbyButtons, lobbyLines } from '../crew/display.js';
import { aboutTwist, twistName, twistTitle } from '../twists/display.js';
import type { Contract } from './offers.js';
import { takeContract } from './rules.js';

const NONE = 'none';

const takeControl = control('contract', (twist) => act(takeContract({ twist: twist === NONE ? undefined : twist })));

function heading(account: Account, { site, twist, multiplier }: Contract): string {
  return account.t('contract-offer', { title: raw(twistTitle(account, { id: twist, multiplier })), site });
}

function contractsScreen(canvas: Canvas): Sheet | undefined {
  const { view, board, t, id } = canvas;
  const { contracts, twist: taken } = board;
  if (!contracts) return undefined;
  const choices = contracts.map(({ twist }) =>
    button(id(takeControl, twist), twistName(canvas, twist), { style: twist === taken?.id ? 'success' : 'primary' }),
  );
  return sheet(COLOURS.phosphor, [
    ...contracts.flatMap((one) => [heading(canvas, one), `-# ${aboutTwist(canvas, one.twist)}`]),
    spare(WEIGHT.clue, t('contract-terms', { pays: board.settings.difficulty !== 'custom' })),
    !view.host && pointer(t('contract-host-chooses')),
    view.host && choices,
    [backButton(canvas), view.host && taken && button(id(takeControl, NONE), t('label-no-contract'))],
  ]);
}

/** On the board, so that the crew can talk them over. */
function listed(canvas: BoardCanvas): string | false {
  const { contracts = [], twist } = canvas.board;
  if (canvas.reader !== undefined || twist || contracts.length === 0) return false;
  return [canvas.t('contract-board'), ...contracts.map((one) => `-# ${heading(canvas, one)}`)].join('\n');
}

export const contractDisplay: Handler[] = [
  takeControl,
  screen('contracts', 'always', contractsScreen),
  lobbyLines.add(listed, 10),
  lobbyButtons.add((canvas) => {
    const { view, board, t } = canvas;
    const taken = board.twist && t.plain('label-contracts.taken', { twist: twistName(canvas, board.twist.id) });
    return openButton(canvas, 'contracts', taken ?? t('label-contracts'), { style: view.host && !taken && 'primary' });
  }, 10),
];
