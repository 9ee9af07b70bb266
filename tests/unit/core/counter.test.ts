import fc from "fast-check";
import { expect, test } from "vitest";
import { Book, hp } from "./book.ts";

const RUNS = { seed: 11, numRuns: 60 };

test("damage that is undone and applied again is still healed by the rest that followed it", () => {
  const book = new Book().apply("blow", hp(200)).apply("rest", hp(-78));
  expect([book.count, book.undo("blow").count, book.apply("blow", hp(200)).count]).toEqual([122, 0, 122]);
});

test("healing that has nothing left to heal makes up for no later damage", () => {
  const book = new Book().apply("blow", hp(10)).apply("rest", hp(-10)).undo("blow");
  expect(book.apply("next", hp(3)).count).toBe(3);
});

test("a card can be undone after a hand edit, and two edits at once leave the later", () => {
  const book = new Book().apply("blow", hp(2));
  book.write([book.typing(9), book.typing(3)].flat());
  expect([book.count, book.undo("blow").count]).toEqual([3, 1]);
});

test("a number that is typed while another user compacts stands, whichever lands first", () => {
  fc.assert(
    fc.property(fc.nat(500), fc.boolean(), fc.boolean(), fc.nat(30), (typed, isFirst, deletes, more) => {
      const book = new Book({ deletes }).play(60, hp(3)).play(40 + more);
      const both = [book.typing(typed), book.applying("other", {})];
      book.write((isFirst ? both : both.toReversed()).flat());
      expect(book.count).toBe(typed);
      expect(book.play(110).count).toBe(typed);
    }),
    { ...RUNS, numRuns: 20 },
  );
});

test("users who write at once, each from what they last saw, lose no damage", () => {
  const rounds = fc.array(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 }), {
    minLength: 5,
    maxLength: 12,
  });
  fc.assert(
    fc.property(rounds, fc.boolean(), (amounts, deletes) => {
      const book = new Book({ deletes }).play(97, hp(1));
      for (const [round, each] of amounts.entries()) {
        book.write(
          each
            .map((amount, user) => book.applying(`r${round}u${user}`, hp(amount)))
            .toReversed()
            .flat(),
        );
      }
      expect(book.count).toBe(amounts.flat().reduce((a, b) => a + b, 97));
      if (deletes) expect(Object.keys(book.data.receipts).length).toBeLessThanOrEqual(104);
    }),
    { ...RUNS, numRuns: 30 },
  );
});

test("hand edits alone store no more and more", () => {
  const book = new Book();
  for (let count = 0; count < 50; count++) book.write(book.typing(count));
  expect([book.count, Object.keys(book.data.counters.hp.edits).length]).toEqual([49, 1]);
});
