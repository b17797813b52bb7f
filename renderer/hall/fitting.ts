const STEP = 0.94;
const SMALLEST = 0.2;

/** Sets each of these smaller until its box holds it whole. Boxes are not sized in `em`. */
export function shrinkToFit(elements: Iterable<HTMLElement>): void {
  for (const element of elements) {
    element.style.fontSize = '';
    const full = parseFloat(getComputedStyle(element).fontSize);
    const ofParent = full / parseFloat(getComputedStyle(element.parentElement ?? element).fontSize);
    for (let scale = STEP; scale > SMALLEST && overflows(element); scale *= STEP) {
      element.style.fontSize = `${scale * ofParent}em`;
    }
  }
}

function overflows(element: HTMLElement): boolean {
  // Letters may stand a little proud of a tight line without any line being lost.
  const slack = parseFloat(getComputedStyle(element).fontSize) / 4;
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
  return scrollWidth > clientWidth || scrollHeight > clientHeight + slack;
}
