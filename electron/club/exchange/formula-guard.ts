// In CSV a spreadsheet runs text that begins like a formula, and turns `1/2` or `007` into a date
// or a number. An apostrophe in front stops both, and reading takes it off again.

const NEEDS_GUARD = /^'*(?:[=+\-@\t\r]|\d[\d./:%-]*(?:,\d+)?$)/;

export function guardText(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

export function unguardText(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}
