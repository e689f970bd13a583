import { expect, test } from "vitest";
import type { Stack } from "../../src/api/types";
import { Forecast } from "../../src/fingers/forecast";
import { feelAt, SET } from "../support/discs";

const FIRST = { x: 50, y: 0, height: 10, tilt: 0, heading: 0 };
const BASE: Stack = { discs: [3], centre: [0, 90, 2.5], axis: [0, 0, 1] };
/** A millimetre off the first aim, as tremor leaves it. */
const HELD: Stack = { discs: [7], centre: [51, 0, 12.5], axis: [0, 0, 1] };

const start = () => new Forecast(SET, 1, "white", FIRST);
const felt = (aimNumber: number) => ({ ...feelAt(10), aimNumber });

test("before any news, a disc with no real number is drawn at the aim", () => {
  const [base, held] = start().over([BASE]);
  expect(base).toBe(BASE);
  expect(held).toMatchObject({ discs: [-1], centre: [50, 0, 12.5] });
});

test("it runs ahead by what the server has not applied, and keeps the tremor", () => {
  const forecast = start();
  expect(forecast.ask({ ...FIRST, x: 40 })).toBe(1);
  forecast.hear(felt(0), true);
  expect(forecast.over([BASE, HELD])).toEqual([BASE, { ...HELD, centre: [41, 0, 12.5] }]);
});

test("once the server has caught up, the true pose is drawn", () => {
  const forecast = start();
  forecast.hear(felt(forecast.ask({ ...FIRST, x: 40 })), true);
  expect(forecast.over([HELD])).toEqual([HELD]);
});

test("fingers that are still coming down are drawn at the aim", () => {
  const forecast = start();
  forecast.hear(felt(0), false);
  expect(forecast.over([{ ...HELD, centre: [50, 0, 80] }])[0]?.centre).toEqual([50, 0, 12.5]);
});

test("when a disc jumps to the held one, only the truth is drawn", () => {
  const forecast = start();
  forecast.ask({ ...FIRST, x: 40 });
  forecast.hear(felt(0), true);
  const stuck = { ...HELD, discs: [7, 3] };
  expect(forecast.over([stuck])).toEqual([stuck]);
});
