import { useState } from "preact/hooks";
import type { Problem } from "../../api/types";
import { explain } from "../../i18n";
import { Form } from "../../ui/Form";
import { Button } from "../parts/Button";
import { CounterRow } from "../parts/Counter";
import type { Table } from "../table";
import { say } from "../text";
import type { Fault, FaultReport, Heap, Mat } from "../types";
import { FAULTS, groupsOn, towersOn } from "./answers";

type Played = NonNullable<FaultReport["played"]>;

const PLAYED = ["in_hand", "leaning", "in_group", "on_red"] as const;

interface Props {
  table: Table;
  mat: Mat;
  first: Fault | null;
}

/** Any fault at all: say where each piece went. */
export function FaultForm({ table, mat, first }: Props) {
  const [faults, setFaults] = useState<Fault[]>(first ? [first] : []);
  const [chosen, setPlayed] = useState<Played>("in_hand");
  const [groupCount, setGroupCount] = useState(1);
  const [singles, setSingles] = useState<Record<string, string>>({});
  const [wentTo, setWentTo] = useState<Record<number, string>>({});

  const isRed = faults.includes("red");
  const offered = PLAYED.filter((place) => isRed || place !== "on_red");
  const played = offered.includes(chosen) ? chosen : "in_hand";
  const pieces = [...towersOn(mat), ...groupsOn(mat)];
  const groups = Array.from({ length: groupCount }, (_, at) => `group ${at}`);
  const places = [
    ...groups.map((id, at) => ({ id, label: say("fault.form.group", { number: at + 1 }) })),
    { id: "hand", label: say("fault.form.hand") },
    ...(isRed ? [{ id: "red", label: say("fault.form.red") }] : []),
  ];

  function heapAt(place: string): Required<Heap> {
    const there = pieces.filter((_, at) => wentTo[at] === place).map(({ heap }) => heap);
    return {
      singles: Number(singles[place] ?? 0),
      towers: there.flatMap((heap) => heap.towers ?? []),
      groups: there.flatMap((heap) => heap.groups ?? []),
    };
  }

  const piecesAt = (place: string) => {
    const heap = heapAt(place);
    return heap.singles + heap.towers.length + heap.groups.length;
  };

  function send() {
    const touching = groups.filter((group) => piecesAt(group) > 0).map(heapAt);
    const onRed = isRed ? heapAt("red") : {};
    const to_hand = heapAt("hand");
    return table.tell({ type: "fault", faults, played, touching, to_hand, on_red: onRed });
  }

  /** The form offers nothing else that a mat could rule out, so a bad report is a lone disc. */
  function fieldOf({ code }: Problem) {
    const most = (a: string, b: string) => heapAt(b).singles - heapAt(a).singles;
    if (code === "too_few_singles") return places.map(({ id }) => id).sort(most)[0];
    if (code !== "bad_report") return undefined;
    const others = played === "in_group" ? groups.slice(1) : groups;
    return (
      others.find((group) => heapAt(group).singles === 1 && piecesAt(group) === 1) ?? groups[0]
    );
  }

  function wordsFor(problem: Problem) {
    if (problem.code === "too_few_singles")
      return say("fault.form.too_many", { most: mat.singles });
    return problem.code === "bad_report" ? say("fault.form.lone_disc") : explain(problem);
  }

  const toggle = (fault: Fault) =>
    setFaults(FAULTS.filter((each) => faults.includes(each) !== (each === fault)));

  return (
    <Form class="real-form" values={singles} fieldOf={fieldOf} wordsFor={wordsFor} onSubmit={send}>
      <div>
        {FAULTS.map((fault) => (
          <label key={fault} class="real-check">
            <input
              type="checkbox"
              checked={faults.includes(fault)}
              onChange={() => toggle(fault)}
            />
            {say(`fault.kind.${fault}`)}
          </label>
        ))}
      </div>
      {mat.groups.length === 0 && (
        <label class="real-stack">
          {say("fault.played")}
          <select
            value={played}
            onChange={(event) => setPlayed(event.currentTarget.value as Played)}
          >
            {offered.map((place) => (
              <option key={place} value={place}>
                {say(`fault.place.${place}`)}
              </option>
            ))}
          </select>
        </label>
      )}
      <fieldset class="real-stack">
        <legend>{say("fault.form.singles")}</legend>
        {places.map(({ id, label }) => (
          <CounterRow
            key={id}
            name={id}
            label={label}
            value={singles[id] ?? "0"}
            onChange={(typed) => setSingles({ ...singles, [id]: typed })}
          />
        ))}
        <Button look="plain" onClick={() => setGroupCount(groupCount + 1)}>
          {say("fault.form.add_group")}
        </Button>
      </fieldset>
      {pieces.map(({ label }, at) => (
        <label key={at} class="real-stack">
          {label}
          <select
            value={wentTo[at] ?? ""}
            onChange={(event) => setWentTo({ ...wentTo, [at]: event.currentTarget.value })}
          >
            <option value="">{say("fault.form.stays")}</option>
            {places.map((place) => (
              <option key={place.id} value={place.id}>
                {place.label}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button type="submit" class="button primary" disabled={faults.length === 0}>
        {say("fault.form.send")}
      </button>
    </Form>
  );
}
