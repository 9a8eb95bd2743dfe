import { describe, expect, it } from 'vitest';
import { commandLine, readCommand } from '../../src/practice/page/typed-command.js';

const choices = [
  { name: 'Novice', value: 'novice' },
  { name: 'Last 7 days', value: 'week' },
];
const room = {
  members: [{ id: '6', name: 'kit' }],
  roles: [],
  channels: [{ id: '3', name: 'general', type: 0 }],
  commands: [
    {
      name: 'hunt start',
      options: [
        { name: 'level', type: 3, choices },
        { name: 'site', type: 3, autocomplete: true },
        { name: 'companions', type: 3, autocomplete: true },
        { name: 'rounds', type: 4 },
        { name: 'open', type: 5 },
        { name: 'with', type: 6 },
        { name: 'in', type: 7 },
        { name: 'note', type: 3 },
        { name: 'pack', type: 11 },
      ],
    },
    { name: 'hunt stop', options: [] },
    { name: 'guide', options: [{ name: 'topic', type: 3, choices }] },
  ],
};
const read = (text: string) => readCommand(room, commandLine(text));

describe('a command typed at the practice table', () => {
  it.each([
    '/hunt start companions:2',
    '/hunt start companions: 2',
    '/Hunt Start Companions : 2 ',
    ' / hunt\u00a0 start\tcompanions：2\u200b\n',
    '`/hunt start companions:2`',
    '/hunt start companions:“2”',
  ])('reads %j', (text) => {
    expect(read(text)).toEqual({ command: 'hunt start', values: { companions: '2' } });
  });

  it.each([
    ['/hunt start site:Harrow House level:LAST 7 DAYS', { site: 'Harrow House', level: 'week' }],
    ['/hunt start level:Week rounds:3 open:TRUE', { level: 'week', rounds: 3, open: true }],
    ['/hunt start with:@Kit in:general', { with: '6', in: '3' }],
    [
      '/hunt start note:Rule one: see https://x.test at 9:30 rounds:1',
      { note: 'Rule one: see https://x.test at 9:30', rounds: 1 },
    ],
    ['/guide novice', { topic: 'novice' }],
  ])('reads the options of %j', (text, values) => {
    expect(read(text).values).toEqual(values);
  });

  it.each([
    ['/admin hunts', '/admin hunts is not a command that you can use here. Try: /hunt start, /hunt stop, /guide.'],
    ['/hunt begin companions:2', '/hunt begin is not a command that you can use here. Try: /hunt start, /hunt stop.'],
    ['/hunt start companions:2 levle:novice', 'has no option "levle". It takes: level: site:'],
    ['/hunt start 2', '"2" names no option of /hunt start'],
    ['/hunt stop now', 'It takes none'],
    ['/hunt start companions: site:x', 'Nothing follows "companions:"'],
    ['/hunt start rounds:1 Rounds:2', 'rounds is given twice'],
    ['/hunt start pack:mine.yaml', 'pack takes a file'],
  ])('refuses %j', (text, reason) => {
    expect(() => read(text)).toThrow(reason);
  });

  it('leaves other text as a message', () => {
    expect(commandLine('try /hunt start')).toBeUndefined();
  });
});
