import { address } from "../address.ts";
import { select } from "../applications/ask.ts";
import { type Child, h, iconButton } from "../dom.ts";
import { game, session } from "../game.ts";
import { t } from "../i18n.ts";
import { wallsButton } from "./map-fixtures.ts";
import { Panel } from "./panel.ts";

const DAY = 86_400;

function drawWorldTime(): HTMLElement {
  const { worldTime } = game.time;
  const time = new Date((worldTime % DAY) * 1000).toISOString().slice(11, 19);
  return h("span", { id: "clock" }, t("WorldTime", { day: Math.floor(worldTime / DAY) + 1, time }));
}

/** The bar above the map. It also stands in for the directory of scenes, so a GM is offered them all. */
export class SceneNavigation extends Panel {
  constructor(id: string) {
    super(id, ["Scene", "Setting"]);
  }

  protected draw(): Child[] {
    const { viewed } = session;
    const { isGM, name: user } = game.user;
    const scenes = game.scenes.filter(
      (scene) => isGM || scene.active || scene.isView || (scene.navigation && scene.visible),
    );
    const choices = scenes.map(({ id, name, navName }): [string, string] => [id, (!isGM && navName) || name]);
    const change = ({ target }: Event) => game.scenes.get((target as HTMLSelectElement).value)?.view();
    return [
      select(viewed ? choices : [["", ""], ...choices], viewed?.id, { "aria-label": t("ViewedScene"), change }),
      isGM && viewed && !viewed.active && iconButton("bullseye", t("ActivateScene"), () => viewed.activate()),
      isGM && Boolean(viewed?.walls.size) && wallsButton(),
      drawWorldTime(),
      h("h1", { class: "hint" }, t("About", { user, core: address.core })),
    ];
  }
}
