import { describe, expect, it } from 'vitest';
import { checkTwist } from '../../../src/cli/twist-option.js';
import { PHONE_HEIGHT, panelHeight } from '../../../src/discord/panel/height.js';
import { Dice } from '../../../src/engine/dice.js';
import { RANKS } from '../../../src/features/career/ranks.js';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { twistsOpen } from '../../../src/features/contracts/offers.js';
import { goals } from '../../../src/features/debrief/rules.js';
import { game as rules } from '../../../src/features/index.js';
import { builtInPack, times } from '../../support/hunt.js';
import { ACTION_KINDS, actionsOfKind } from '../../support/play.js';
import { Thumb } from '../../support/thumb.js';
import { contractLobby, take, twistsOffered } from './lobby.js';

const stored = (value) => JSON.parse(JSON.stringify(value));

describe('contracts', () => {
  it('are three, each with its own site and twist, and Begin needs none', () => {
    const game = contractLobby();
    const { contracts } = game.board;
    expect(['site', 'twist'].map((part) => new Set(contracts.map((one) => one[part])).size)).toEqual([3, 3]);
    expect(contracts.every(({ multiplier }) => multiplier > 1)).toBe(true);
    new Thumb(game).press('Begin');
    expect([game.board.phase.status, game.board.twist, game.board.contracts]).toEqual([
      'investigation',
      undefined,
      undefined,
    ]);
    expect(JSON.stringify(game.hunt)).not.toContain('offers');
  });

  it('are taken and given up by the host alone, in the lobby alone', () => {
    const game = contractLobby({ players: 2 });
    const [before, [, { site, twist }]] = [stored(game.hunt), game.board.contracts];
    const thumb = new Thumb(game).press('Contracts');
    thumb.press(thumb.labels[1]);
    expect([game.board.site.name, game.board.twist.id, thumb.labels.join()]).toEqual([
      site,
      twist,
      expect.stringContaining('Contract: '),
    ]);
    expect(new Thumb(game, 1).press(/^Contract: /).labels).toEqual(['Back']);
    expect(game.refusal(1, { kind: 'take-contract' })).toBe('host-only');
    expect(game.refusal(0, { kind: 'take-contract', twist: 'nemesis' })).toBe('contract-gone');
    const begun = game.fork();
    begun.act(0, { kind: 'begin' });
    expect(begun.refusal(0, { kind: 'take-contract' })).toBe('already-begun');
    thumb.press(/^Contract: /, 'No contract');
    expect({ ...stored(game.hunt), now: 0, phase: 0 }).toEqual({ ...before, phase: 0 });
  });

  it('never change the suspects, the veil, the ghost, the case or the objective, and deal nothing new a second time', () => {
    const truthOf = ({ hunt, board }) => [hunt.suspects, board.veil, hunt.ghost.kind, inquiry(hunt).truth, goals(hunt)];
    for (const seed of times(8, String)) {
      const game = contractLobby({ seed, offerSeed: seed });
      const [truth, twists] = [truthOf(game), twistsOffered(game)];
      const hunts = [...twists, ...twists].map((twist) => {
        expect([truthOf(take(game, twist)), twistsOffered(game)]).toEqual([truth, twists]);
        return stored(game.hunt);
      });
      expect(hunts.slice(3)).toEqual(hunts.slice(0, 3));
    }
  });

  it('look the same whichever suspect the ghost is', () => {
    const viewsWith = (ghost) => {
      const game = contractLobby({ ghost });
      return [undefined, ...twistsOffered(game)].map((twist) => stored(take(game, twist).view()));
    };
    const [first, ...others] = contractLobby().hunt.suspects.map(viewsWith);
    for (const views of others) expect(views).toEqual(first);
  });

  it('keep whatever the crew had chosen in the lobby, through a restart too', () => {
    const dice = Dice.seeded('lobby');
    const kinds = ACTION_KINDS.filter((kind) => !['begin', 'stop', 'take-contract', 'leave'].includes(kind));
    const pressed = new Set();
    for (const seed of times(3, String)) {
      const game = contractLobby({ seed, players: 3 });
      for (const kind of dice.shuffled(kinds)) {
        const action = dice
          .shuffled(actionsOfKind(game.view(), kind))
          .slice(0, 4)
          .find((one) => !game.refusal(0, one));
        if (action && pressed.add(kind)) game.act(0, action);
      }
      const before = stored(game.hunt);
      game.hunt = rules.parse(stored(take(game, twistsOffered(game)[0]).hunt), builtInPack);
      expect(stored(take(game).hunt)).toEqual(before);
    }
    expect([...pressed]).toEqual(
      expect.arrayContaining(['choose-role', 'choose-companions', 'pack-kit', 'take-desk', 'remove']),
    );
  });

  it('are all at a site that the host asked for', () => {
    const game = contractLobby({ site: 'gannet-quay' });
    expect(game.board.contracts.map(({ site }) => site)).toEqual(times(3, () => 'Gannet Quay'));
    expect(take(take(game, twistsOffered(game)[0])).hunt.site).toBe('gannet-quay');
  });

  it('are not offered on Novice, in a first veiled hunt, a daily hunt or another mode', () => {
    const setups = [
      { difficulty: 'novice' },
      { experience: 0 },
      { settings: { daily: '2026-10-31' } },
      { mode: 'lockdown' },
    ];
    for (const setup of setups) expect(new Thumb(contractLobby(setup)).labels).not.toContain('Contracts');
    expect(new Thumb(contractLobby({ experience: 1 })).labels).toContain('Contracts');
  });

  it('have more twists with each of the first ranks, and three from the start', () => {
    expect(RANKS.map(({ from }) => twistsOpen(rules, from).length).slice(0, 8)).toEqual([3, 4, 5, 6, 7, 8, 9, 9]);
    const offered = times(10, (index) => twistsOffered(contractLobby({ points: 0, offerSeed: String(index) })));
    expect([...new Set(offered.flat())].sort()).toEqual(['blackout', 'flood', 'storm']);
  });

  it('fit a phone, in the lobby and on their own screen', () => {
    for (const offerSeed of times(8, String)) {
      const game = contractLobby({ offerSeed, players: 2, experience: 9 });
      const thumb = new Thumb(take(game, twistsOffered(game)[0]));
      thumb.seats[0].record = { hunts: 9, veiledHunts: 9, collected: [], points: 0 };
      for (const { layout, text } of [thumb.fork(), thumb.press(/^Contract: /)])
        expect(panelHeight(layout.parts), text).toBeLessThanOrEqual(PHONE_HEIGHT);
    }
  });

  it('are refused on the command line where a lobby would have none', () => {
    const chosen = { twist: 'storm', difficulty: 'standard', mode: 'hunt' } as const;
    expect(() => checkTwist(chosen)).not.toThrow();
    expect(() => checkTwist({ ...chosen, difficulty: 'novice' })).toThrow('--difficulty novice');
    expect(() => checkTwist({ ...chosen, mode: 'lockdown' })).toThrow('--mode lockdown');
  });
});
