/** By the second click of a double click, something else may stand under the pointer. */
export function isFirstClick(event: MouseEvent): boolean {
  return event.detail <= 1;
}
