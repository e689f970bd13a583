import { expect, test } from "vitest";
import { links, route, routeOf } from "../src/route";

test.each([
  ["", { screen: "home" }],
  ["#/nowhere", { screen: "home" }],
  ["#/room/--", { screen: "home" }],
  ["#/new", { screen: "setup" }],
  ["#/friends", { screen: "friends" }],
  ["#/sandbox", { screen: "sandbox" }],
  ["#/workshop", { screen: "workshop", query: "" }],
  ["#/workshop?players=5&price_6=4", { screen: "workshop", query: "players=5&price_6=4" }],
  ["#/learn", { screen: "tutorial", step: "" }],
  ["#/learn/snap", { screen: "tutorial", step: "snap" }],
  ["#/teach", { screen: "teach", step: "", code: "" }],
  ["#/teach/snap/ab3-4cd", { screen: "teach", step: "snap", code: "AB34CD" }],
  ["#/turn/1.4.a-_d.z", { screen: "turn", packed: "1.4.a-_d.z" }],
  ["#/room/ab3-4cd", { screen: "room", code: "AB34CD", brought: [] }],
  ["#/review/ab34cd", { screen: "review", code: "AB34CD" }],
  ["#/retry/ab34cd/12", { screen: "retry", code: "AB34CD", step: 12 }],
  ["#/replay/ab34cd", { screen: "replay", code: "AB34CD" }],
  ["#/real", { screen: "companion" }],
  ["#/real/nowhere", { screen: "companion" }],
  ["#/real/score", { screen: "calculator" }],
  ["#/real/print", { screen: "paper" }],
  ["#/real/room/ab34cd", { screen: "companionRoom", code: "AB34CD" }],
])("%s leads to %o", (hash, expected) => {
  expect(routeOf(hash)).toEqual(expected);
});

test("a link that moves seats hands its tokens over, and leaves the address bar", () => {
  location.hash = links.move("ABC", ["a-1", "b_2"]);
  dispatchEvent(new Event("hashchange"));
  expect(route.value).toEqual({ screen: "room", code: "ABC", brought: ["a-1", "b_2"] });
  expect(location.hash).toBe("#/room/ABC");
});
