<script setup lang="ts">
import AppForm from '@/ui/AppForm.vue';
import type { Autosave } from './autosave';

const { autosave } = defineProps<{ autosave: Pick<Autosave<object>, 'form' | 'flush'> }>();

/** A date reports a change at every digit of its year, so it waits until it is left. */
function onChange({ target }: Event): void {
  if (!isDate(target)) void autosave.flush();
}

function isDate(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'date';
}
</script>

<template>
  <AppForm
    :form="autosave.form"
    @submit="autosave.flush()"
    @change="onChange"
    @focusout="isDate($event.target) && autosave.flush()"
  >
    <slot />
  </AppForm>
</template>
