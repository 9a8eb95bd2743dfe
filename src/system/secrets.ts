import { unescape as unescapeUrl } from 'node:querystring';

const HIDDEN = '[secret]';
/** A shorter one would also match ordinary words and numbers. Inside a URL it is hidden all the same. */
const SHORTEST = 8;
const INTERACTION_TOKEN = /(\/(?:interactions|webhooks)\/\d+\/)[\w.-]+/g;
const URL_PASSWORD = /(:\/\/[^\s:/"]*:)[^\s@/"\\]+(?=@)|([?&]password=)[^\s&"\\]+/g;

export function passwordsIn(url: URL | null | undefined): string[] {
  if (!url) return [];
  return [url.password, unescapeUrl(url.password), url.searchParams.get('password')].flatMap((each) => each || []);
}

function secretsIn(name: string, value: string): string[] {
  if (/_(TOKEN|KEY)$/.test(name)) return [value];
  return name.endsWith('_URL') ? passwordsIn(URL.parse(value)) : [];
}

/**
 * Returns a function that takes the settings' secrets, and any interaction token in a URL, out of a line of text or JSON.
 * The bot logs none on purpose. This is for the error messages that libraries and servers write.
 */
export function concealer(settings: Record<string, unknown>): (line: string) => string {
  const secrets = Object.entries(settings)
    .flatMap(([name, value]) => (typeof value === 'string' ? secretsIn(name, value) : []))
    .filter((secret) => secret.length >= SHORTEST)
    .flatMap((secret) => [JSON.stringify(secret).slice(1, -1), secret]);
  return (line) =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, HIDDEN), line)
      .replace(INTERACTION_TOKEN, `$1${HIDDEN}`)
      .replace(URL_PASSWORD, `$1$2${HIDDEN}`);
}
