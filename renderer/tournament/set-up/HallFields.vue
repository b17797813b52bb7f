<script setup lang="ts">
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { t } from '@/app/words';
import NumberField from '@/ui/NumberField.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();

const MINUTES_PER_HOUR = 60;

const { settings } = useSetUp();
const values = computed(() => settings.values() ?? view.settings);
</script>

<template>
  <div class="row top">
    <NumberField
      name="tableCount"
      :min="1"
      :label="t('tournament.settings.tables')"
      :placeholder="t('tournament.settings.enough')"
      :model-value="values.tableCount"
      @update:model-value="settings.edit({ tableCount: $event })"
    />
    <NumberField
      name="minutesAvailable"
      :min="0.5"
      :step="0.5"
      :label="t('tournament.settings.hours')"
      :model-value="values.minutesAvailable / MINUTES_PER_HOUR || null"
      @update:model-value="
        settings.edit({ minutesAvailable: Math.round(($event ?? 0) * MINUTES_PER_HOUR) })
      "
    />
    <NumberField
      name="minutesPerGame"
      :min="1"
      :label="t('tournament.settings.minutesPerGame')"
      :model-value="values.minutesPerGame || null"
      @update:model-value="settings.edit({ minutesPerGame: $event ?? 0 })"
    />
  </div>
</template>

<style scoped>
.row {
  column-gap: var(--space-5);
}
</style>
