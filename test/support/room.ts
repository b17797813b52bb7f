// What is in sight in a window, measured as the eye would: by what lies on top at each point.
import type { Page } from 'playwright-core';

const FEWEST_ROWS = 3;

/** With `opensOnList` the rows must be in sight from the top of the page, and otherwise once scrolled to. */
export function layoutFaults(page: Page, opensOnList: boolean) {
  return page.evaluate(
    ([opensOnList, fewestRows]) => {
      const name = (each) => `${each.localName} "${each.textContent.trim().slice(0, 30)}"`;
      const all = (root, selector) =>
        [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
      const scrolls = (each) =>
        /auto|scroll/.test(getComputedStyle(each).overflowY) &&
        each.scrollHeight > each.clientHeight + 1;
      const isInSight = (each) => {
        const { left, top, bottom, width } = each.getBoundingClientRect();
        const x = left + Math.min(width / 2, 60);
        return [top + 4, bottom - 4].every((y) => each.contains(document.elementFromPoint(x, y)));
      };
      const lines = (rows) => new Set(rows.map((each) => each.getBoundingClientRect().top)).size;

      const dialog = all(document, '[role=dialog]').at(-1);
      const root = dialog ?? document.querySelector('main');
      const { scrollTop, scrollLeft } = root;
      root.scrollTo(0, 0);

      const faults = (scrolls(root) ? all(root, ':not(textarea)').filter(scrolls) : []).map(
        (each) => `a scroll bar inside a scroll bar: ${name(each)}`,
      );
      if (dialog) {
        const buttons = all(dialog, 'button[type=submit], .dialog-buttons .button');
        if (buttons.length === 0 && scrolls(dialog)) faults.push('its buttons scroll away');
        const hidden = buttons.filter((each) => !isInSight(each));
        faults.push(...hidden.map((each) => `out of sight: ${name(each)}`));
      }

      // Rounds or groups of two rows each are one list to the reader.
      const rows = all(root, ':is(tbody > tr, li):not([aria-hidden], .felt *, .preview *)');
      const isAtTop = opensOnList && !dialog;
      const wanted = isAtTop ? rows : rows.filter((row) => row.parentNode === rows[0].parentNode);
      if (!isAtTop) rows[0]?.parentNode.scrollIntoView();
      const seen = lines(wanted.filter(isInSight));
      const isUnderMenu = all(document, '[role=menu]').length > 0;
      if (!isUnderMenu && seen < Math.min(fewestRows, lines(wanted))) {
        faults.push(`only ${seen} rows in sight, from ${name(rows[0])}`);
      }
      root.scrollTo(scrollLeft, scrollTop);
      return faults;
    },
    [opensOnList, FEWEST_ROWS],
  );
}
