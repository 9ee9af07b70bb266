import { strict } from "../common/strict.ts";
import { notifications } from "./notifications.ts";

/** The shell adds the hotbar, the chat and the sidebar when it starts. */
export const ui = strict("ui", { notifications });
