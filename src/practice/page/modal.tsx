import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { defaultsOf } from '../checks/lookups.js';
import type { ModalBody, ModalInput } from '../checks/modal.js';
import type { PageValue } from '../table/protocol.js';
import { Problem, Tool, Words } from './icon.js';
import { Markdown } from './markdown.js';
import { readUpload } from './media.js';
import { Menu } from './menu.js';
import { Overlay } from './overlay.js';
import { useTable } from './table-context.js';

type Entered = (string | boolean | File)[];

interface InputProps {
  id: string;
  input: ModalInput;
  label: string;
  /** Absent until the member changes it. */
  entered: Entered | undefined;
  onEnter(entered: Entered): void;
}

function Input({ id, input, label, entered, onEnter }: InputProps): VNode {
  const required = input.required !== false;
  switch (input.type) {
    case 4: {
      const field = {
        id,
        required,
        value: String(entered?.[0] ?? input.value ?? ''),
        placeholder: input.placeholder ?? undefined,
        maxLength: input.max_length ?? 4000,
        onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onEnter([currentTarget.value]),
      };
      return input.style === 2 ? <textarea {...field} rows={4} /> : <input {...field} type="text" autocomplete="off" />;
    }
    case 19: {
      const field = { id, required, multiple: (input.max_values ?? 1) > 1 };
      return <input {...field} type="file" onChange={(event) => onEnter([...(event.currentTarget.files ?? [])])} />;
    }
    case 23: {
      const field = { id, checked: Boolean(entered?.[0] ?? input.default) };
      return <input {...field} type="checkbox" onChange={(event) => onEnter([event.currentTarget.checked])} />;
    }
    case 21:
    case 22: {
      const ticked = entered ?? defaultsOf(input);
      const toggled = (value: string): Entered =>
        ticked.includes(value) ? ticked.filter((each) => each !== value) : [...ticked, value];
      return (
        <fieldset aria-label={label}>
          {input.options.map(({ value, label: name, description }) => (
            <label key={value} class="entry">
              <input
                type={input.type === 21 ? 'radio' : 'checkbox'}
                name={id}
                checked={ticked.includes(value)}
                onChange={() => onEnter(input.type === 21 ? [value] : toggled(value))}
              />
              <Words title={name} detail={description} />
            </label>
          ))}
        </fieldset>
      );
    }
    default:
      return <Menu select={input} label={label} chosen={entered?.map(String) ?? defaultsOf(input)} onPick={onEnter} />;
  }
}

export function Modal({ modal, onClose }: { modal: ModalBody; onClose(): void }): VNode {
  const { room, act } = useTable();
  const prefix = useId();
  const [form, setForm] = useState<Record<string, Entered>>({});
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function send(): Promise<void> {
    const read = (entered: Entered): Promise<PageValue[]> =>
      Promise.all(entered.map((value) => (value instanceof File ? readUpload(value, room.fileBytes) : value)));
    const fields = await Promise.all(Object.entries(form).map(async ([key, entered]) => [key, await read(entered)]));
    const result = await act({ type: 'submit', fields: Object.fromEntries(fields) });
    if (result.status === 'failed') throw new Error('Something went wrong. Try again.');
    if (result.status === 'refused') throw new Error(result.reason);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    send().then(onClose, (error: Error) => {
      setProblem(error.message);
      setBusy(false);
    });
  }

  function field(input: ModalInput, label: string, description?: string | null): VNode {
    const id = `${prefix}-${input.id}`;
    const onEnter = (entered: Entered): void => {
      setForm((old) => ({ ...old, [input.custom_id]: entered }));
      setProblem(undefined);
    };
    return (
      <div key={id} class={input.type === 23 ? 'field tick' : 'field'}>
        <label for={id} class={input.required === false || input.type === 23 ? undefined : 'required'}>
          {label}
        </label>
        {description && <small>{description}</small>}
        <Input {...{ id, input, label, onEnter }} entered={form[input.custom_id]} />
      </div>
    );
  }

  return (
    <Overlay class="modal" label={modal.title} onClose={onClose}>
      <form onSubmit={submit} aria-busy={busy}>
        <h2>{modal.title}</h2>
        <div class="fields">
          {modal.components.map((part) => {
            if (part.type === 10) return <Markdown key={part.id} text={part.content} />;
            if (part.type === 18) return field(part.component, part.label, part.description);
            return field(part.components[0], part.components[0].label ?? '');
          })}
        </div>
        <Problem>{problem}</Problem>
        <footer>
          <button type="button" class="button style-2" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button style-1">
            Submit
          </button>
        </footer>
        <Tool icon="close" label="Close" onClick={onClose} />
      </form>
    </Overlay>
  );
}
