// Starts the page as whoever is calling.

import { embedded, identify, tellHost } from "./api.js";
import * as chat from "./chat.js";
import * as panel from "./panel.js";

const leave = () => tellHost("close");

document.getElementById("leave")?.addEventListener("click", leave);
addEventListener("keydown", ({ key }) => embedded && key === "Escape" && !panel.isOpen() && leave());

identify().then(chat.load).catch(chat.complain);
