/** Whether this page came from a server that runs the game, or is the static site. */

/**
 * The site runs the game in this browser, so no second device can take part. It is a constant of
 * the build: what stands behind it is left out of the server's page.
 */
export const ON_SITE = import.meta.env.MODE === "site";

/** What the names of stored things start with. Sites under one origin share its storage. */
export const STORAGE_PREFIX = ON_SITE
  ? `polarity:${new URL(".", location.href).pathname}:`
  : "polarity.";
