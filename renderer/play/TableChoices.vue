<script setup lang="ts">
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import SelectField from '@/ui/SelectField.vue';
import { SPEEDS } from './pace';

const app = useAppStore();
</script>

<template>
  <div v-if="app.choices" class="choices">
    <SelectField
      :model-value="app.choices.cardSpeed"
      :label="t('settings.cardSpeed')"
      hide-label
      :options="SPEEDS.map((value) => ({ value, label: t(`play.speeds.${value}`) }))"
      @update:model-value="send('app.choose', { cardSpeed: $event })"
    />
    <CheckField
      :model-value="app.choices.frenchFaces"
      :label="t('play.frenchFaces')"
      @update:model-value="send('app.choose', { frenchFaces: $event })"
    />
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-sm);
}
</style>
