import "./autoplay.js";
import "./draw.js";
import "./ticket.js";
import "./whole-cents.js";
import { startPanel } from "../table/panel.js";
import { shownAmount, stakeIn } from "../table/reading.js";

startPanel({
  readers: { payout: shownAmount },
  moveIn: () => null,
  betIn: (fields) => ({
    stake: stakeIn(fields),
    level: fields.get("level"),
    picks: fields
      .getAll("picks")
      .sort((one, other) => one - other)
      .join(", "),
  }),
});
