<!-- One line of a score: whose it is, its field, and the same number in the other spelling. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import FieldError from '@/ui/FieldError.vue';
import { useField } from '@/ui/form';

const { name, filled, autofocus } = defineProps<{
  label: string;
  name: string;
  /** What follows from the other fields, shown while nothing is typed in this one. */
  filled?: string;
  reading?: string;
  autofocus?: boolean;
  placeholder?: string;
  /** The field alone, for a grid whose headings name it and which shows the error itself. */
  bare?: boolean;
}>();
const text = defineModel<string>({ required: true });

const { id, error } = useField(() => name);
const input = useTemplateRef('input');
const isFocused = ref(false);
const shown = computed({
  get: () => text.value || (isFocused.value ? '' : (filled ?? '')),
  set: (typed) => (text.value = typed),
});

function focus(): void {
  input.value?.focus();
  input.value?.select();
}

onMounted(() => autofocus && focus());
defineExpose({ focus });
</script>

<template>
  <div class="score" :class="{ bare }">
    <label :for="id" :class="{ 'visually-hidden': bare }">{{ label }}</label>
    <input
      :id
      ref="input"
      v-model="shown"
      class="input"
      :class="{ filled: !text && filled }"
      type="text"
      autocomplete="off"
      :placeholder="filled ?? placeholder"
      :aria-invalid="error !== undefined"
      :aria-describedby="bare ? undefined : `${id}-note`"
      @focus="isFocused = true"
      @blur="isFocused = false"
    />
    <span v-if="reading !== undefined" :id="error ? undefined : `${id}-note`" class="reading muted">
      {{ reading }}
    </span>
    <FieldError v-if="!bare" :id="`${id}-note`" class="error" :text="error" />
  </div>
</template>

<style scoped>
.score {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

label {
  display: flex;
  flex: 1 1 0;
  align-items: last baseline;
  overflow-wrap: anywhere;
  min-width: 0;
  font-weight: 600;
  line-height: 1.2;
}

/* Dots lead the eye from a short name to its field. */
label::after {
  flex: 1;
  margin-left: var(--space-2);
  border-bottom: 2px dotted var(--rule);
  content: '';
}

.input {
  width: 6.5rem;
  padding-block: 0;
  font-size: var(--text-xl);
  font-weight: 700;
  text-align: center;
}

.bare {
  position: relative;
  justify-content: center;
}

.bare .input {
  width: 100%;
  max-width: 6.5rem;
  padding-inline: var(--space-1);
}

.filled {
  border-style: dashed;
  background: var(--paper-shaded);
}

.reading {
  width: 6.25rem;
  font-size: var(--text-sm);
}

.error {
  flex-basis: 100%;
}
</style>
