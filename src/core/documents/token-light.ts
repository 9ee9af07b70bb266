import { lightOf } from "../models/light-field.ts";
import { tokenLight } from "../rules/light.ts";
import { imposeOnTokens } from "./tokens.ts";

type Bearer = Actor.Implementation & { uses(item: Item.Implementation): boolean };

/** Lights an actor's tokens with what it carries, or gives them back their own light. Resolves to whether it wrote. */
export function mirrorLight(actor: Bearer): Promise<boolean> {
  const lights = actor.items.contents.flatMap((item) => {
    const light = lightOf(item);
    return light && actor.uses(item) ? light : [];
  });
  return imposeOnTokens(actor, "light", "light", ({ parent }) => tokenLight(lights, parent?.grid.units ?? ""));
}
