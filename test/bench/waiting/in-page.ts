// Functions that run inside the window, and so may refer to nothing outside themselves.

/**
 * Sets `timeUntilDrawn`: from the next key or click to the frame after the screen's last change.
 */
export function timeNextGesture() {
  globalThis.timeUntilDrawn = new Promise((resolve) => {
    let [started, drawn, undrawn, isStored] = [0, 0, 0, false];
    const begin = ({ timeStamp }) => (started ||= timeStamp);
    for (const type of ['keydown', 'click'])
      addEventListener(type, begin, { capture: true, once: true });
    circolo.listen(({ type }) => (isStored ||= started > 0 && type === 'changed'));

    const afterFrame = () => {
      if (isStored) drawn = performance.now();
      undrawn--;
    };
    const observer = new MutationObserver(() => {
      undrawn++;
      requestAnimationFrame(() => setTimeout(afterFrame));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });

    const settle = async () => {
      if (!drawn) return setTimeout(settle, 150);
      const last = drawn;
      await new Promise((rested) => setTimeout(rested, 150));
      // Its reply comes after those to all that the screen has asked.
      await circolo.invoke('members.howMany');
      await new Promise((framed) => requestAnimationFrame(() => setTimeout(framed)));
      if (undrawn > 0 || drawn !== last) return settle();
      observer.disconnect();
      resolve(drawn - started);
    };
    settle();
  });
}
