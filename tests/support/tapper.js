// Taps from inside the page, where no driver's round trip blurs the timing.
globalThis.tapper = {
  /** Resolves with what `find` returns, at the first change of the page after which it finds anything. */
  until(find) {
    return new Promise((resolve, reject) => {
      // The driver would wait for ever.
      const timer = setTimeout(() => reject(new Error(`Never found at ${location.href}: ${find}`)), 120_000);
      const look = () => {
        const found = find();
        if (!found) return;
        clearTimeout(timer);
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      look();
    });
  },

  /** Resolves with the time at which the next frame has been painted. */
  painted() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  },

  button(name) {
    const named = (button) => (button.getAttribute("aria-label") ?? button.textContent).trim().split(",")[0] === name;
    return [...document.querySelectorAll("button:enabled:not(.order *)")].find(named);
  },

  /** Resolves with the milliseconds from the tap until its result is painted on the fight screen. */
  async tap(name) {
    const button = await this.until(() => this.button(name));
    const shown = () => document.querySelector(".fight-panel")?.textContent;
    const before = shown();
    const start = performance.now();
    button.click();
    await this.until(() => shown() && shown() !== before);
    return (await this.painted()) - start;
  },

  /** One tap of a fight in which everyone attacks on their turn, and the app rolls every die. */
  play() {
    if (document.querySelector("[aria-label=Question]")) return this.tap("Roll");
    return this.tap(document.querySelector(".turn-loadout small").textContent ? "Next turn" : "Attack");
  },
};
