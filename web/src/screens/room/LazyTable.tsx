import { lazy } from "../../ui/lazy";

/** three.js is most of the page's weight, so it waits until there is a table to draw. */
export const LazyTable = lazy(async () => (await import("./Table")).Table);
