// What it says when no fact is at stake. None of it depends on the ghost's kind.
import { living, type Player, preferring, type Scene, type Stage } from '../../engine/index.js';
import { identityOf } from '../crew/roster.js';
import { moodOf } from '../stalk/state.js';
import { keepsakeOf } from '../things/state.js';
import { type AskTopic, BLANKS, type Blank, WITNESS } from './content.js';
import { personIn, trueNameIn, wordsFor } from './person.js';
import { conversation } from './state.js';
import { CASE_WITNESS, namesIn, objectTopic } from './topics.js';

const NUMBERS = 'None One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ');

/** A later pack may give a ghost the name of any word. */
export function namesNoGhost({ pack }: Stage, word: string): boolean {
  return !pack.ghosts.some(({ name }) => name.toLowerCase() === word.toLowerCase());
}

/** Whoever is farthest from anyone else. Of several, the asker is spared. */
function lonerIn({ hunt, layout }: Stage, asking: Player): Player {
  const apart = ({ seat, room }: Player): number =>
    Math.min(
      ...living(hunt).map((other) => (other.seat === seat ? layout.indoors.length : layout.doors(room, other.room))),
    );
  const farthest = Math.max(...living(hunt).map(apart));
  return living(hunt).find((player) => player.seat !== asking.seat && apart(player) === farthest) ?? asking;
}

const FILLINGS: Record<Blank, (stage: Stage, player: Player) => string | undefined> = {
  '{you}': (_stage, { seat }) => identityOf(seat).callSign,
  '{loner}': (stage, player) => identityOf(lonerIn(stage, player).seat).callSign,
  '{count}': ({ hunt }) => NUMBERS[living(hunt).length],
  '{name}': (stage) => trueNameIn(stage) ?? namesIn(personIn(stage)?.written.subject.name ?? '').at(-1),
  '{keepsake}': (stage) => namesIn(keepsakeOf(stage).name).at(-1),
};

const ownEntry = <Value>(record: Record<string, Value> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** The lists that it could answer from, the most particular first. */
function sourcesFor(stage: Stage, { id, answers, angry, fact }: AskTopic): (string[] | undefined)[] {
  const file = personIn(stage);
  const inTemper = moodOf(stage.hunt) === 'afraid' ? angry : undefined;
  if (fact) return [inTemper, answers];
  const ofObject = file?.written.artifacts.find((artifact) => objectTopic(artifact.id) === id)?.answers;
  // A case's answer about "the witness" is about its own, and a site's is about the site's.
  const written = id === WITNESS ? undefined : ownEntry(file?.written.answers, id === CASE_WITNESS ? WITNESS : id);
  return [inTemper, ofObject, wordsFor(written, file?.truth.id ?? ''), ownEntry(stage.site.answers, id), answers];
}

/** Every word that it might give now. */
export function talkAbout(stage: Stage, player: Player, topic: AskTopic): string[] {
  const filled = (written: string): string[] => {
    const blank = BLANKS.find((known) => known === written);
    const word = blank ? FILLINGS[blank](stage, player) : written;
    return word && namesNoGhost(stage, word) ? [word] : [];
  };
  const lists = sourcesFor(stage, topic).map((words = []) => words.flatMap(filled));
  return lists.find(({ length }) => length > 0) ?? [];
}

export function drawTalk(scene: Scene, player: Player, topic: AskTopic): string | undefined {
  const last = conversation(scene.hunt).latest?.reply.word;
  const words = preferring(talkAbout(scene, player, topic), (word) => word !== last);
  return words.length > 0 ? scene.dice.pick(words) : undefined;
}
