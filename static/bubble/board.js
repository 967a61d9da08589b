import { startPanel } from "../table/panel.js";
import { shownCard } from "../table/reading.js";

startPanel({
  readers: { card: shownCard, stack: (item) => item.value },
  moveIn: (fields) => fields.get("answer"),
  betIn: () => ({}),
});
