import * as v from "valibot";

/** The first release saved these with every form, chosen or not. They are history: never edit. */
const FIRST_DEFAULTS: Record<string, unknown> = {
  discs: 52,
  tries: 10,
  capture: "turn",
  played: "stay",
  red: "strict",
  elimination: "alternate",
};

const onlyChosenRules = v.looseObject({
  rules: v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((rules) =>
      Object.fromEntries(
        Object.entries(rules).filter(([name, value]) => value !== FIRST_DEFAULTS[name]),
      ),
    ),
  ),
});

/** For each version of the storage, the schemas that turn older values into its own, by key. */
export const UPGRADES: Record<string, v.GenericSchema>[] = [
  { setup: onlyChosenRules, friends: onlyChosenRules, "companion.setup": onlyChosenRules },
];
