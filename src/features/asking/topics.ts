import { oncePer, type Pack, preferring, type Site } from '../../engine/index.js';
import type { Case } from '../case/content.js';
import { type AskTopic, WITNESS } from './content.js';
import { SMALL_WORDS } from './english.js';
import { plainWords } from './reading.js';

/** The topics that are made from a case have ids that no pack's can have. */
export const CASE_WITNESS = 'case.witness';
export const objectTopic = (artifact: string): string => `case.object.${artifact}`;
/** The pack's topic whose answers serve for an artifact with none. */
export const OBJECT = 'object';

const TITLES = new Set(['the', 'a', 'an', 'mr', 'mrs', 'miss', 'ms', 'dr', 'sir', 'old', 'young', 'little']);

/** The words of a name or a title as they are written, less any such as The or Mrs. */
export function namesIn(name: string): string[] {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu) ?? [];
  return preferring(words, (word) => !TITLES.has(word.toLowerCase())).map((word) =>
    word.replace(/^./u, (first) => first.toUpperCase()),
  );
}

function wordsOf(name: string): string[] {
  const words = plainWords(name.replace(/['’]s\b/g, ''));
  return words.filter((word) => word.length > 2 && !SMALL_WORDS.has(word) && !TITLES.has(word));
}

/** The last word of a name, or the last before "of": what "reel of tape" or "toffee tin" is. */
const nounsOf = (name: string): string[] => name.split(/,| of /).flatMap((part) => wordsOf(part).slice(-1));

const ASKING_OF = 'who/what/where/about/know/like/love/hate/trust/remember';

function keywordsFor(names: string[]): string[] {
  return names.length > 0 ? [names.join('/'), `${ASKING_OF} + ${names.join('/')}`] : [];
}

function topicsOfCase(general: AskTopic[], written: Case): AskTopic[] {
  const like = (id: string, own: Partial<AskTopic>): AskTopic[] =>
    general.flatMap((topic) => (topic.id === id ? { ...topic, ...own } : []));
  const { name } = written.witness;
  const witness = { id: CASE_WITNESS, title: name, examples: [], keywords: keywordsFor(wordsOf(name)) };
  const objects = written.artifacts.flatMap((artifact) => {
    const nouns = nounsOf(artifact.name).join('/');
    const whole = wordsOf(artifact.name).join(' + ');
    const keywords = nouns ? [nouns, whole, `what/why/who/about/in/your/this/that + ${nouns}`] : [];
    return like(OBJECT, { id: objectTopic(artifact.id), title: artifact.name, examples: [], keywords });
  });
  return [...like(WITNESS, witness), ...objects];
}

/** The pack's topics, with this site's and this case's names among their keywords, and the case's own. */
function topicsWith({ topics = [] }: Pick<Pack, 'topics'>, site: Site, written: Case | undefined): AskTopic[] {
  const keepsakes = [...site.keepsakes, ...(written?.keepsakes ?? [])].flatMap(({ name }) => nounsOf(name));
  const subject = wordsOf(written?.subject.name ?? '').join('/');
  const named = (topic: AskTopic): string[] => {
    if (topic.fact === 'keepsake' && keepsakes.length > 0) return [`where/find/is + ${keepsakes.join('/')}`];
    if (topic.id === WITNESS) return keywordsFor(wordsOf(site.witness.name));
    if (!topic.answers.includes('{name}') || !subject) return [];
    return [`^${subject}?`, `are/is you/this/that/it ${subject}`, `${subject} + is that/it you`];
  };
  const general = topics.map((topic) => {
    const names = named(topic);
    return names.length > 0 ? { ...topic, keywords: [...topic.keywords, ...names] } : topic;
  });
  return [...(written ? topicsOfCase(topics, written) : []), ...general];
}

const known = oncePer((_pack: Pack) => new Map<string, AskTopic[]>());

/** Everything that can be asked on one site, in one case. It is the same array each time. */
export function topicsFor(pack: Pack, site: Site, written: Case | undefined): AskTopic[] {
  const key = `${site.id} ${written?.id ?? ''}`;
  const topics = known(pack).get(key) ?? topicsWith(pack, site, written);
  known(pack).set(key, topics);
  return topics;
}
