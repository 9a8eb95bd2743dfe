import { describe, expect, it } from 'vitest';
import { asPerson, TRUE_NAME_BREATH } from '../../../src/features/asking/person.js';
import { inquiry } from '../../../src/features/case/inquiry.js';
import { rite } from '../../../src/features/sending/rules.js';
import { keepsakeOf } from '../../../src/features/things/state.js';
import { readings } from '../../../src/features/tools/thermal/rules.js';
import { lookSchema } from '../../../src/packs/look-schema.js';
import { builtInPack, openLobby, rowHousePack, times } from '../../support/hunt.js';
import { Thumb } from '../../support/thumb.js';
import { hear, inConversation } from './staging.js';

const { cases, ghosts } = builtInPack;
const hilda = cases.find(({ id }) => id === 'a-dry-year');
const { trueName, keepsakes, look, answers, ...asOlderPacksWrite } = hilda;
const older = { ...rowHousePack, cases: [asOlderPacksWrite] };
const solved = (game) => game.edit((hunt) => Object.assign(inquiry(hunt), { solved: true }));

describe('the person in the case', () => {
  it('has a true name, look, keepsakes and answers in every built-in case', () => {
    expect(
      cases.filter((one) => !(one.trueName && one.look && one.keepsakes && one.answers?.secret)).map(({ id }) => id),
    ).toEqual([]);
  });

  it('owns the keepsake, which is most often from their own story', () => {
    const drawn = (pack) =>
      times(100, (seed) => keepsakeOf(openLobby({ seed: `${seed}`, case: hilda.id, pack }).stage));
    const own = drawn(rowHousePack).filter((keepsake) => keepsakes.includes(keepsake));
    expect([own.length > 60 && own.length < 90, new Set(own).size]).toEqual([true, keepsakes.length]);
    expect(new Set(drawn(older))).toEqual(new Set(older.sites[0].keepsakes));
    const game = inConversation().bringKeepsake();
    const name = new RegExp(keepsakeOf(game.stage).name, 'i');
    expect(new Thumb(game).press('More…', /Bag/, name).text).toContain('It belonged to Hilda Garth.');
  });

  it('is not contradicted by a photograph, which keeps only what death has added', () => {
    const game = inConversation({ case: 'man-with-hat', ghost: 'banshee' });
    game.edit((hunt) => Object.assign(readings(hunt), { fix: { celsius: -2, finding: game.stage.ghost.thermal } }));
    game.luckily(
      (fork) => fork.act(0, { kind: 'photo' }),
      (fork) => fork.board.journal.form !== undefined,
    );
    expect(game.view().notice.look).toEqual(['wailing', 'clutching', 'coat', 'bowler']);
    expect(asPerson(['child', 'rags', 'bonnet', 'staring'])).toEqual(['rags', 'staring']);
    expect(asPerson(['towering', 'keys'], ['child'])).toEqual(['keys', 'child']);
    for (const ghost of ghosts)
      for (const one of cases) expect(lookSchema.safeParse(asPerson(ghost.look, one.look)).success).toBe(true);
  });

  it('gives their true name only once the case is solved', () => {
    const game = inConversation({ settings: { agitation: 0 } });
    expect(hear(game, 'name').word).toBe('Garth');
    expect(JSON.stringify(game.view())).not.toContain('Hildy');
    expect(hear(solved(game), 'name').word).toBe('Hildy');
    expect(new Thumb(game).press('More…', 'Notes').text).toContain('Its true name is **Hildy**');
    expect(hear(solved(inConversation({ pack: older })), 'name').word).toBe('Hilda');
  });

  it('is sent sooner by a crew that knows their true name', () => {
    const [usual, shortened] = [inConversation(), solved(inConversation())].map((game) => {
      game.name().bringKeepsake().act(0, { kind: 'say-name' });
      game.passUntil(() => game.threat === 'stalk');
      game.act(0, { kind: 'say-name' });
      return rite(game.hunt).readyAt - game.hunt.now;
    });
    expect(shortened).toBe(Math.round(usual * TRUE_NAME_BREATH));
  });
});
