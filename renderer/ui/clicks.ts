/** By the second click of a double click, something else may stand under the pointer. */
export function isFirstClick(event: MouseEvent): boolean {
  return event.detail <= 1;
}

/** A held Enter would go on to press whatever takes the focus next. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
