import type { Canvas } from '../../discord/panel/canvas.js';
import type { Part } from '../../discord/panel/layout.js';
import { type News, news, roomNews, WEIGHT } from '../../discord/panel/news.js';
import { isOnSite, opens } from '../../discord/panel/parts.js';
import { boardLines, CLAIM, type Offer, offers } from '../../discord/panel/slots.js';
import type { Handler } from '../../engine/index.js';
import { raw } from '../../text/format.js';
import type { Argument, Text } from '../../text/messages.js';
import { notesLines } from '../journal/display.js';
import { verbButton } from '../things/display.js';
import type { Clue } from './riddle.js';
import { holderIn } from './tactics.js';
import type { CluesView } from './view.js';

const details = (clue: Clue): Record<'part' | 'from' | 'to' | 'name' | 'dark' | 'doors', Argument> => ({
  part: '',
  from: 0,
  to: 0,
  name: '',
  dark: false,
  doors: 0,
  ...clue,
});

/** In the ghost's words. */
const whispered = (t: Text, clue: Clue): string => t.plain(`clue-${clue.kind}`, details(clue));
/** As something that can be checked against the map. */
const meaning = (t: Text, clue: Clue): string => t.plain(`clue-${clue.kind}.means`, details(clue));
const crackle = (t: Text, words: string[]): string => `…${words.join('… ')}…`.toLocaleUpperCase(t.locale);

/** Once the room has been named, nothing else about it matters, except how to get there. */
function gist(t: Text, { holder, heard, more }: CluesView): string {
  const clues = (more ? heard : heard.slice(-1)).flatMap((saying) => saying.clues);
  return t('clues-gist', { holder, clues: clues.map((clue) => meaning(t, clue)).join(' · ') });
}

function beside(canvas: Canvas): News | undefined {
  const holder = holderIn(canvas.view);
  if (holder?.kind !== 'object' && holder?.kind !== 'place') return undefined;
  const fits = holder.verbs.some(({ verb, obstacle }) => verb === 'unlock' && !obstacle);
  const lock = !holder.lock ? 'none' : fits ? 'fits' : 'force';
  return { text: canvas.t('clues-here', { holder: holder.name, lock }), weight: WEIGHT.vital };
}

/** The box's own words are shown once. What they come to stays, in small type. */
function heardInRoom({ view, board: { clues }, seated, t }: Canvas): News | undefined {
  const latest = clues?.heard.at(-1);
  if (!clues || !latest) return undefined;
  const told = view.toldOf && clues.more ? ` · ${t('clues-told', view.toldOf)}` : '';
  const standing = `-# ${gist(t, clues)}${told}`;
  if (latest.at < seated.roomReadAt) return { text: standing, weight: WEIGHT.result };
  const first = clues.heard.length === 1;
  const words = crackle(t, [...(first ? [clues.holder] : []), ...latest.clues.map((clue) => whispered(t, clue))]);
  return { text: `${t(first ? 'clues-first' : 'clues-next', { words })}\n${standing}`, weight: WEIGHT.vital };
}

function toldByCase({ view: { facts, toldOf, keepsake }, t }: Canvas): News | undefined {
  const at = facts.find(({ id, from }) => id === 'ghost.keepsake' && from === 'case')?.at;
  if (at === undefined || !toldOf || !keepsake) return undefined;
  return { text: t('clues-case', { keepsake: keepsake.name, room: toldOf.name }), at, weight: WEIGHT.result };
}

function notes({ view, board: { clues }, t }: Canvas): Part[] {
  const { toldOf, keepsake } = view;
  const unmapped = toldOf && keepsake && !view.map.rooms.some(({ id }) => id === toldOf.id);
  const told = unmapped && t('clues-unmapped', { keepsake: keepsake.name, room: toldOf.name });
  if (!clues) return [told];
  const lines = clues.heard
    .flatMap((saying) => saying.clues)
    .map((clue) => t('clues-line', { words: crackle(t, [whispered(t, clue)]), means: meaning(t, clue) }));
  const holder = t('clues-line', { words: crackle(t, [clues.holder]), means: t.plain('clues-holder') });
  return [told, t('clues-notes', { lines: raw([holder, ...lines].join('\n')) }), clues.more && t('clues-more')];
}

function searchOffers(canvas: Canvas): Offer | false {
  const { view, board, t } = canvas;
  if (!board.clues || !isOnSite(view)) return false;
  const holder = holderIn(view);
  const verb = holder?.verbs.find(({ obstacle }) => !obstacle)?.verb;
  if (!holder || !verb) return { ...opens(canvas, 'notes', t('label-notes'), CLAIM.tool), roomOnly: true };
  return { name: holder.id, button: verbButton(canvas, holder, verb), claim: CLAIM.climax, roomOnly: true };
}

export const clueDisplay: Handler[] = [
  roomNews.add((canvas) => beside(canvas) ?? heardInRoom(canvas)),
  news.add(toldByCase),
  notesLines.add(notes, -1),
  offers.add(searchOffers, -10),
  boardLines.add(({ board, t }) => board.clues && !board.settings.daily && `-# ${gist(t, board.clues)}`, 31),
];
