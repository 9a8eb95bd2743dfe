import { SECOND } from '../../game/terms.js';
import { orNothing } from '../../system/or-nothing.js';
import { OFFICE } from '../../text/office.js';
import type { Answer } from '../interactions/answer.js';
import type { Call, ControlCall } from '../interactions/call.js';
import type { Command } from '../interactions/command.js';
import type { Services } from '../interactions/services.js';
import { button, type Part } from '../panel/layout.js';
import type { Office } from './passes.js';

const RECORDS_PATIENCE_MS = 30 * SECOND;

/** One interaction with the office, which is everything outside a hunt. */
export interface Visit<Kind extends Call = Call> {
  call: Kind;
  answer: Answer;
  services: Services;
}

/** The parts of a control's id after the command's name, then whatever was picked. */
export function detailsOf(call: ControlCall): string[] {
  return [...call.customId.split(':').slice(1), ...(call.isAnySelectMenu() ? call.values : [])];
}

/** Answers with what `read` finds, or says that the archive is out of reach. */
export async function withRecords<Found>(
  { answer, services }: Visit,
  read: () => Promise<Found>,
  show: (found: Found) => Promise<void>,
): Promise<void> {
  const result = await orNothing(services, RECORDS_PATIENCE_MS, async () => ({ found: await read() }));
  return result ? show(result.found) : answer.tell(OFFICE.archiveDown);
}

/** Has Discord keep a command for those with a permission, and keeps its controls for those whom Discord let in. */
export function guarded(permission: bigint, command: Command & Required<Pick<Command, 'control'>>): Command {
  const office: Office = { name: command.definition.name, permission };
  return {
    ...command,
    definition: { ...command.definition, default_member_permissions: String(permission) },
    run(call, answer, services): Promise<void> {
      services.passes.issue(call, office);
      return command.run(call, answer, services);
    },
    control: (call, answer, services) =>
      services.passes.admits(call, office)
        ? command.control(call, answer, services)
        : answer.tell(OFFICE.lapsed(office.name)),
  };
}

export interface Paging {
  page: number;
  pages: number;
}

/** A page out of range gives the nearest one. */
export function pageOf<Row>(all: Row[], wanted: number, size: number): Paging & { rows: Row[]; skipped: number } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(pages, Math.max(1, Math.trunc(wanted) || 1));
  const skipped = (page - 1) * size;
  return { page, pages, skipped, rows: all.slice(skipped, skipped + size) };
}

export function pager({ page, pages }: Paging, idFor: (page: number) => string): Part[] {
  if (pages === 1) return [];
  return [
    OFFICE.page(page, pages),
    [
      button(idFor(page - 1), OFFICE.previous, { disabled: page === 1 }),
      button(idFor(page + 1), OFFICE.next, { disabled: page === pages }),
    ],
  ];
}
