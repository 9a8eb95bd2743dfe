import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseFile } from '../../src/packs/source.js';
import { EXAMPLE, edited, errorsOf, load, tryPack } from './samples.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const withBlurb = (blurb) => EXAMPLE.replace(/blurb: .*/, () => `blurb: ${blurb}`);

describe('a pack saved or typed untidily', () => {
  const { hash } = load(EXAMPLE);

  it.each([
    ['a BOM', Buffer.from(`\ufeff${EXAMPLE}`)],
    ['CRLF', EXAMPLE.replaceAll('\n', '\r\n')],
    ['CR', EXAMPLE.replaceAll('\n', '\r')],
    ['UTF-16LE', utf16(`\ufeff${EXAMPLE}`)],
    ['UTF-16BE', utf16(`\ufeff${EXAMPLE}`).swap16()],
    ['an old code page in a comment', Buffer.concat([Buffer.from('# Café\n', 'latin1'), Buffer.from(EXAMPLE)])],
    ['spaces at line ends', EXAMPLE.replaceAll('\n', ' \t\n')],
    ['spaces round colons', EXAMPLE.replace(/^([ -]*\w+): /gm, '$1 :   ')],
    ['spaces inside quotes', edited('thermal: normal', 'thermal: " normal "').text],
    ['no-break spaces', EXAMPLE.replaceAll(' ', '\u00a0')],
    ['keys in capitals', EXAMPLE.replace(/^[ -]*\w+:/gm, (key) => key.toUpperCase())],
    ['keys in words', EXAMPLE.replace('answerRate', 'Answer rate').replace('commonRate', 'common_rate')],
    [
      'tags and ids in capitals',
      EXAMPLE.replace(/ (id|kind|situation|camera|exits|teaches|colour): .*/g, (tag) => tag.toUpperCase()),
    ],
    ['a placeholder in capitals', edited('{favourite}', '{ Favourite }').text],
    ['full-width letters', edited('id: commuter', 'id: ｃｏｍｍｕｔｅｒ').text],
    ['units', EXAMPLE.replace(/Rate: \d+/g, '$&%').replace(/width: \d+/g, '$& m')],
    ['numbers in quotes', EXAMPLE.replace(/: (\d+)$/gm, ': "$1"')],
    ['Yes for true', EXAMPLE.replaceAll(': true', ': Yes')],
    ['a lone entry for a list', edited('exits: [hall]', 'exits: hall').text],
    ['blank keys', edited('    tell: restless', '    tell: restless\n    alsoListedAs:').text],
    ['a code fence', `\`\`\`yaml\n${EXAMPLE}\`\`\`\n`],
    ['several documents', edited('\nlines:', '\n---\nlines:').text],
    [
      'an alias',
      EXAMPLE.replace('character: mr-tibbs', 'character: &guard MR-TIBBS').replaceAll(
        ': mr-tibbs\n    teaches',
        ': *guard\n    teaches',
      ),
    ],
    ['a merge key', edited('    camera: face', '    <<: {camera: face, thermal: deep-cold}').text],
  ])('loads like a clean one with %s', (_, written) => {
    expect(written).not.toBe(EXAMPLE);
    expect(load(written).hash).toBe(hash);
  });

  it.each(['Deep cold', 'deep_cold', 'DeepCold', 'deep–cold'])('takes %s as a tag', (tag) => {
    expect(load(edited('thermal: normal', `thermal: ${tag}`).text).pack.ghosts.at(-1).thermal).toBe('deep-cold');
  });

  it('keeps No, Yes, Null and 101 as text', () => {
    const words = ['No', 'Yes', 'Null', 'True', 'Off', '007', '1e3', '0x10', '12:30'];
    expect(load(`words: {liars: [${words.join(', ')}]}`).pack.words.liars).toEqual(words);
    expect(load(EXAMPLE.replaceAll("'101'", '101')).pack.sites.at(-1).rooms[6]).toMatchObject({
      id: '101',
      name: '101',
    });
  });

  it('compiles text to one line with no control or bidi characters', () => {
    const blurbOf = (written) => load(withBlurb(written)).pack.ghosts.at(-1).blurb;
    expect(blurbOf('"a\\r\\nb\\t\\u2028c\\u202e\\u2066\\u200f\\e\\0d\\x85e\\ud800"')).toBe('a b cd e');
    expect(blurbOf('|\n      two\n      lines')).toBe('two lines');
    expect(blurbOf('Cafe\u0301 👨‍🎨 静')).toBe('Café 👨‍🎨 静');
  });

  it('keeps a replacement character that was stored, or saved as UTF-8', () => {
    for (const written of [withBlurb('Caf\ufffd'), Buffer.from(withBlurb('Caf\ufffd'))]) {
      expect(load(written).pack.ghosts.at(-1).blurb).toBe('Caf\ufffd');
    }
  });

  it('follows a long chain of merges across documents, where a key in any case overrides', () => {
    const first = 'lines: [&l0 {id: chain_e_000, situation: lair, text: First.}]';
    const links = Array.from({ length: 30 }, (_, n) => `- &l${n + 1} {ID: chain_e_${101 + n}, <<: *l${n}}`);
    const { lines } = load([first, '---', 'lines:', ...links].join('\n')).pack;
    expect(lines.at(-1)).toMatchObject({ id: 'chain_e_130', situation: 'lair', text: 'First.' });
  });

  it('warns when a # cuts text short', () => {
    const { text, line } = edited('name: Commuter', 'name: Passenger #9');
    expect(tryPack(text).warnings).toMatchObject([{ line, cause: expect.stringContaining('starts a comment') }]);
  });
});

