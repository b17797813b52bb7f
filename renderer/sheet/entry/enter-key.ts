/** Makes Enter go on to the next empty field. With none left, it sends the form as usual. */
export function moveToNextBlank(event: KeyboardEvent): void {
  const { target } = event;
  if (!(target instanceof HTMLInputElement)) return;
  const fields = [...(target.form?.querySelectorAll<HTMLInputElement>('input[type=text]') ?? [])];
  const next = fields.slice(fields.indexOf(target) + 1).find((field) => field.value === '');
  if (!next) return;
  event.preventDefault();
  next.focus();
}
