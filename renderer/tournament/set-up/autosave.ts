import { shallowRef } from 'vue';
import type { Outcome } from '@/app/send';
import { useForm, type Form } from '@/ui/form';

/** Fields with no Save button: a choice is stored at once, and typing when it is done. */
export interface Autosave<Values> {
  readonly form: Form;
  /** What is stored, overlaid with what has been typed since. */
  values(): Values | undefined;
  edit(changes: Partial<Values>): void;
  /** Resolves to whether everything on the screen is now stored. */
  flush(): Promise<boolean>;
  /** Forgets what was typed and refused. */
  discard(): void;
}

export function useAutosave<Values extends object>(
  stored: () => Values | undefined,
  save: (form: Form, changes: Partial<Values>) => Promise<Outcome<unknown>>,
): Autosave<Values> {
  const form = useForm();
  const edits = shallowRef<Partial<Values>>({});
  let saving = Promise.resolve(true);

  async function saveEdits(): Promise<boolean> {
    const sent = edits.value;
    if (Object.keys(sent).length === 0) return true;
    const outcome = await save(form, sent);
    // A refused value stays in its field, beside the message, to be mended.
    const isSettled = outcome.ok || !outcome.refusal;
    if (isSettled && edits.value === sent) edits.value = {};
    return outcome.ok;
  }

  const flush = (): Promise<boolean> => (saving = saving.then(saveEdits));

  return {
    form,
    values() {
      const values = stored();
      return values && { ...values, ...edits.value };
    },
    edit(changes) {
      edits.value = { ...edits.value, ...changes };
      if (!isTyping()) void flush();
    },
    flush,
    discard() {
      edits.value = {};
      form.refusal = undefined;
    },
  };
}

function isTyping(): boolean {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.type === 'text';
}
