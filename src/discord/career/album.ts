import type { ArchivedOuting } from '../../archive/careers.js';
import type { Pack } from '../../engine/index.js';
import { albumOf, starsOf } from '../../features/album/rules.js';
import { lookOf } from '../../features/tools/camera/look.js';
import { photoPicture, whatItShows } from '../../features/tools/camera/picture/index.js';
import { dayInWords } from '../../text/dates.js';
import { plain, stars } from '../../text/format.js';
import type { Text } from '../../text/messages.js';
import { button, COLOURS, card, type Layout, menu, type Part } from '../panel/layout.js';
import { stillPicture } from '../panel/parts.js';
import { pageOf } from '../staff/paging.js';

const LISTED = 25;

/** In the hunt its look may have been held back, since that would have named it. Here the print is fully developed. */
function printOf(t: Text, pack: Pack, { facts: { photo }, ...outing }: ArchivedOuting): Part[] {
  if (!photo) return [];
  const { seed, room, form, stalking = false } = photo;
  const site = pack.sites.find(({ id }) => id === outing.site);
  const look = photo.look ?? lookOf(pack.ghosts.find(({ id }) => id === outing.ghost) ?? { id: outing.ghost });
  const print = { seed, room, form, look, bed: photo.bed ?? site?.bed ?? 'house' };
  const [day, difficulty] = [dayInWords(t, outing.day), t.nameOf('difficulty', outing.difficulty)];
  return [
    { ...stillPicture(t, photoPicture(print)), instead: plain(whatItShows(t, print)) },
    t('album-caption', {
      room,
      site: site?.name ?? outing.siteName,
      day,
      year: outing.day.slice(0, 4),
      difficulty,
      stalking,
    }),
  ];
}

export function albumScreen(t: Text, outings: ArchivedOuting[], pack: Pack, wanted: number): Layout {
  const prints = albumOf(outings)
    .map((outing) => ({ outing, name: pack.ghosts.find(({ id }) => id === outing.ghost)?.name ?? outing.ghostName }))
    .sort((one, other) => one.name.localeCompare(other.name));
  const total = new Set([...pack.ghosts.map(({ id }) => id), ...prints.map(({ outing }) => outing.ghost)]).size;
  const { page, pages, rows } = pageOf(prints, wanted, 1);
  const [shown] = rows;
  const back = button('stats:me', t.plain('label-back'));
  if (!shown) return card(COLOURS.phosphor, [t('album-empty'), [back]]);
  const options = prints.map(({ name, outing }, index) => {
    return { value: String(index + 1), label: `${name} ${stars(starsOf(outing))}`, chosen: index + 1 === page };
  });
  const first = Math.max(0, Math.min(page - Math.ceil(LISTED / 2), options.length - LISTED));
  const turn = (to: number, label: string): ReturnType<typeof button> | false =>
    pages > 1 && button(`stats:album:${to}`, label, { disabled: to < 1 || to > pages });
  return card(COLOURS.phosphor, [
    t('album-title', { name: shown.name, stars: stars(starsOf(shown.outing)) }),
    ...printOf(t, pack, shown.outing),
    t('album-count', { found: prints.length, total }),
    [pages > 1 && menu('stats:album', t.plain('album-menu'), options.slice(first))],
    [back, turn(page - 1, t.plain('staff-page.previous')), turn(page + 1, t.plain('staff-page.next'))],
  ]);
}