describe('a real mistake', () => {
  it.each([
    ['thermal: normal', 'thermal: cold sopt', 'must be one of normal, cold-spot, deep-cold', 'cold-spot'],
    ['tell: restless', 'tell: walls', '"tell" is "walls"', 'through-walls'],
    ['dark: true', 'drak: true', '"drak" is not a key here', 'dark'],
    ['addWords:', 'adWords:', '"adWords" is not a key here', 'addWords'],
    ['id: commuter', 'id: The Commuter.', 'letters a to z and digits', 'the-commuter'],
    ['id: commuter', 'id: constructor', 'reserved'],
    ['id: tibbs_d_002', 'id: tibbs_d_2', 'three digits', 'tibbs_d_002'],
    ['id: tibbs_d_002', 'id: tibbs_d_001', 'defined twice in this pack, first at pack.yaml:'],
    ['answerRate: 50', 'answerRate: often', 'must be a number'],
    ['answerRate: 50', 'answerRate: 0.5', 'must be a whole number'],
    ['format: 1', 'format: 2', 'must be 1'],
    ['name: Commuter', 'name:', '"name" is missing'],
    ['name: Commuter', 'name: "\\u200b"', '"name" is empty'],
    ['name: Commuter', `name: ${'x'.repeat(21)}`, '21 characters long, but takes at most 20'],
    ['name: Commuter', `name: ${'👻'.repeat(11)}`, '22 characters long, but takes at most 20'],
    ["colour: '#7fb77e'", 'colour: #7fb77e', 'Put it in quotes'],
    ['camera: face', 'Personality: shy', 'was given already, on line'],
    ['name: Commuter', 'name: Notice: late', 'put quotes round text that has a colon'],
    ['name: Commuter', 'name: *late*', 'text that starts with *'],
    ['name: Commuter', 'name: !Late again', 'quotes round text'],
    [
      'text: It would be quicker to walk. It would have been quicker to evolve.',
      'text: {witness}',
      'starts with a brace',
    ],
    ['    camera: face', '\tcamera: face', 'indented with a tab'],
  ])('is placed and explained: %s → %s', (from, to, cause, nearest) => {
    const { text, line } = edited(from, to);
    const { errors } = tryPack(text.replaceAll('\n', '\r\n'));
    expect(errors).toEqual([
      { severity: 'error', file: 'pack.yaml', line, cause: expect.stringContaining(cause), nearest },
    ]);
  });

  it.each([
    [
      'an old code page',
      Buffer.from('format: 1\nname: Café', 'latin1'),
      'pack.yaml:2: error: This line has a character that is not UTF-8',
    ],
    [
      'an old code page far into a text, after a comment in it too',
      Buffer.from('# Café\nname: >\n  The\n  Café', 'latin1'),
      'pack.yaml:4: error: This line has a character that is not UTF-8',
    ],
    ['UTF-16 with no BOM', utf16(EXAMPLE), 'Save the pack as YAML, in UTF-8'],
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'not a text file'],
    ['a list', '- a\n- b', 'The file is a list'],
    ['a stray bracket', ']', 'pack.yaml:1: error: This is not valid YAML'],
    ['nothing', '# to come', 'There is no pack here'],
    ['a prototype', '__proto__: {name: x}', '"__proto__" is not a key here'],
  ])('refuses %s', (_, written, cause) => {
    expect(errorsOf(written)).toEqual([expect.stringContaining(cause)]);
  });

  it('never throws, whatever is spliced into a pack', () => {
    const piece = fc.constantFrom(
      ...'[]{}:,-?&*!|>#%@"\'\n\t ',
      '<<: ',
      '&a ',
      '*a',
      '---\n',
      '!!binary ',
      '!!set ',
      '!!omap ',
    );
    const splice = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(30), fc.array(piece, { maxLength: 5 }));
    fc.assert(
      fc.property(splice, ([at, cut, pieces]) => {
        const { files, problems } = parseFile('f', EXAMPLE.slice(0, at) + pieces.join('') + EXAMPLE.slice(at + cut));
        expect(files.length + problems.length).toBeGreaterThan(0);
        for (const { line } of problems) expect(line).toBeGreaterThan(0);
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('a pack past its limits', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

  it.each([
    ['size', '# padding\n'.repeat(30_000), 'the limit is 256 KB'],
    ['depth in brackets', '['.repeat(200_000), 'over 16 levels deep'],
    ['depth in dashes', '- '.repeat(100_000), 'over 16 levels deep'],
    ['aliases', `a: &a x\nb: [${'*a,'.repeat(101)}]`, 'over 100 aliases'],
    ['aliases that multiply', `k0: &a0 x\n${doubling}`, 'over 30000 values'],
    ['an alias inside its own anchor', 'ghosts: &a [*a]', 'No anchor above'],
    ['documents', '---\nname: a\n'.repeat(21), 'over 20 YAML documents'],
    ['unbroken text', `name: a${'\u0301\u0316'.repeat(50_000)}`, 'over 2000 characters'],
  ])('is refused for %s', (_, written, cause) => {
    expect(errorsOf(written)).toEqual([expect.stringContaining(cause)]);
  });
});
