import { on } from "../site/dom.js";

on("click", "#print", () => print());
