import { recording } from "../../../src/core/rules/compaction.ts";
import { countOf, setCounter } from "../../../src/core/rules/counter.ts";
import { edited } from "../../../src/core/rules/edit.ts";
import { lastOrder, reverse, startCounters } from "../../../src/core/rules/ledger.ts";

const UPKEEP = { keeps: () => false, isStale: () => false };

/** An actor's stored data, and the ledger's real functions to write to it. With `deletes: false`, no key is ever deleted. */
export class Book {
  data = { receipts: {}, counters: {}, foldedUntil: 0, compactions: {}, harm: {}, psyche: {} };
  time = 0;

  constructor({ deletes = true, upkeep = UPKEEP } = {}) {
    this.deletes = deletes;
    this.upkeep = upkeep;
  }

  get ledger() {
    const { harm, psyche, ...rest } = this.data;
    return { ...rest, records: { harm, psyche } };
  }

  get holder() {
    return { uuid: "a", scope: "actor", count: () => this.count, item: (_id) => ({ _id, name: _id, system: {} }) };
  }

  get count() {
    return countOf(this.ledger, "hp") ?? 0;
  }

  write(edits) {
    this.data = edited(this.data, this.deletes ? edits : edits.map(({ set }) => ({ set })));
  }

  /** These three give what a user would send, having seen the data as it is now. */
  applying(card, ...changes) {
    const steps = changes.map((change, index) => ({
      key: `${card}-${index}`,
      signature: 1,
      option: { note: { key: "done" }, change },
    }));
    const time = this.data.receipts[`${card}-0`]?.time ?? ++this.time;
    return recording(this.ledger, steps, { id: card, time }, this.holder, this.upkeep);
  }

  undoing(card, rivalry) {
    const keys = Object.keys(this.data.receipts).filter((key) => key.startsWith(`${card}-`));
    return [reverse(this.ledger, keys, this.holder, rivalry)];
  }

  typing(count) {
    const started = startCounters(this.ledger, ["hp"], this.holder);
    return [...started, setCounter(edited(this.ledger, started), "hp", count, lastOrder(this.ledger))];
  }

  apply(card, ...changes) {
    this.write(this.applying(card, ...changes));
    return this;
  }

  undo(card, rivalry) {
    this.write(this.undoing(card, rivalry));
    return this;
  }

  /** Plays some cards that each change the same. */
  play(count, change = {}) {
    for (let left = count; left > 0; left--) this.apply(`card${this.time + 1}`, change);
    return this;
  }
}

export const hp = (amount) => ({ counts: { hp: amount } });
