// A browser drops the focus when its element is removed, and the keyboard starts again from the top.
import { onScopeDispose } from 'vue';
import { ignoreHeldEnter } from '@/ui/clicks';
import { onWindowEvent } from '@/ui/window-events';

const CONTROLS = ':is(a[href], button, input, select, textarea, summary):not(:disabled)';
/** A button that is only an icon, a cross or three dots, always belongs to a row of some kind. */
const ROW_CONTROL = 'li, tr, .button.square';
const LAYERS = 'main, [role="dialog"]';

/** Where a control stood, for when it is gone. */
interface Place {
  readonly control: Element;
  /** From its parent outwards, each with the position in it of the way down to the control. */
  readonly around: readonly { element: Element; position: number }[];
  /** Among the controls of its row, from the last, since rows differ at their start. */
  readonly fromEnd: number;
}

function controlsIn(element: Element): HTMLElement[] {
  const within = [element, ...element.querySelectorAll(CONTROLS)] as HTMLElement[];
  return within.filter((each) => each.matches(CONTROLS) && each.checkVisibility());
}

function placeOf(control: Element, layer: Element): Place {
  const around: { element: Element; position: number }[] = [];
  for (let each = control; each !== layer && each.parentElement; each = each.parentElement) {
    around.push({
      element: each.parentElement,
      position: [...each.parentElement.children].indexOf(each),
    });
  }
  const row = controlsIn(control.closest('li, tr') ?? control);
  return { control, around, fromEnd: row.reverse().findIndex((each) => each === control) };
}

/** The like control of the row that took its place, or of the row before; or else the nearest. */
function heirOf({ around, fromEnd }: Place): HTMLElement | undefined {
  const standing = around.filter(({ element }) => element.isConnected);
  const nearest = standing.flatMap(({ element, position }) => {
    const children = [...element.children];
    return [...children.slice(position), ...children.slice(0, position).reverse()];
  });
  const neighbour = nearest.find((each) => controlsIn(each).length > 0);
  if (!neighbour) return undefined;
  const controls = controlsIn(neighbour);
  return (neighbour.matches('li, tr') && controls.at(-1 - fromEnd)) || controls[0];
}

/** When a row is removed with the focus in it, hands the focus to its neighbour. */
export function useKeptFocus(): void {
  const places = new WeakMap<Element, Place>();
  let heir: HTMLElement | undefined;

  onWindowEvent('keydown', (event) => event.target === heir && ignoreHeldEnter(event));

  onWindowEvent('focusin', ({ target }) => {
    const control = target as Element;
    const layer = control.closest(LAYERS);
    if (!layer || layer === control) return;
    // The card table places the focus itself: a second Enter must not play the next card.
    const isInRow = control.closest(ROW_CONTROL) && !control.closest('.felt');
    if (isInRow) places.set(layer, placeOf(control, layer));
    else places.delete(layer);
  });

  function handOn(): void {
    const layer = [...document.querySelectorAll(LAYERS)].at(-1);
    const place = layer && places.get(layer);
    // A dialog takes a dropped focus for itself.
    const isDropped = [document.body, layer].some((each) => each === document.activeElement);
    if (!place || place.control.isConnected || !isDropped) return;
    places.delete(layer);
    heir = heirOf(place);
    heir?.focus();
  }

  // After the screen has had its own chance to place the focus.
  const observer = new MutationObserver(() => setTimeout(handOn));
  observer.observe(document.body, { childList: true, subtree: true });
  onScopeDispose(() => observer.disconnect());
}
