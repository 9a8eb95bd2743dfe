import { Dice } from './dice.js';
import type { Feature } from './feature.js';
import type { Hooks } from './hooks.js';
import type { Hunt } from './hunt.js';
import { layoutOf } from './layout.js';
import { likelySite, lineup, type Opening } from './lifecycle.js';
import type { Pack } from './pack.js';
import { preferring } from './scene.js';
import { MINUTE } from './time.js';

export const LOBBY_IDLE = 5 * MINUTE;

/** Draws the site, the suspects, the ghost, its room and the features in play. Nobody is seated, and features have only defaults. */
export function drawHunt(opening: Opening, pack: Pack, all: readonly Feature[], hooks: Hooks): Hunt {
  const dice = Dice.seeded(opening.seed);
  const suspects = lineup.first({ hooks, pack }, opening) ?? pack.ghosts;
  const drawn = { site: dice.pick(pack.sites), ghost: dice.pick(suspects) };
  const site =
    pack.sites.find(({ id }) => id === opening.site) ?? likelySite.first({ hooks, pack }, opening) ?? drawn.site;
  const ghost = pack.ghosts.find(({ id }) => id === opening.ghost) ?? drawn.ghost;
  const layout = layoutOf(site);
  const deep = preferring(layout.indoors, ({ id }) => layout.doors(site.van, id) >= 3 && id !== site.witness.room);
  // The hunt ends in its favourite room, which is fair only if there is somewhere to hide.
  const lairs = preferring(deep, ({ id }) => layout.places(id).length > 0);
  const favourite = dice.pick(lairs).id;
  const rumoured = dice.pick(preferring(lairs, ({ id }) => id !== favourite)).id;
  const wanted = all.filter(({ playsIn }) => playsIn?.({ opening, ghost, pack }) ?? true);
  const features = wanted.filter(({ id }) => !wanted.some(({ without }) => without?.includes(id)));
  const slices = features.flatMap(({ state = [] }) => state.filter(({ scope }) => scope === 'hunt'));
  const { settings, ...kept } = opening;
  return {
    format: 2,
    featureIds: features.map(({ id }) => id),
    dice: dice.state,
    now: 0,
    settings,
    site: site.id,
    phase: { status: 'lobby', closesAt: LOBBY_IDLE, opening: kept },
    host: 0,
    players: [],
    suspects: suspects.map(({ id }) => id),
    ghost: { kind: ghost.id, favourite, rumoured, room: favourite },
    features: Object.fromEntries(slices.map(({ id, fresh }) => [id, fresh()])),
  };
}
