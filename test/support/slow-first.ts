import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isSlow = ({ moduleId }: TestSpecification) => Number(/\.slow\.test\.ts$|\/test\/e2e\//.test(moduleId));

/** CI has no timings from an earlier run, and a slow file that starts last leaves the other workers idle. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    // A project's files stay together, or a worker could not be shared.
    return (await super.sort(files)).sort(
      (one, other) => one.project.name.localeCompare(other.project.name) || isSlow(other) - isSlow(one),
    );
  }
}
