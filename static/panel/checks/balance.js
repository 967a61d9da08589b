// Follows the wallet's ledger by position, and gathers what ledger.js needs to add it up.

import { load, save } from "../../site/storage.js";
import { findWitnessed } from "../../verifier/archive.js";
import { acceptedBet, sentBet } from "../../verifier/checks/witness.js";
import { decimalText } from "../../verifier/fair.js";
import { checkOwnRecord, wasUndone } from "../../verifier/own-records.js";
import { readDecimal, readHash, readInteger, readWord } from "../../verifier/reading/fields.js";
import { ifReadable, MATCH } from "../../verifier/verdicts.js";
import { findRecord } from "../records.js";
import { fetchLedger, NoAnswer } from "./fetching.js";
import { isSound } from "./judge.js";
import { OPENING_BALANCE, reconcile } from "./ledger.js";

const NEW_WALLET = { entries: 0, balance: "0", chains: {} };
const NO_ROUND = { stake: null };

const keyOf = ({ wallet }) => `ledger:${wallet}`;
const centsIn = (source, key) => ifReadable(() => readDecimal(source, key)) ?? null;
const bookAt = ({ entries, balance }) => ({ entries, balance: String(balance), chains: {} });

/** In one standard form, so that another spelling cannot have a round counted twice. */
function placeIn(source) {
  return ifReadable(() => ({
    game: readWord(source, "game"),
    anchor: readHash(source, "anchor"),
    round: readInteger(source, "round"),
    head: readHash(source, "head"),
  }));
}

/** In this order, because a round is archived before its open record is dropped. */
const recordOf = async (place) => findRecord(place) ?? (await findWitnessed(place.head))?.record;

/** A receipt on the board, or one fetched to follow a chain. Each has been judged by itself. */
async function settledItem(receipt) {
  const place = placeIn(receipt);
  if (!place) return NO_ROUND;
  const record = await recordOf(place);
  const [stake, payout] = [centsIn(receipt, "stake"), centsIn(receipt, "payout") ?? 0n];
  const [check] = checkOwnRecord(receipt, record);
  const isOwn = Boolean(check) || wasUndone(receipt, record);
  return { ...place, stake, payout, isOwn, isContradicted: check && check.status !== MATCH };
}

async function openItem(entry, charged) {
  const place = placeIn(entry);
  if (!place || charged <= 0n) return NO_ROUND;
  const record = await recordOf(place);
  if (record && Object.keys(place).some((key) => record[key] !== place[key])) return NO_ROUND;
  const stake = centsIn(record && acceptedBet(record), "stake") ?? charged;
  const isOwn = Boolean(record) && sentBet(record, { stake: decimalText(stake) });
  return { ...place, stake, payout: null, isOwn };
}

/** Nothing else judges a receipt that comes in the ledger, so one with any fault explains nothing. */
async function itemOf(entry) {
  const [{ kind, receipt }, amount] = [entry, centsIn(entry, "amount") ?? 0n];
  if (kind === "stake" && !receipt) return { ...(await openItem(entry, -amount)), kind, amount };
  const round = receipt && isSound(receipt) && (await settledItem(receipt));
  return { ...(round && !round.isContradicted ? round : NO_ROUND), kind, amount };
}

/** The entries that this very reply, or the opening of a wallet, must have written. */
async function ownEntries(book, view) {
  const { bet, before, isAccepted, path, answered, receipt } = view;
  const gift = { amount: OPENING_BALANCE - BigInt(book.balance), ...NO_ROUND };
  if (!book.entries) return [{ ...gift, kind: "grant" }];
  if (path === "refill/") return [{ ...gift, kind: "refill" }];
  const stake = isAccepted && bet && centsIn(answered ? receipt : bet, "stake");
  const payout = answered && centsIn(receipt, "payout");
  return [
    stake && { ...(await openItem(before.place, stake)), kind: "stake", amount: -stake },
    payout && { ...(await settledItem(receipt)), kind: "payout", amount: payout },
  ].filter(Boolean);
}

async function fetchItems(book, { wallet }) {
  const [items, entries] = [[], await fetchLedger(wallet, book.entries)];
  for (const entry of entries) items.push(await itemOf(entry));
  return items;
}

/** Usually the reply's own entries explain the balance, and nothing is fetched. */
async function catchUp(book, view, receipts) {
  const [missing, own] = [view.entries - book.entries, await ownEntries(book, view)];
  if (!missing) return reconcile(book, view, [], receipts);
  const unaided = own.length === missing && reconcile(book, view, own, receipts);
  if (unaided && !unaided.gap) return unaided;
  try {
    return reconcile(book, view, await fetchItems(book, view.place), receipts);
  } catch (error) {
    if (unaided && error instanceof NoAnswer) return unaided;
    throw error;
  }
}

/** From here on, no round of the chain on show can be counted a second time. */
function keep(book, { place, isOpen, stated }) {
  const stake = isOpen ? centsIn(stated, "stake") : null;
  const round = stake ? place.round : place.round - 1;
  book.chains[place.anchor] ??= { round, since: round + 1, net: stake && String(-stake), isOpen };
  save(keyOf(place), { ...book, checkedAt: Date.now() });
}

/** A browser that is new to a wallet with a past can only take it as it finds it. */
const openBook = (view) =>
  load(keyOf(view.place)) ?? (view.entries <= 1 ? NEW_WALLET : bookAt(view));

/** Gives the `gap` and the rounds from `elsewhere` as ledger.js does, and if it has `goneBack`. */
export async function checkBalance(view, receipts) {
  const book = openBook(view);
  const isEarlier = view.entries < book.entries;
  if (isEarlier && view.askedAt > book.checkedAt) {
    return { goneBack: true, gap: view.balance - BigInt(book.balance), elsewhere: [] };
  }
  // Otherwise an earlier reply was only overtaken, by another tab or by the panel's own request.
  const stated = isEarlier
    ? { ...view, entries: book.entries, balance: BigInt(book.balance) }
    : view;
  const items = await Promise.all(receipts.map(settledItem));
  const found = await catchUp(book, stated, items);
  // Another tab may have got further meanwhile, and has then reported what there was to report.
  if (openBook(view).entries > Math.max(found.book.entries, book.entries)) return { elsewhere: [] };
  keep(found.book, view);
  return found;
}

/** For a house that has gone back: its rounds since are gone, so the book starts again. */
export function restartBook(view) {
  keep(bookAt(view), view);
}

export const chainsInBook = (place) => Object.keys(load(keyOf(place))?.chains ?? {});

/** Whether the ledger has had a stake for every one of these rounds. */
export function hasCounted(place, { anchor, first, last }) {
  const counted = load(keyOf(place))?.chains[anchor];
  return counted?.since <= first && counted.round >= last;
}
