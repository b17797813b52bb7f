<script setup lang="ts">
import { computed, nextTick, provide, watch } from 'vue';
import { explain } from '@/app/words';
import FieldError from './FieldError.vue';
import { fieldAtFault, FORM, type Form } from './form';

const props = defineProps<{ form: Form }>();
const emit = defineEmits<{ submit: [] }>();

const form = props.form;
provide(FORM, form);

const unplacedError = computed(() =>
  form.refusal && !fieldAtFault(form) ? explain(form.refusal) : undefined,
);

watch(
  () => form.refusal,
  async () => {
    await nextTick();
    const control = document.getElementById(fieldAtFault(form) ?? '');
    control?.closest('details')?.setAttribute('open', '');
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  },
);
</script>

<template>
  <form class="stack" novalidate @submit.prevent="emit('submit')" @input="form.refusal = undefined">
    <slot />
    <FieldError :text="unplacedError" />
    <div v-if="$slots.buttons" class="dialog-buttons row end">
      <slot name="buttons" />
    </div>
  </form>
</template>
