import type { Pool } from "../rules/pool.ts";
import type { RollTotal } from "../rules/resolution.ts";

/** A pool of d6 and its bonus. The arithmetic behind both is in `options`, which survives being stored. */
export class ActionRoll extends foundry.dice.Roll {
  static forPool(pool: Pool): ActionRoll {
    const { dice, bonus } = pool;
    const added = bonus === 0 ? "" : ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
    return new ActionRoll(`${dice}d6${added}`, {}, { pool } as Roll.Options);
  }

  get pool(): Pool {
    return (this.options as { pool: Pool }).pool;
  }

  get faces(): number[] {
    return this.dice[0]?.results.map(({ result }) => result) ?? [];
  }

  get thrown(): RollTotal {
    const dice = this.dice[0]?.total ?? 0;
    return { dice, bonus: (this.total ?? 0) - dice };
  }
}
