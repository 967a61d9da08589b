// On a phone, the button that deals may be pressed with the table above the top of the screen.

import { standing } from "../panel/standing.js";

document.addEventListener("glasshouse:reply", () => {
  const stage = document.querySelector(".stage");
  if (standing.isOpen && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
});
