// A part of the answer whose request is cut offers a button, which htmx sends it again by.

import { on } from "../site/dom.js";

on("htmx:beforeRequest", ".loading", (part) => part.classList.remove("is-cut"));
on("htmx:afterRequest", ".loading", (part) => part.classList.add("is-cut"));
