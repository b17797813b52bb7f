import {
  computed,
  inject,
  onScopeDispose,
  shallowReactive,
  useId,
  type ComputedRef,
  type InjectionKey,
} from 'vue';
import type { RefusalData } from '#engine/refusal';
import { attempt, type send } from '@/app/send';
import { explain } from '@/app/words';

export interface Form {
  /** Like `send`, but a refusal is shown in the form. A second press meanwhile does nothing. */
  readonly send: typeof send;
  busy: boolean;
  refusal: RefusalData | undefined;
  /** The names of the fields on the screen. */
  readonly fields: Map<string, () => string | undefined>;
}

export const FORM: InjectionKey<Form> = Symbol('form');

/** Give it to an `AppForm`. Each refusal then appears beside the field that it names. */
export function useForm(): Form {
  const form: Form = shallowReactive<Form>({
    busy: false,
    refusal: undefined,
    fields: shallowReactive(new Map()),
    async send(name, ...input) {
      if (form.busy) return { ok: false };
      form.busy = true;
      form.refusal = undefined;
      const outcome = await attempt(name, ...input).finally(() => (form.busy = false));
      form.refusal = outcome.ok ? undefined : outcome.refusal;
      return outcome;
    },
  });
  return form;
}

/** The id of the field that the refusal is about: `rules.target` falls back to `rules`. */
export function fieldAtFault({ refusal, fields }: Form): string | undefined {
  const parts = refusal?.field?.split('.') ?? [];
  for (let length = parts.length; length > 0; length--) {
    const name = parts.slice(0, length).join('.');
    for (const [id, nameOf] of fields) if (nameOf() === name) return id;
  }
  return undefined;
}

export interface Field {
  readonly id: string;
  readonly error: ComputedRef<string | undefined>;
}

/** Makes the calling component the place for refusals about `name`. */
export function useField(name: () => string | undefined): Field {
  const form = inject(FORM, undefined);
  const id = useId();
  form?.fields.set(id, name);
  onScopeDispose(() => form?.fields.delete(id));

  const error = computed(() =>
    form?.refusal && fieldAtFault(form) === id ? explain(form.refusal) : undefined,
  );
  return { id, error };
}
