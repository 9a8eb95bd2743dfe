import type { deadair } from '../support/child.js';

/** Prometheus's text as numbers, by the name and labels that each line starts with. */
export function readings(text: string): Record<string, number> {
  const lines = text.split('\n').filter((line) => line && !line.startsWith('#'));
  return Object.fromEntries(lines.map((line) => line.split(/ (?=\S+$)/)).map(([name, value]) => [name, Number(value)]));
}

/** What a `deadair start` serves, at the address that it logged. */
export async function statusOf(bot: ReturnType<typeof deadair>) {
  const [, url] = await bot.prints(/"url":"([^"]+)","msg":"Serving/);
  return {
    url,
    async health() {
      const response = await fetch(`${url}/healthz`);
      return { code: response.status, ...((await response.json()) as object) };
    },
    metrics: async () => readings(await (await fetch(`${url}/metrics`)).text()),
  };
}
