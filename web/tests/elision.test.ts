import { afterEach, expect, test } from "vitest";
import { say } from "../src/companion/text";
import { joinInFrench } from "../src/elision";
import { language } from "../src/i18n";

afterEach(() => {
  language.value = "en";
});

test.each(["Anne", "Émile", "isabelle", "Œdipe", "Yves", "Hélène", "Hugo"])("d’%s", (name) => {
  expect(joinInFrench("la place de ", name)).toBe(`la place d’${name}`);
  expect(joinInFrench("Que ", name)).toBe(`Qu’${name}`);
});

test.each(["Ben", "Yann", "Hans", "8", "=1+1", "$&"])("de %s", (name) => {
  expect(joinInFrench("la place de ", name)).toBe(`la place de ${name}`);
});

test("a longer word that ends the same way stays whole", () => {
  for (const before of ["On aide ", "Il cède ", "Chaque "])
    expect(joinInFrench(before, "Anne")).toBe(`${before}Anne`);
});

test("French texts elide before a name, and never inside one", () => {
  expect(say("lobby.remove", { name: "Anne" })).toBe("Free the seat of Anne");
  language.value = "fr";
  expect(say("lobby.remove", { name: "Anne" })).toBe("Libérer la place d’Anne");
  expect(say("lobby.remove", { name: "Jo de Arc" })).toBe("Libérer la place de Jo de Arc");
});
