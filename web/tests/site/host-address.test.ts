import { expect, test } from "vitest";
import { hostAddress } from "../../src/site/host-address";

const SITE = "https://ada.example.org/polarity/";
const HOME = "http://192.168.1.20:8452/";
const INVITATION = "https://games.example.org/#/room/KQ7M2X";

test.each([
  ["192.168.1.20:8452", HOME],
  ["192.168.1.20", HOME],
  ["  192.168.1.20 : 8452\n", HOME],
  ["192,168,1,20:8452", HOME],
  ["192. 168. 1. 20", HOME],
  ["１９２．１６８．１．２０：８４５２", HOME],
  ["\u200ehttp://192.168.1.20:8452\u200b", HOME],
  ["HTTP://192.168.1.20:8452", HOME],
  ["http//192.168.1.20:8452", HOME],
  ["http:/192.168.1.20:8452", HOME],
  ["http ://192.168.1.20:8452", HOME],
  ["From other devices: http://192.168.1.20:8452", HOME],
  ["L’adresse : 192.168.1.20:8452.", HOME],
  ["192.168.1.20:9000/#/real/room/KQ7M2X", "http://192.168.1.20:9000/#/real/room/KQ7M2X"],
  ["http://192.168.1.20", "http://192.168.1.20/"],
  ["Kitchen.local", "http://kitchen.local:8452/"],
  ["kitchen:8452", "http://kitchen:8452/"],
  ["localhost", "http://localhost:8452/"],
  ["[fd00::20]:8452", "http://[fd00::20]:8452/"],
  ["games.example.org", "https://games.example.org/"],
  ["games.example.org:443", "https://games.example.org/"],
  ["games.example.org/#/room/KQ7M2X", INVITATION],
  [INVITATION, INVITATION],
  [`<${INVITATION}>`, INVITATION],
  [`Viens jouer : «\u00a0${INVITATION}\u00a0» !`, INVITATION],
  [`Join us at 20:30 (${INVITATION}).`, INVITATION],
  [`${INVITATION}/seats/a-b.C_d`, `${INVITATION}/seats/a-b.C_d`],
  ["ada.example.org", "https://ada.example.org/"],
])("%j leads to %s", (typed, url) => {
  expect(hostAddress(typed, SITE).href).toBe(url);
});

test.each([
  ["KQ7M2X", "only_a_code"],
  ["kq7 m2x", "only_a_code"],
  [" ", "no_address"],
  ["at my place", "no_address"],
  ["8452", "no_address"],
  ["192.168.1", "no_address"],
  ["http://192.168.1", "no_address"],
  ["192.168.1.300", "no_address"],
  ["192.168.1.20:84520", "no_address"],
  ["ada@example.org", "no_address"],
  ["javascript:alert(1)", "no_address"],
  ["file:///games/index.html", "no_address"],
  ["192.168.1.20 10.0.0.4", "several_addresses"],
  [`${SITE}#/room/KQ7M2X`, "own_address"],
  [`${SITE}index.html`, "own_address"],
  ["ada.example.org/polarity", "own_address"],
])("%j is refused as %s", (typed, code) => {
  expect(() => hostAddress(typed, SITE)).toThrow(expect.objectContaining({ code }));
});
