<script setup lang="ts">
import { computed } from 'vue';
import type { Seat } from '#engine/game/seats';
import { t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';
import { useCompany } from '../company';

const seat = defineModel<Seat>({ required: true });
const company = useCompany();
const seats = computed(() =>
  company.sitters.map((_, value) => ({ value, label: company.seatName(value) })),
);
</script>

<template>
  <div class="choice">
    <SelectField v-model="seat" name="seat" :label="t('advice.review.seat')" :options="seats" />
  </div>
</template>

<style scoped>
.choice {
  max-width: 100%;
}

.choice > * {
  display: flex;
  flex-flow: row wrap;
  align-items: center;
  gap: 0 var(--space-2);
}

.choice :deep(select) {
  flex: 1 1 8rem;
  width: 8rem;
}
</style>
