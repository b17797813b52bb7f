<script setup lang="ts">
import { computed } from 'vue';
import { SCORE_UNITS, type ScoreUnit } from '#engine/thirds';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';

const unit = defineModel<ScoreUnit>({ required: true });
const options = computed(() =>
  SCORE_UNITS.map((value) => ({ value, label: t(`sheet.units.${value}`) })),
);
</script>

<template>
  <div class="row">
    <span class="muted" aria-hidden="true">{{ t('sheet.unit') }}</span>
    <ChoiceField v-model="unit" :label="t('sheet.unit')" hide-label :options />
  </div>
</template>
