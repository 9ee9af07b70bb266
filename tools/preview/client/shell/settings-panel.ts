import { USER_NAMES } from "../../common/protocol.ts";
import { address, addressWith } from "../address.ts";
import { field, select } from "../applications/ask.ts";
import type { User } from "../documents/user.ts";
import { type Child, h } from "../dom.ts";
import { game } from "../game.ts";
import { supportedLanguages, t } from "../i18n.ts";
import { settings } from "../settings.ts";
import { Panel } from "./panel.ts";
import { SettingsConfig } from "./settings-config.ts";

type ChangeEvent = Event & { target: HTMLInputElement };

export function applyTheme(theme: string): void {
  address.theme = theme;
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme === "dark");
}

function characterPicker(user: User): HTMLElement {
  const actors = game.actors.filter((actor) => actor.testUserPermission(user, "OBSERVER"));
  const choices = actors.map(({ id, name }): [string, string] => [id, name]);
  const change = ({ target }: ChangeEvent) => user.update({ character: target.value || null });
  return field(
    t("CharacterOf", { name: user.name }),
    select([["", t("Level.NONE")], ...choices], user.character?.id, { change }),
  );
}

function switcher(parameter: "user" | "core" | "theme" | "lang", choices: [string, string][]): HTMLElement {
  const change = ({ target: { value } }: ChangeEvent) => {
    if (parameter !== "theme") return location.assign(addressWith({ [parameter]: value }));
    history.replaceState(null, "", addressWith({ theme: value }));
    applyTheme(value);
  };
  return field(t(`Switch.${parameter}`), select(choices, String(address[parameter]), { change }));
}

export class Settings extends Panel {
  readonly #sheet = new SettingsConfig();

  constructor(id: string) {
    super(id, ["User", "Actor"], ["name", "ownership", "character"]);
    Reflect.set(settings, "sheet", this.#sheet);
  }

  protected draw(): Child[] {
    const players = game.users.filter(({ isGM, isSelf }) => !isGM && (isSelf || game.user.isGM));
    return [
      h("h2", {}, t("Title")),
      switcher(
        "user",
        USER_NAMES.map((name) => [name, name]),
      ),
      switcher(
        "core",
        ["13", "14"].map((core) => [core, t("Version", { core })]),
      ),
      switcher(
        "theme",
        ["light", "dark"].map((theme) => [theme, t(`Theme.${theme}`)]),
      ),
      switcher("lang", [...supportedLanguages]),
      h("h2", {}, game.system.title),
      h("button", { type: "button", click: () => this.#sheet.render(true) }, t("GameSettings")),
      ...players.map(characterPicker),
    ];
  }
}
