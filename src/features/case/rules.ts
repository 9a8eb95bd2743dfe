import { z } from 'zod';
import type { Feature, Guard, Opening, Outcome, Player, Scene, Stage } from '../../engine/index.js';
import { action, cue, Dice, didDeed, notify, opened, preferring } from '../../engine/index.js';
import { member } from '../crew/state.js';
import { scoreParts } from '../debrief/rules.js';
import { progress } from '../rounds/rules.js';
import { catchesEye } from '../site/state.js';
import { agitate, atLeisure } from '../stalk/state.js';
import { type Character, shiftTrust, visitors } from '../talk/state.js';
import { type Target, targets } from '../things/state.js';
import { liftsVeil } from '../veil/state.js';
import { CUSTODIES } from './content.js';
import { drawStory } from './draw.js';
import {
  caseFileOf,
  choicesMade,
  consentsOnOffer,
  inquiry,
  isAskable,
  isRevealed,
  unreadArtifacts,
} from './inquiry.js';
import { archiveStage, noteDeed, PRYING, reader } from './trace.js';

declare module '../things/state.js' {
  interface Things {
    artifact: { artifact: string; name: string };
  }
}

export const CASE_POINTS = 300;
const TRESPASS_PROVOKES = 20;
const MURMURS_FROM_STAGE = 2;

const byHuman: Guard = (scene, player) => atLeisure(scene, player) ?? (member(player).companion && 'humans-only');

/** The case has dice of its own, so it says nothing about the ghost. */
function drawCase({ hunt, pack, site, layout }: Scene, opening: Opening): void {
  const dice = Dice.seeded(`case:${opening.seed}`);
  const { written, truth } = drawStory(pack, opening, dice);
  // One opening lies just inside the door, so that every crew meets the case. The rest are spread over the site.
  const { entrance, indoors } = layout;
  const rooms = [entrance, ...dice.shuffled(indoors.map(({ id }) => id).filter((id) => id !== entrance))];
  const artifacts = dice.shuffled(written.artifacts.map(({ id }) => id));
  artifacts.sort((one, other) => Number(other in written.routes) - Number(one in written.routes));
  const apart = preferring(indoors, ({ id }) => layout.doors(id, site.witness.room) >= 2 && id !== entrance);
  inquiry.start(hunt, {
    case: written.id,
    truth: truth.id,
    witnessRoom: dice.pick(apart).id,
    rooms: Object.fromEntries(artifacts.map((id, index) => [id, rooms[index % rooms.length] ?? entrance])),
  });
}

function lyingNear(stage: Stage, player: Player): Target[] {
  const file = caseFileOf(stage);
  const obstacle = member(player).companion && 'humans-only';
  return unreadArtifacts(file)
    .filter(({ id }) => file.inquiry.rooms[id] === player.room)
    .map(({ id, name }) => ({
      sight: { id: `#${id}`, kind: 'artifact', artifact: id, name },
      offers: [{ verb: 'read', obstacle }],
    }));
}

function witnessOf(stage: Stage): Character {
  const file = caseFileOf(stage);
  const reactions = (): string[] => choicesMade(file).map(({ effects }) => effects.witness);
  const room = file.inquiry.witnessRoom;
  return { speaker: 'case-witness', room, useful: [['case', 'case.leads']], reactions, ...file.written.witness };
}

/** The first reader must be in the artifact's room. After that it is in the crew's file, for anyone, anywhere. */
export const read = action({
  kind: 'read',
  args: { artifact: z.string() },
  when: byHuman,
  spends: true,
  deed: 'read',
  rule(scene, player, { artifact }): Outcome {
    const crewHasRead = inquiry(scene.hunt).read;
    if (!crewHasRead.includes(artifact)) {
      if (player.taken || !lyingNear(scene, player).some(({ sight }) => sight.id === `#${artifact}`)) return 'not-here';
      crewHasRead.push(artifact);
    }
    const own = reader(player);
    own.prying += own.readings[artifact] ? PRYING.reread : PRYING.read;
    own.readings[artifact] = (own.readings[artifact] ?? 0) + 1;
    if (archiveStage(scene.hunt, player) >= MURMURS_FROM_STAGE) cue(scene, { kind: 'murmur' });
    return undefined;
  },
});

export const consent = action({
  kind: 'consent',
  args: { consent: z.string(), accept: z.boolean() },
  when: byHuman,
  deed: ({ accept }) => (accept ? 'trespassed' : 'declined'),
  rule(scene, player, chosen): Outcome {
    const file = caseFileOf(scene);
    const offered = consentsOnOffer(file).find(({ id }) => id === chosen.consent);
    if (!offered) return 'already-chosen';
    file.inquiry.choices.push({ consent: offered.id, accepted: chosen.accept, seat: player.seat, at: scene.hunt.now });
    shiftTrust(player, file.written.witness.id, chosen.accept ? -1 : 1);
    if (!chosen.accept) return undefined;
    file.inquiry.answers[offered.reveals] = file.truth.answers[offered.reveals] ?? '';
    reader(player).prying += PRYING.consent;
    agitate(scene, TRESPASS_PROVOKES);
    return undefined;
  },
});

export const answer = action({
  kind: 'answer',
  args: { question: z.string(), option: z.string() },
  when: byHuman,
  rule(scene, _player, { question, option }): Outcome {
    const file = caseFileOf(scene);
    const asked = file.written.board.find(({ id }) => id === question);
    const open = !file.inquiry.solved && isAskable(file, question) && !isRevealed(file, question);
    if (!open || !asked?.options.some(({ id }) => id === option)) return 'not-possible';
    file.inquiry.answers[question] = option;
    return undefined;
  },
});

/** A wrong story angers the ghost, so that guessing is no free way through the gate. */
export const reconstruct = action({
  kind: 'reconstruct',
  when: byHuman,
  spends: true,
  deed: 'concluded',
  rule(scene, player): Outcome {
    const { inquiry: own, written, truth } = caseFileOf(scene);
    if (own.solved) return 'already-chosen';
    if (written.board.some(({ id }) => own.answers[id] === undefined)) return 'board-unfinished';
    own.solved = written.board.every(({ id }) => own.answers[id] === truth.answers[id]);
    reader(player).prying += own.solved ? PRYING.gate : PRYING.guess;
    if (own.solved) return undefined;
    notify(player, 'wrong-story');
    agitate(scene, TRESPASS_PROVOKES);
    return undefined;
  },
});

export const takeCustody = action({
  kind: 'custody',
  args: { choice: z.enum(CUSTODIES) },
  when: byHuman,
  rule({ hunt }, { seat }, { choice }): Outcome {
    if (!inquiry(hunt).solved) return 'gate-shut';
    if (inquiry(hunt).custody) return 'already-chosen';
    inquiry(hunt).custody = { choice, seat };
    return undefined;
  },
});

export const caseRules: Feature = {
  id: 'case',
  playsIn: ({ pack }) => pack.cases.length > 0,
  state: [inquiry, reader],
  actions: [read, consent, answer, reconstruct, takeCustody],
  hooks: [
    opened.add(drawCase),
    didDeed.add(noteDeed),
    targets.add(lyingNear, 30),
    catchesEye.add((stage, player) => !member(player).companion && lyingNear(stage, player).length > 0),
    visitors.add(witnessOf),
    liftsVeil.add(({ hunt }) => inquiry.peek(hunt).solved),
    progress.add(({ hunt }) => ({ found: inquiry(hunt).read.length, puzzles: Number(inquiry(hunt).solved) })),
    scoreParts.add(({ hunt }) => ['case', inquiry(hunt).solved ? CASE_POINTS : 0]),
  ],
};
