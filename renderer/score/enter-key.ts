/** Makes Enter go on to the next field. From the last, it sends the form as usual. */
export function moveToNextField(event: KeyboardEvent): void {
  const { target } = event;
  if (!(target instanceof HTMLInputElement)) return;
  const fields = [...(target.form?.querySelectorAll<HTMLInputElement>('input[type=text]') ?? [])];
  const next = fields[fields.indexOf(target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}
