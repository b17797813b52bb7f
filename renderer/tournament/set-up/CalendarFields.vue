<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import DateField from '@/ui/DateField.vue';
import SelectField from '@/ui/SelectField.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();

const DAYS_PER_WEEK = 7;

const { settings } = useSetUp();
const values = computed(() => settings.values() ?? view.settings);
const daysBetween = computed(() => values.value.calendar?.daysBetween ?? DAYS_PER_WEEK);
const breaks = computed(() => values.value.calendar?.breaks ?? []);

const options = computed(() =>
  [1, 2, 3, 4].map((count) => ({
    value: count * DAYS_PER_WEEK,
    label: t('tournament.calendar.weeks', { count }),
  })),
);

function change(changes: Partial<NonNullable<SetUpView['settings']['calendar']>>): void {
  settings.edit({ calendar: { daysBetween: daysBetween.value, breaks: breaks.value, ...changes } });
}
</script>

<template>
  <p v-if="view.started" class="muted">{{ t('tournament.calendar.drawn') }}</p>
  <template v-else>
    <SelectField
      name="calendar"
      :label="t('tournament.calendar.every')"
      :options
      :model-value="daysBetween"
      @update:model-value="change({ daysBetween: $event })"
    />
    <div v-for="(pause, index) in breaks" :key="index" class="pause row">
      <DateField
        v-for="end in ['from', 'to'] as const"
        :key="end"
        :name="`calendar.breaks.${index}.${end}`"
        :label="t(`tournament.calendar.${end}`)"
        :model-value="pause[end]"
        @update:model-value="change({ breaks: breaks.with(index, { ...pause, [end]: $event }) })"
      />
      <AppButton
        :icon="X"
        :label="t('tournament.calendar.removeBreak')"
        @click="change({ breaks: breaks.toSpliced(index, 1) })"
      />
    </div>
    <div>
      <AppButton
        :icon="Plus"
        @click="change({ breaks: [...breaks, { from: values.date, to: values.date }] })"
      >
        {{ t('tournament.calendar.addBreak') }}
      </AppButton>
    </div>
  </template>
</template>

<style scoped>
.pause {
  align-items: flex-end;
}
</style>
