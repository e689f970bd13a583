import { TEXT, TREMOR } from "../../rules/fields";
import { storedForm } from "../../storage";

/** Whoever last took the first seat on this device. */
export const me = storedForm("me", { name: TEXT, tremor: TREMOR });
