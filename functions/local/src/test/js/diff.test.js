import assert from "node:assert/strict";
import { test } from "node:test";
import { diff } from "../../../../../static/js/diff.js";

test("a diff holds both texts, in order", () => {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const lines = () => Array.from({ length: random(12) }, () => "abcdefgh"[random(8)]);
  for (let round = 0; round < 2000; round++) {
    const [before, after] = [lines(), lines()];
    const without = (sign) =>
      diff(before, after)
        .filter((change) => change.sign !== sign)
        .map(({ text }) => text);
    assert.deepEqual([without("+"), without("-")], [before, after]);
  }
});

test("a moved line is the only change", () => {
  assert.deepEqual(
    diff([..."xabc"], [..."abxc"]).map(({ sign, text }) => sign + text),
    ["-x", " a", " b", "+x", " c"],
  );
});
