import { startPanel } from "../table/panel.js";
import { shownAmount, shownCard, stakeIn } from "../table/reading.js";
import { decimalText } from "../verifier/fair.js";
import { readDecimal } from "../verifier/fields.js";
import { ifReadable } from "../verifier/verdicts.js";

function settingIn(fields) {
  return decimalText(ifReadable(() => readDecimal({ rtp: fields.get("rtp") }, "rtp", 4)) ?? 0n, 4);
}

startPanel({
  readers: { card: shownCard, payout: shownAmount },
  moveIn: (fields) => fields.get("move"),
  betIn: (fields) => ({ stake: stakeIn(fields), rtp: settingIn(fields) }),
});
