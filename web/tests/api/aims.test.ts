import { expect, test } from "vitest";
import { AimQueue } from "../../src/api/aims";
import type { FromServer, ToServer } from "../../src/api/types";

const AIM = { x: 0, y: 0, height: 0, tilt: 30, heading: 0 };

function afterAims(count: number, answered: boolean) {
  const sent: ToServer[] = [];
  const queue = new AimQueue((message) => sent.push(message));
  const answer = (number: number) => queue.hear({ type: "live", aim_number: number } as FromServer);
  for (let number = 1; number <= count; number++) {
    queue.send({ type: "aim", ...AIM, number });
    if (answered) answer(Math.max(0, number - 10));
  }
  return { sent, queue, answer };
}

test("a slow line that answers gets every aim", () => {
  expect(afterAims(500, true).sent).toHaveLength(500);
});

test("a stall holds back all but the latest aim, which goes when the line clears", () => {
  const { sent, answer } = afterAims(500, false);
  expect(sent).toHaveLength(40);
  answer(40);
  expect(sent.slice(40)).toMatchObject([{ number: 500 }]);
});

test("in a stall, a disc is let go where it was last aimed, or withdrawn as it is", () => {
  const [released, withdrawn] = [afterAims(500, false), afterAims(500, false)];
  released.queue.send({ type: "release" });
  withdrawn.queue.send({ type: "withdraw" });
  withdrawn.answer(40);
  expect(released.sent.slice(40)).toMatchObject([{ number: 500 }, { type: "release" }]);
  expect(withdrawn.sent.slice(40)).toEqual([{ type: "withdraw" }]);
});
