import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { orRefusal } from "../api/answer";
import { Refusal } from "../api/transport";
import { explain } from "../i18n";
import "../styles/refused.css";

const FIELDS: Record<string, string> = {
  bad_name: "name",
  name_taken: "name",
  too_few_discs: "discs",
  no_such_room: "code",
};

/** The `name` of the field to correct. Where each seat has its own, they are `name-0` and so on. */
function usualFields({ code, seat }: Refusal): string[] {
  const field = FIELDS[code];
  return field ? [`${field}-${seat}`, field] : [];
}

interface Shown {
  id: string;
  text: string;
  field: string | null;
}

const ShownRefusal = createContext<Shown | null>(null);

interface Props {
  class?: string;
  /** May reject with a Refusal. `submitter` is the button that was pressed. */
  onSubmit(submitter: HTMLElement | null): Promise<unknown>;
  /** For refusals of this form's own: the `name` of the field to correct, and what to say. */
  fieldOf?(refusal: Refusal): string | undefined;
  wordsFor?(refusal: Refusal): string;
  /** What the fields hold, as JSON, if buttons change it too. */
  values?: unknown;
  /** One that a later step met, and that is to be corrected here. */
  refusedBefore?: Refusal | null;
  children: ComponentChildren;
}

/**
 * Sends one request at a time. A refusal is said by the `Refused` beside the field to correct,
 * which takes the focus, or else at the form's end. It goes as soon as anything is changed.
 */
export function Form({
  onSubmit,
  fieldOf,
  wordsFor = explain,
  values,
  refusedBefore,
  children,
  ...props
}: Props) {
  const form = useRef<HTMLFormElement>(null);
  const isBusy = useRef(false);
  const id = useId();
  const [refused, setRefused] = useState<{ refusal: Refusal; field: string | null } | null>(null);
  const named = (name?: string | null) =>
    name ? form.current?.querySelector<HTMLElement>(`[name="${name}"]`) : null;

  useLayoutEffect(() => {
    const field = named(refused?.field);
    field?.closest("details")?.setAttribute("open", "");
    field?.setAttribute("aria-invalid", "true");
    field?.setAttribute("aria-describedby", id);
    field?.focus();
    document.getElementById(id)?.scrollIntoView({ block: "nearest" });
    return () => {
      field?.removeAttribute("aria-invalid");
      field?.removeAttribute("aria-describedby");
    };
  }, [refused]);

  function show(refusal: Refusal) {
    const field = [fieldOf?.(refusal), ...usualFields(refusal)].find(named) ?? null;
    setRefused({ refusal, field });
  }

  useLayoutEffect(() => setRefused(null), [JSON.stringify(values)]);
  useLayoutEffect(() => {
    if (refusedBefore) show(refusedBefore);
  }, [refusedBefore]);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    setRefused(null);
    const refusal = await orRefusal(onSubmit(event.submitter)).finally(() => {
      isBusy.current = false;
    });
    if (refusal instanceof Refusal) show(refusal);
  }

  const shown = refused && { id, text: wordsFor(refused.refusal), field: refused.field };
  return (
    <form {...props} ref={form} onSubmit={submit} onInput={() => setRefused(null)}>
      <ShownRefusal.Provider value={shown}>
        {children}
        <Refused field={null} />
      </ShownRefusal.Provider>
    </form>
  );
}

/** Goes just after the field with this `name`, outside its label. */
export function Refused({ field }: { field: string | null }) {
  const shown = useContext(ShownRefusal);
  if (shown?.field !== field) return null;
  return (
    <p id={shown.id} class="refused" role="alert">
      {shown.text}
    </p>
  );
}
