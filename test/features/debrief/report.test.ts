import { describe, expect, it } from 'vitest';
import { ENDINGS } from '../../../src/engine/hunt.js';
import { writeReport } from '../../../src/features/debrief/report.js';
import { goals } from '../../../src/features/debrief/rules.js';
import { game as rules } from '../../../src/features/index.js';
import { ether } from '../../../src/features/tools/spirit-box/signal.js';
import { textFor } from '../../../src/text/messages.js';
import { caselessPack, evidenceIn, rowHouse, stagedHunt } from '../../support/hunt.js';
import { panelOf, textOf } from '../panel.js';

const ENDING_NAMES = {
  'drove-away': 'Drove away',
  betrayed: 'Betrayed',
  deserted: 'Deserted',
  solved: 'Solved',
  wrong: 'Wrong name',
  'everyone-taken': 'Everyone taken',
  stopped: 'Stopped',
  'out-of-time': 'Out of time',
  stagnant: 'Stagnant',
  error: 'Internal error',
};

const staged = (setup = {}) => stagedHunt({ pack: caselessPack, ...setup });

function reportOf(game, evidence = evidenceIn(game.events)) {
  game.apply(rules.halt(game.hunt, 'stopped', game.pack));
  const { board } = game;
  const account = { board, hooks: rules.hooksFor(board), t: textFor() };
  return writeReport(account, 'h1', board.phase.ending, board.phase.debrief, evidence);
}

const section = (report, title) => report.split(`### ${title}\n`)[1].split('\n###')[0].split('\n');

function fullyInvestigated() {
  const game = staged().edit((hunt) => {
    goals(hunt).objective = 'unheard';
    ether(hunt).words = [
      { question: 'why', word: 'Hungry', count: 1 },
      { question: 'why', word: 'Wait', count: 2 },
    ];
  });
  game.drawOut().place(0, 'kitchen').act(0, { kind: 'thermal' });
  return game.luckily(
    (tried) => tried.act(0, { kind: 'photo' }),
    (tried) => tried.board.journal.form !== undefined,
  );
}

describe('the report', () => {
  it('gives the site, difficulty, ending, ghost, name and crew by call sign', () => {
    const report = reportOf(staged({ players: 2, difficulty: 'nightmare' }).take(1).send('echo'));
    for (const part of [
      'Report: Row House',
      'Nightmare',
      'hunt h1',
      'Wrong name',
      'Onyx (Aggressive, Silhouette, Deep cold)',
      '**Its room:** Kitchen',
      '**The crew named:** Echo',
      'Lantern (Detective), Moth (Smuggler, taken)',
    ]) {
      expect(report).toContain(part);
    }
  });

  it('can be written for every ending, with no gaps', () => {
    for (const ending of ENDINGS) {
      const game = staged();
      game.hunt = { ...game.hunt, phase: { status: 'ended', ending, at: 65_000 } };
      const report = reportOf(game);
      expect(report).toContain(`**${ENDING_NAMES[ending]}.**`);
      expect(report).toContain('1:05');
      expect(report).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  it('lists the evidence in order, a line for each spell in a room, with repeats counted', () => {
    const silence = { tool: 'spirit-box', details: { question: 'why' } };
    const evidence = [
      { at: 5000, room: 'Study', ...silence },
      { at: 8000, room: 'Study', ...silence },
      { at: 11_000, room: 'Study', ...silence, finding: 'Mine' },
      { at: 70_000, room: 'Kitchen', tool: 'camera', details: {} },
      { at: 72_000, room: 'Kitchen', tool: 'camera', finding: 'silhouette', details: {} },
      { at: 90_000, room: 'Study', tool: 'thermal', finding: 'deep-cold', details: { celsius: -2 } },
    ];
    expect(section(reportOf(staged(), evidence), 'Evidence')).toEqual([
      '- 0:05 Study: silence ×2, “Mine”',
      '- 1:10 Kitchen: empty photo, photo of a **Silhouette**',
      '- 1:30 Study: **Deep cold** at −2.0 °C',
    ]);
  });

  it('stays short when a crew works from two rooms by turns', () => {
    const evidence = Array.from({ length: 90 }, (_, index) => ({
      at: index * 3000,
      seat: index % 2,
      room: index % 2 ? 'Study' : 'Kitchen',
      tool: 'spirit-box',
      details: { question: 'why' },
      finding: index % 3 ? undefined : 'Mine',
    }));
    expect(section(reportOf(staged({ players: 2 }), evidence), 'Evidence').length).toBeLessThanOrEqual(20);
  });

  it('says what the crew missed, and what it marked wrongly', () => {
    const game = staged();
    game.act(0, { kind: 'mark', marks: { personality: 'shy', camera: 'silhouette' } });
    const missed = section(reportOf(game), 'Missed').join('\n');
    for (const part of ['it was Aggressive', 'shown a Silhouette', 'read Deep cold', 'said Shy', 'The objective']) {
      expect(missed).toContain(part);
    }
    expect(missed).not.toContain('said Silhouette');
    expect(section(reportOf(fullyInvestigated().send()), 'Missed')).toEqual(['Nothing.']);
  });

  it('does not fault the Aggressive mark on a Trickster, which that mark lists', () => {
    const game = staged({ ghost: 'trickster' });
    game.act(0, { kind: 'mark', marks: { personality: 'aggressive' } });
    expect(reportOf(game)).not.toContain('The Journal said');
  });

  it('keeps a pack’s text as text', () => {
    const name = '@everyone **x** <@1>';
    const site = { ...rowHouse, name, rooms: rowHouse.rooms.map((room) => ({ ...room, name })) };
    const pack = { ...caselessPack, sites: [site], ghosts: caselessPack.ghosts.map((ghost) => ({ ...ghost, name })) };
    const report = reportOf(staged({ pack }).send(), [
      { at: 0, room: name, tool: 'spirit-box', finding: name, details: {} },
    ]);
    expect(report).not.toMatch(/@everyone|\*\*x|<@1>/);
    expect(report.match(/everyone/g)).toHaveLength(6);
  });
});

describe('what gave the ghost away', () => {
  const giveaways = (game) =>
    textOf(panelOf(game))
      .split('\n')
      .find((line) => line.includes('What gave it away'));

  it('is its own words, the photo and the reading, and never a common word', () => {
    const text = giveaways(fullyInvestigated().send());
    expect(text).toMatch(/“Hungry”.*Silhouette.*°C/);
    expect(text).not.toContain('Wait');
  });

  it('is left out for a lucky guess', () => {
    expect(giveaways(staged().send())).toBeUndefined();
  });
});
