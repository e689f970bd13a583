/** A leaner's risk is told by shape and sign as well as colour. Paths are in a box of 24. */

export const RISKS = ["firm", "shaky", "brink"] as const;

export const INK = "#14201f";

export const ARROW = { fill: "#fffaf0", shape: "M12 23L4 13h5V2h6v11h5z", sign: "" };

export const BADGES = {
  firm: { fill: "#7fe6c8", shape: "M12 5a7 7 0 1 0 .01 0z", sign: "M9 12.3l2.2 2.2 3.8-4.6" },
  shaky: { fill: "#ffd24d", shape: "M12 2.5L22 20.5H2z", sign: "M12 9.5v4.5M12 17.3v.1" },
  brink: {
    fill: "#ff7a5e",
    shape: "M12 1l11 11-11 11L1 12z",
    sign: "M9.8 8v5M9.8 16.2v.1M14.2 8v5M14.2 16.2v.1",
  },
};
