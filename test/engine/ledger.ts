import type { Hunt } from '../../src/engine/hunt.js';
import type { Pack } from '../../src/engine/pack.js';
import type { Stage } from '../../src/engine/scene.js';
import type { PlayerView } from '../../src/engine/view.js';
import { inquiry } from '../../src/features/case/inquiry.js';
import { identityOf } from '../../src/features/crew/roster.js';
import { curse } from '../../src/features/cursed/state.js';
import { desk, isLastOne } from '../../src/features/dispatch/state.js';
import { casebook } from '../../src/features/habits/meeting.js';
import { game as rules } from '../../src/features/index.js';
import { circle } from '../../src/features/jobs/rules.js';
import { channel } from '../../src/features/radio/rules.js';
import { knownWays } from '../../src/features/site/fog.js';
import { walker } from '../../src/features/site/state.js';
import { castOf, knows, mind } from '../../src/features/talk/state.js';
import { furnishings } from '../../src/features/things/state.js';
import type { Moment } from '../support/play.js';

const FARTHEST_SOUND = 3;
const FARTHEST_VOICE = 2;

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** What each seat has had the chance to learn, worked out from where it stood and what it pressed. */
export class Ledger {
  #stage: Stage;
  readonly #seats = new Map<
    number,
    { stood: Set<string>; studied: Set<string>; facts: Set<string>; told: Set<string>; heard: boolean }
  >();

  constructor(pack: Pack, hunt: Hunt) {
    this.#stage = rules.stage(hunt, pack);
    for (const { seat, room } of hunt.players) this.#of(seat).stood.add(room);
  }

  #of(seat: number) {
    if (!this.#seats.has(seat))
      this.#seats.set(seat, { stood: new Set(), studied: new Set(), facts: new Set(), told: new Set(), heard: false });
    return this.#seats.get(seat);
  }

  follow({ hunt, press, events }: Moment) {
    const before = this.#stage.hunt;
    this.#stage = { ...this.#stage, hunt };
    const { layout } = this.#stage;
    for (const event of events) if (event.message === 'Recognising') this.#of(event.details.seat).heard = true;
    for (const player of hunt.players) {
      const { seat, room } = player;
      const [{ stance }, { facts }] = [walker(player), mind(player)];
      const known = this.#of(seat);
      const action = press?.seat === seat ? press.action : undefined;
      const earlier = before.players[seat];
      known.stood.add(room);
      const { journey } = earlier ? walker(earlier) : {};
      const goal = action?.kind === 'move' ? action.room : journey?.goal;
      // Several moves of a journey may fall between two moments.
      const passed =
        goal && earlier.room !== room ? (knownWays({ ...this.#stage, hunt: before }, earlier).get(room) ?? []) : [];
      for (const each of passed) known.stood.add(each);
      if (stance === 'careful') for (const each of passed) known.studied.add(each);
      const call = press?.action.kind === 'radio-call' && channel(hunt).calls.at(-1);
      if (call) for (let on = room; on; on = layout.towards(on, call.room)) known.told.add(on);
      if (circle(hunt).gathered)
        for (let on = room; on; on = layout.towards(on, hunt.ghost.favourite)) known.told.add(on);
      if (call?.kind === 'hide') known.studied.add(call.room);
      if (action?.kind === 'observe') known.studied.add(room);
      if (action?.kind === 'use' && action.item === 'comm-log') known.facts.add('site.hiding');
      for (const { id, from } of facts.filter((fact) => !(earlier && knows(earlier, fact.id)))) {
        const teller = castOf(this.#stage).find((character) => character.id === from);
        const earned = teller
          ? layout.doors(room, teller.room) <= FARTHEST_VOICE
          : (action?.kind === 'observe' && room === hunt.ghost.favourite) || action?.kind === 'use';
        const shared =
          from === 'mirror' ? press?.action.kind === 'use-cursed' : from === 'case' && inquiry(hunt).solved;
        const felt = from === 'locket' && curse(hunt).used?.seat === seat && room === furnishings(hunt).keepsakeRoom;
        const shown =
          from === 'observation' &&
          (casebook(hunt).seen.at(-1)?.habit === 'takes-doll' || action?.kind === 'meet-event');
        const carriedIn = from === 'desk' && isLastOne(before);
        if (earned || shared || felt || shown || carriedIn) known.facts.add(id);
      }
    }
  }

  unaccountedFor(view: PlayerView) {
    const { facts } = this.#of(view.seat);
    // The board is the crew's radio, and a paper or a lead tells of the rooms that it names.
    const told = {
      board: 0,
      guide: 0,
      ...(desk(this.#stage.hunt).seat === view.seat && { desk: 0 }),
      ...(facts.has('ghost.keepsake') && { toldOf: 0 }),
      case: { ...view.case, leads: 0 },
      ...(view.notice?.kind === 'read' && { notice: 0 }),
    };
    const strings = new Set(stringsIn({ ...view, ...told }));
    return [
      ...this.#rooms(view, strings).map((id) => `room ${id}`),
      ...this.#things(view, strings).map((id) => `thing ${id}`),
      ...this.#people(view).map((name) => `person ${name}`),
      ...view.facts.filter(({ id }) => !facts.has(id)).map(({ id }) => `fact ${id}`),
    ];
  }

  #rooms(view: PlayerView, strings: Set<string>) {
    const { stood, facts, told } = this.#of(view.seat);
    if (view.spirit || facts.has('site.plan')) return [];
    return this.#stage.site.rooms
      .filter(({ id, name }) => strings.has(id) || strings.has(name))
      .filter(({ id, exits }) => !told.has(id) && ![id, ...exits].some((room) => stood.has(room)))
      .map(({ id }) => id);
  }

  #things(view: PlayerView, strings: Set<string>) {
    const { studied, facts } = this.#of(view.seat);
    return this.#stage.site.rooms.flatMap((room) =>
      room.things
        .filter(({ name, look }) => strings.has(name) || strings.has(look))
        .filter(({ hidden, kind }) => {
          const noticed = !hidden || studied.has(room.id) || (kind === 'place' && facts.has('site.hiding'));
          return room.id !== view.room.id || !noticed;
        })
        .map(({ id }) => id),
    );
  }

  #people(view: PlayerView) {
    const { hunt, layout } = this.#stage;
    if (view.spirit) return [];
    const crew = hunt.players.map(({ seat, room, taken }) => ({ name: identityOf(seat).callSign, room, taken }));
    const everyone = [...crew, ...castOf(this.#stage)];
    const heard = this.#of(view.seat).heard ? view.heard.filter(({ pending }) => !pending) : [];
    const shown = [
      ...view.map.figures.flatMap((figure) => (figure.kind === 'person' ? [figure.name] : [])),
      ...view.room.things.flatMap((thing) =>
        thing.kind === 'witness' || thing.kind === 'crewmate' ? [thing.name] : [],
      ),
      ...view.heard.flatMap(({ who }) => who ?? []),
    ];
    const unaccounted = shown.filter((name) => {
      const { room, taken } = everyone.find((person) => person.name === name);
      const doors = layout.doors(view.room.id, room);
      const audible = heard.some(({ who }) => who === name) && (taken || doors <= FARTHEST_SOUND || !view.seated);
      return !audible && (doors > 0 || taken);
    });
    const seesGhost = view.map.figures.some(({ kind }) => kind === 'ghost');
    return seesGhost && hunt.ghost.room !== view.room.id ? [...unaccounted, 'ghost'] : unaccounted;
  }
}
