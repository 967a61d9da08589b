// Runs before a page's own scripts, so that a test can wait for a condition and never for a time.
{
  // The board's scenes and pauses are shorter than this. Its time-outs and the chart's are longer.
  const SHORT_MILLISECONDS = 1000;
  const [startTimer, stopTimer, ownFetch] = [setTimeout, clearTimeout, fetch];
  const ownSend = XMLHttpRequest.prototype.send;
  const unfinished = new Set();

  async function until(isTrue, failure) {
    const deadline = Date.now() + 30_000;
    while (!isTrue()) {
      if (Date.now() > deadline) throw new Error(failure);
      await new Promise((resolve) => startTimer(resolve, 5));
    }
  }

  let stopAt = ":not(*)";
  globalThis.stopSceneAt = (selector) => {
    stopAt = selector;
  };
  const isAtTheStop = () => [...document.querySelectorAll(stopAt)].some((each) => each.offsetWidth);

  globalThis.setTimeout = (work, wait = 0, ...values) => {
    const isOfAScene = new Error().stack.includes("/table/scene.js");
    const timer = startTimer(() => {
      unfinished.delete(timer);
      if (!(isOfAScene && isAtTheStop())) work(...values);
    }, wait);
    if (wait <= SHORT_MILLISECONDS) unfinished.add(timer);
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    unfinished.delete(timer);
    stopTimer(timer);
  };
  globalThis.fetch = (...request) => {
    unfinished.add(request);
    return ownFetch(...request).finally(() => unfinished.delete(request));
  };
  XMLHttpRequest.prototype.send = function (body) {
    unfinished.add(this);
    this.addEventListener("loadend", () => unfinished.delete(this));
    ownSend.call(this, body);
  };

  let replies = 0;
  globalThis.reviews = 0;
  for (const type of ["start", "reply", "lost"]) {
    document.addEventListener(`glasshouse:${type}`, () => replies++);
  }
  document.addEventListener("glasshouse:checked", () => reviews++);

  globalThis.reviewsPast = (count) => until(() => reviews > count, "The panel never finished.");
  // One that follows a scroll bar, and not the clock, is always running.
  const isRunning = (each) => each.playState === "running" && each.timeline === document.timeline;
  const isMoving = () => document.getAnimations().some(isRunning);
  const isSettled = () => !unfinished.size && reviews >= replies && !isMoving();
  globalThis.settled = () => until(isSettled, "The page never came to rest.");

  let now = 1_000_000;
  globalThis.letPass = (milliseconds) => {
    now += milliseconds;
  };
  globalThis.holdTheClock = (replyAfter) => {
    const stamp = (step) => (event) => {
      letPass(step);
      Object.defineProperty(event, "timeStamp", { value: now });
    };
    // The browser counts quick taps by the real clock, as not every phone does.
    const uncount = (event) =>
      event.pointerType === "touch" && Object.defineProperty(event, "detail", { value: 1 });
    addEventListener("click", uncount, true);
    addEventListener("click", stamp(100), true);
    addEventListener("keydown", stamp(100), true);
    addEventListener("glasshouse:reply", stamp(replyAfter), true);
    performance.now = () => now;
  };
}
