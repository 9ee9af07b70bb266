/* Works out the encounter panel's forecast in the background, and puts it into words. */
import { actorAt } from "../../core/documents/ledger-actor.ts";
import { percent, translate } from "../../core/language.ts";
import { reporting } from "../../core/reporting.ts";
import {
  type FightForecast,
  type FightResult,
  forecastFrom,
  ROUND_LIMIT,
  TRIALS,
  trialsOf,
} from "../../core/rules/simulation.ts";
import { type Phrase, text } from "../../core/rules/text.ts";
import { type Simulation, simulationOf } from "../documents/fights.ts";
import { type GameInfo, GAMES } from "../games.ts";

/** How long the table must be quiet before a forecast begins. */
const QUIET_MS = 300;

/** The longest that it keeps the page from answering a click. */
const SLICE_MS = 6;

interface Finished extends FightForecast, Omit<Simulation, "trial"> {}

export interface ForecastContext {
  game: string;
  slug: string;
  sides: string;
  figures: { label: string; value: string; note: string }[];
  assumes: string;
}

const pause = (): Promise<void> => new Promise((resolve) => window.setTimeout(resolve));

/** A sample proves nothing certain, and is not exact to a tenth of a percent. */
function roughly(chance: number): Phrase {
  if (chance < 0.01) return text("TABLE.Encounter.Forecast.under", { chance: percent(0.01) });
  if (chance > 0.99) return text("TABLE.Encounter.Forecast.over", { chance: percent(0.99) });
  return percent(Math.round(100 * chance) / 100);
}

function contextOf({ id, slug }: GameInfo, forecast: Finished): ForecastContext {
  const { rounds, anyFalls, defeat, stalemate, mostAtRisk, party, opponents } = forecast;
  const words = (key: string, data: Record<string, Phrase> = {}): string =>
    translate(text(`TABLE.Encounter.Forecast.${key}`, data));
  const figure = (key: string, value: Phrase, note = "") => ({ label: words(key), value: translate(value), note });
  const name = anyFalls >= 0.01 && party > 1 && mostAtRisk && actorAt(mostAtRisk)?.tableName;
  return {
    game: translate(text(`TABLE.Game.${id}`)),
    slug,
    sides: words("sides", { party, opponents }),
    figures: [
      stalemate >= 0.5
        ? figure("rounds", words("endless", { limit: ROUND_LIMIT }))
        : figure("rounds", rounds.likely, rounds.fewest < rounds.most ? words("range", rounds) : ""),
      figure("falls", roughly(anyFalls), name ? words("atRisk", { name }) : ""),
      figure("defeat", roughly(defeat)),
    ],
    assumes: words(id, { trials: TRIALS }),
  };
}

export class Forecaster {
  private readonly finished = new Map<string, Finished>();
  private timer = 0;

  /** Work that began under another number is out of date. */
  private run = 0;

  /** Whether it has looked at the encounter since it was made. */
  hasLooked = false;

  constructor(private readonly changed: () => unknown) {}

  get contexts(): ForecastContext[] {
    return GAMES.flatMap((one) => {
      const forecast = this.finished.get(one.id);
      return forecast ? contextOf(one, forecast) : [];
    });
  }

  /** Drops whatever is under way, and starts again once nothing has changed for a moment. */
  refresh(): void {
    this.stop();
    const { run } = this;
    this.timer = window.setTimeout(() => void reporting(() => this.work(run)), QUIET_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.run++;
  }

  private async work(run: number): Promise<void> {
    for (const { id } of GAMES) {
      const simulation = await simulationOf(id);
      if (run !== this.run) return;
      if (simulation?.signature === this.finished.get(id)?.signature) continue;
      const results = simulation && (await this.play(simulation, run));
      if (run !== this.run) return;
      if (simulation && results) this.finished.set(id, { ...simulation, ...forecastFrom(results) });
      else this.finished.delete(id);
      this.changed();
    }
    if (this.hasLooked) return;
    this.hasLooked = true;
    this.changed();
  }

  private async play({ trial }: Simulation, run: number): Promise<FightResult[]> {
    const results: FightResult[] = [];
    let began = performance.now();
    for (const result of trialsOf(trial)) {
      results.push(result);
      if (performance.now() - began < SLICE_MS) continue;
      await pause();
      if (run !== this.run) break;
      began = performance.now();
    }
    return results;
  }
}
