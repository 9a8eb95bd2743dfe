import type { Action } from '../engine/action.js';
import { MINUTE } from '../engine/time.js';
import type { PlayerView } from '../engine/view.js';
import type { Companion } from '../features/crew/state.js';
import type { Scenario } from '../features/modes/lockdown/scenarios.js';
import { move } from '../features/site/rules.js';
import type { RoomView } from '../features/site/view.js';
import { cohesionInWords } from '../features/trust/display.js';
import type { Errand, Purpose } from '../players/companions/actor.js';
import type { Assessment, Mitigation } from '../players/companions/threat.js';
import { allOf, count } from './format.js';
import { textFor } from './messages.js';

const t = textFor();

const WANTED = {
  words: 'words from the Spirit Box',
  thermal: 'a thermal fix',
  photo: 'a photograph',
  name: 'enough words to be sure',
  sending: 'the sending',
};

function mitigation(step: Mitigation): string {
  switch (step.kind) {
    case 'hide':
      return `hide in the ${step.room}`;
    case 'van':
      return `wait in the ${step.room}`;
    case 'avoid':
      return `keep out of the ${step.room}`;
    case 'salt':
      return 'hold on to the salt';
    case 'incense':
      return 'burn the incense';
    case 'keep-quiet':
      return 'make no noise';
  }
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Plain text, for the Crew screen and for a model alike. */
export const BRIEFING = {
  round: (round: number, msLeft: number, wanted: keyof typeof WANTED): string =>
    `Round ${round}, ${Math.ceil(msLeft / MINUTE)} min left. Next: ${WANTED[wanted]}.`,
  failures({ silences, emptyPhotos, lost }: { silences: number; emptyPhotos: number; lost: string[] }): string {
    const failures = [
      silences > 0 && count(silences, 'unanswered question'),
      emptyPhotos > 0 && count(emptyPhotos, 'wasted photo'),
      lost.length > 0 && `${allOf(lost)} taken`,
    ].filter((failure) => failure !== false);
    return `Failures: ${failures.join(', ') || 'none yet'}.`;
  },
  resources: (film: number, kit: string[]): string =>
    `Resources: ${[`film for ${film}`, ...kit.map((item) => t.nameOf('item', item).toLowerCase())].join(', ')}.`,
  dynamics: (cohesion: number | undefined, rooms: number): string =>
    cohesion === undefined
      ? 'Team: there is only me.'
      : `Team: ${cohesionInWords(t, cohesion)}, ${rooms === 1 ? 'all in one room' : `spread over ${rooms} rooms`}.`,
  stress: (worst: { callSign: string; stress: number } | undefined, rattled: boolean): string =>
    worst?.stress
      ? `Stress: ${worst.callSign} is ${rattled ? 'rattled' : 'feeling it most'}, at ${worst.stress} of 100.`
      : 'Stress: everyone is steady.',
  relationships: (trusts: { callSign: string; trust: number }[], quarrel?: string[]): string =>
    `My trust: ${trusts.map(({ callSign, trust }) => `${callSign} ${trust.toFixed(2)}`).join(', ') || 'nobody is left'}.${quarrel ? ` ${allOf(quarrel)} are at odds.` : ''}`,
  threat: ({ severity, probability, mitigations }: Assessment): string =>
    `Threat: ${severity}, ${percent(probability)} that it finds me. Plan: ${mitigations.slice(0, 2).map(mitigation).join(', ')}.`,
  memory: (text: string): string => `I remember: ${text}`,
  odds: (odds: number): string => `My odds of getting out: ${percent(odds)}.`,
  situation: (site: string, room: string, sending: boolean): string =>
    `${site}, during the ${sending ? 'sending' : 'investigation'}: I am in the ${room}, and need a hiding place.`,
};

const SHARED_MANNER = 'You speak British English, in short sentences, and often say nothing at all.';

export const PERSONAS: Record<Companion, string> = {
  strategist: `You are the Strategist: dry, exact and a little vain. You want the next best measurement, and you count lives as numbers, your own included. ${SHARED_MANNER}`,
  mediator: `You are the Mediator: warm, observant and quietly frightened. You keep the crew together, and would sooner stay behind than leave a friend. ${SHARED_MANNER}`,
  survivor: `You are the Survivor: curt, watchful and the last of an earlier crew. You mean to live, and you trust your memories over anyone's plan. ${SHARED_MANNER}`,
};

const PURPOSES: Record<Purpose, string> = {
  measure: 'Gather evidence',
  accompany: 'Keep a crewmate company',
  interview: 'Talk to the witness',
  share: 'Hand over supplies',
  scavenge: 'Search for supplies',
  scout: 'Scout new rooms',
  shelter: 'Wait by a hiding place',
  withdraw: 'Get well away from the ghost',
  'ready-door': 'Ready the main door',
  'ready-vent': 'Ready the vent shaft',
  send: 'Carry out the sending',
  wait: 'Wait and listen',
};

function step(action: Action | undefined, { doors }: RoomView): string {
  const door = doors.find(({ id }) => id === move.read(action)?.room);
  return door ? `, by way of the ${door.name}` : ', here';
}

/** All that a model is told. It is built from call signs and the pack's own text, never from the radio or last words. */
export const DILEMMA = {
  errand: ({ purpose, action }: Errand, room: RoomView): string => PURPOSES[purpose] + step(action, room),
  plan: (names: string[], { exit, chance, moralDifficulty }: Scenario): string =>
    `Vote for ${t.plain(`exit-${exit}.plan`, { names: allOf(names) })}: ${t.plain('escape-odds', { chance, moral: moralDifficulty.toFixed(1) })}`,
  scene({ callSign, room, emf, mood, board: { site, crew, journal, phase } }: PlayerView): string[] {
    const evidence = [
      ...(journal.words ?? []).map(({ word }) => `the word ${word}`),
      journal.form && `a ${t(`camera-${journal.form}`)} on film`,
      journal.temperature && `thermal ${t(`thermal-${journal.temperature.finding}`)}`,
    ].filter(Boolean);
    const willing = (seat: number): boolean => phase.status === 'escape' && phase.volunteers.includes(seat);
    const whereabouts = crew.map(
      (member) =>
        `${member.callSign} ${member.taken ? 'is taken' : willing(member.seat) ? 'has offered to stay' : `is in the ${member.room}`}`,
    );
    return [
      `You are ${callSign}, in the ${room.name} at ${site.name}. EMF ${emf?.level} of 5. The crew feels ${mood}.`,
      `${whereabouts.join('. ')}.`,
      phase.status === 'escape'
        ? 'The ghost has gone and one exit is free. Whoever does not leave by it stays for good.'
        : `Evidence: ${evidence.join(', ') || 'none yet'}.`,
    ];
  },
};
