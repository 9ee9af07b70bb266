import { reporting } from "../reporting.ts";

/** Foundry makes a new instance of a menu's class at every click. Each of our windows exists once, so the class only opens it. */
export function menuFor(open: () => Promise<void>): new () => foundry.applications.api.ApplicationV2 {
  return class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await reporting(open);
      return this;
    }
  };
}
