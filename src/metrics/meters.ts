import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const PREFIX = 'deadair_';
/** Around what matters: 1.5 s is a deferral, and 3 s is Discord's deadline. */
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 10];

/** One bot's metrics. No label ever holds a server, a member or a hunt. */
export class Meters {
  readonly registry = new Registry();

  /** Gives the way to count. Each of the `expected` values starts at 0, so that its first rise shows in a rate. */
  counter(name: string, help: string, label?: string, expected: string[] = []): (value?: string) => void {
    const counter = new Counter({ ...this.#common(name, help), labelNames: label ? [label] : [] });
    if (!label) return () => counter.inc();
    for (const value of expected) counter.inc({ [label]: value }, 0);
    return (value = '') => counter.inc({ [label]: value });
  }

  /** Gives the way to record a time in milliseconds. */
  timer(name: string, help: string): (ms: number) => void {
    const histogram = new Histogram({ ...this.#common(name, help), buckets: SECONDS });
    return (ms) => histogram.observe(ms / 1000);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.#common(name, help), collect: () => gauge.set(read()) });
  }

  gauges(name: string, help: string, label: string, read: () => Iterable<[string | number, number]>): void {
    const collect = (): void => {
      gauge.reset();
      for (const [value, reading] of read()) gauge.set({ [label]: value }, reading);
    };
    const gauge: Gauge = new Gauge({ ...this.#common(name, help), labelNames: [label], collect });
  }

  #common(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: PREFIX + name, help, registers: [this.registry] };
  }
}

export function tally(values: string[], expected: string[]): Map<string, number> {
  const counts = new Map(expected.map((value) => [value, 0]));
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
