<!-- A `YYYY-MM-DD`, or empty. Chromium's own field would follow the system's language, not the app's. -->
<script setup lang="ts">
import { CalendarDays } from '@lucide/vue';
import { ref, useTemplateRef, watch } from 'vue';
import { formats, t } from '@/app/words';
import AppButton from './AppButton.vue';
import FormField, { type FieldProps } from './FormField.vue';
import { parseDate, parsePastDate } from './typed-date';

const { past } = defineProps<
  FieldProps & { /** It takes a year alone too, and 87 is 1987. */ past?: boolean }
>();
const date = defineModel<string>({ required: true });

const calendar = useTemplateRef('calendar');
const text = ref('');
const isUnreadable = ref(false);

function parse(typed: string): string | undefined {
  return past ? parsePastDate(typed, new Date().getFullYear()) : parseDate(typed);
}

function show(shown: string): void {
  text.value = shown && formats().date(shown, 'digits');
  isUnreadable.value = false;
}

/** Two digits of a year may be the start of four, so they wait until the field is left. */
function onInput(): void {
  isUnreadable.value = false;
  const typed = text.value === '' ? '' : /\d{4}/.test(text.value) && parse(text.value);
  if (typeof typed === 'string') date.value = typed;
}

function onChange(): void {
  const typed = parse(text.value);
  isUnreadable.value = !typed && text.value !== '';
  // Such a date may be left empty, so one that cannot be read is passed on, and refused.
  date.value = typed ?? (past ? text.value : '');
  if (typed) show(typed);
}

watch(
  date,
  (now) => {
    if (now !== (parse(text.value) ?? (past ? text.value : ''))) show(now);
  },
  { immediate: true },
);
</script>

<template>
  <FormField
    v-slot="{ control }"
    :label
    :name
    :hint
    :hide-label
    :fault="isUnreadable ? t('app.date.unreadable') : undefined"
  >
    <div class="date">
      <input
        v-model="text"
        v-bind="control"
        class="input"
        size="10"
        :placeholder="t('app.date.pattern')"
        @input="onInput"
        @change="onChange"
      />
      <input
        ref="calendar"
        :value="parseDate(date) ?? ''"
        class="calendar"
        type="date"
        tabindex="-1"
        aria-hidden="true"
        @input="date = calendar?.value ?? ''"
      />
      <AppButton
        variant="quiet"
        tabindex="-1"
        :icon="CalendarDays"
        :label="t('app.date.pick')"
        @click="calendar?.showPicker()"
      />
    </div>
  </FormField>
</template>

<style scoped>
.date {
  position: relative;
  min-width: 9.5rem;
  max-width: 12rem;
}

.input {
  padding-right: var(--target);
}

.date > .button {
  position: absolute;
  inset: 0 0 0 auto;
}

.calendar {
  position: absolute;
  inset: 0;
  width: 100%;
  visibility: hidden;
}
</style>
