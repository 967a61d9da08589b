import { phrase } from "../../../site/text.js";
import { fromHex, hashText, keyedHash, toHex, utf8 } from "../../fair.js";
import { readHash } from "../../reading/fields.js";
import { betMessage, seedBytes } from "../inputs.js";
import { DRAWN, scheme } from "../scheme.js";

function ballsFrom(key, message) {
  let digest = toHex(keyedHash(key, message));
  let balls = Array.from({ length: 10 }, (_, i) => [1 + i, 30 - i, 11 + i, 40 - i]).flat();
  for (let pass = 0; pass < 2; pass++) {
    digest = hashText(digest);
    balls = balls
      .map((ball, place) => ({ ball, turn: digest.slice(place) + digest.slice(0, place) }))
      .sort((one, other) => (one.turn > other.turn) - (one.turn < other.turn))
      .map(({ ball }) => ball);
  }
  return balls.slice(0, DRAWN);
}

export const bcgameSingle = scheme({
  operator: "BC.Game",
  title: phrase("Keno, single player"),
  deal: (inputs) => ballsFrom(seedBytes(inputs), utf8(betMessage(inputs))),
});

export const bcgameMultiplayer = scheme({
  operator: "BC.Game",
  title: phrase("Keno, multiplayer"),
  inputs: ["link", "salt"],
  deal: (inputs) => ballsFrom(seedBytes(inputs, "salt"), fromHex(readHash(inputs, "link"))),
});
