import { controlsOf, labelOf } from '../../../dist/src/practice/checks/components.js';

const KEPT_FAULTS = 1000;

/** Menus that Discord's API takes and its client mishandles. */
export function menuFaults(components) {
  return controlsOf(components).flatMap((control) => {
    if (control.type === 2) return [];
    const tooFew = control.default_values?.length === 0 && (control.min_values ?? 1) > 0;
    return [
      ...(control.disabled ? [`"${labelOf(control)}" is disabled, so it sticks for anyone who has it open`] : []),
      ...(tooFew ? [`"${labelOf(control)}" has empty default_values, and needs at least one value`] : []),
    ];
  });
}

/** A live set of the faults in every menu that is posted or edited. */
export function watchMenus(world) {
  const faults = new Set();
  world.writes.listen(({ components }) => {
    for (const fault of menuFaults(components)) if (faults.size < KEPT_FAULTS) faults.add(fault);
  });
  return faults;
}
