// Which lines of a long list to draw, by TanStack Virtual. A line is a row, or a row of a grid.
import {
  defaultRangeExtractor,
  observeElementOffset,
  useVirtualizer,
  type Range,
  type VirtualItem,
} from '@tanstack/vue-virtual';
import { computed, onScopeDispose, onUpdated, shallowReactive, watch, type Ref } from 'vue';

interface List {
  readonly element: Readonly<Ref<HTMLElement | null>>;
  readonly isLong: Readonly<Ref<boolean>>;
  readonly count: () => number;
  /** A guess, in pixels, until the item has been drawn. */
  readonly heightAt: (index: number) => number;
  /** It stays drawn wherever the page is scrolled to. */
  readonly heldIndex: Readonly<Ref<number>>;
  readonly drawn: () => ReadonlyMap<number, Element>;
}

export interface Line {
  readonly from: number;
  readonly to: number;
  /** The room taken by the lines just before it that are not drawn. */
  readonly skipped: number;
}

const DRAWN_BEYOND_PX = 200;

export function useLinesInSight(list: List): { lines: Ref<Line[]>; isNearEnd: Ref<boolean> } {
  const place = shallowReactive({ scroller: null as Element | null, top: 0, columns: 1, gap: 0 });
  const count = computed(() => (list.isLong.value ? Math.ceil(list.count() / place.columns) : 0));

  const virtualizer = useVirtualizer(
    computed(() => {
      const { scroller, top, columns, gap } = place;
      const held = Math.floor(list.heldIndex.value / columns);
      // Tab must find the ends of the list from outside it, and the next line from the focus.
      const kept = [0, count.value - 1, ...(held < 0 ? [] : [held - 1, held, held + 1])];
      return {
        count: count.value,
        gap,
        scrollMargin: top,
        overscan: count.value && Math.floor(DRAWN_BEYOND_PX / list.heightAt(0)),
        getScrollElement: () => scroller,
        // Until it is known what scrolls, the list takes its room with as few lines as can be.
        initialRect: { width: 1, height: 1 },
        observeElementOffset: followOffset,
        estimateSize: (line: number) => list.heightAt(line * columns),
        rangeExtractor: (range: Range) =>
          [...new Set([...defaultRangeExtractor(range), ...kept])]
            .filter((line) => line >= 0 && line < range.count)
            .sort((a, b) => a - b),
        // The rows are in the page's flow, so the browser's own scroll anchoring keeps them still.
        scrollToFn: () => undefined,
      };
    }),
  );
  virtualizer.value.shouldAdjustScrollPositionOnItemSizeChange = () => false;

  function locate(): void {
    const element = list.element.value;
    if (!list.isLong.value || !element?.checkVisibility()) return void (place.scroller = null);
    const scroller = scrollerOf(element);
    const { display, gridTemplateColumns, rowGap } = getComputedStyle(element);
    const top = element.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    Object.assign(place, {
      scroller,
      top: Math.round(top + scroller.scrollTop),
      columns: display === 'grid' ? gridTemplateColumns.split(' ').length : 1,
      gap: parseFloat(rowGap) || 0,
    });
  }

  function measure(): void {
    if (list.isLong.value && list.element.value?.checkVisibility()) {
      const heads = [...list.drawn()].filter(([index]) => index % place.columns === 0);
      for (const [index, element] of heads) {
        virtualizer.value.resizeItem(index / place.columns, element.getBoundingClientRect().height);
      }
    }
    locate();
  }

  // Once a frame: rows that change each other's height must not be able to hold the window up.
  let frame = 0;
  function measureSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  }

  onUpdated(measureSoon);
  onScopeDispose(() => cancelAnimationFrame(frame));
  watch(
    [list.element, list.isLong],
    ([element, isLong], _before, onCleanup) => {
      locate();
      if (!element || !isLong) return;
      // Whatever grows or shrinks above the list moves it, and changes the size of an ancestor.
      const observer = new ResizeObserver(measureSoon);
      for (const box of withAncestors(element)) observer.observe(box);
      onCleanup(() => observer.disconnect());
    },
    { flush: 'post' },
  );

  function lineOf({ index, start }: VirtualItem, before: VirtualItem | undefined): Line {
    const skipped = before && before.index < index - 1 ? start - before.end - 2 * place.gap : 0;
    const from = index * place.columns;
    return { from, to: Math.min(from + place.columns, list.count()), skipped };
  }

  return {
    lines: computed(() => {
      const items = virtualizer.value.getVirtualItems();
      return items.map((item, at) => lineOf(item, items[at - 1]));
    }),
    isNearEnd: computed(() => {
      const { range, options } = virtualizer.value;
      return range !== null && range.endIndex + options.overscan >= count.value - 1;
    }),
  };
}

/** The library takes a scroller to start at its top, but a list may appear in one that has moved. */
const followOffset: typeof observeElementOffset = (virtualizer, report) => {
  report(virtualizer.scrollElement?.scrollTop ?? 0, true);
  return observeElementOffset(virtualizer, report);
};

function withAncestors(element: Element | null): Element[] {
  return element ? [element, ...withAncestors(element.parentElement)] : [];
}

/** A box that only scrolls sideways also has `overflow-y: auto`, but is as tall as what it holds. */
function scrollerOf(list: Element): Element {
  const scrolls = (element: Element): boolean =>
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    element.clientHeight <= innerHeight &&
    element.scrollHeight > element.clientHeight;
  return withAncestors(list.parentElement).find(scrolls) ?? document.documentElement;
}
