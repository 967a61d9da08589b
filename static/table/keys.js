// Single keys press the control that names them, and the player's settings are remembered.

import { on } from "../site/dom.js";
import { load, save } from "../site/storage.js";

const KEYED = "[data-key]:not(:disabled, [hidden])";

function isTyping(target) {
  return target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range])");
}

document.addEventListener("keydown", (event) => {
  // A held key must not go on betting.
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isTyping(event.target) || load("setting:keys") === false) return;
  const key = event.key.toLowerCase().replace("=", "+");
  const control = [...document.querySelectorAll(KEYED)].find(
    (each) => each.dataset.key === key && getComputedStyle(each).visibility === "visible",
  );
  if (!control) return;
  event.preventDefault();
  control.click();
});

function applySettings() {
  for (const box of document.querySelectorAll("[data-setting]")) {
    box.checked = load(`setting:${box.dataset.setting}`) ?? box.defaultChecked;
  }
  document.documentElement.classList.toggle("is-instant", load("setting:instant") === true);
}

function saveSetting(box) {
  save(`setting:${box.dataset.setting}`, box.checked);
  applySettings();
}

on("change", "[data-setting]", saveSetting, { capture: true });

applySettings();
