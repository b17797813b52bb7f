<!-- What one move costs against the best. -->
<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue';
import type { MoveCost } from '#club/advice/trial';
import { formats, t } from '@/app/words';

defineProps<{ weighed: MoveCost }>();
</script>

<template>
  <span class="cost" :class="{ best: weighed.isBest, mistake: weighed.mistake }">
    <Check v-if="weighed.isBest" aria-hidden="true" />
    <TriangleAlert v-else-if="weighed.mistake" aria-hidden="true" />
    {{ formats().number(weighed.cost, 1) }}
    <span v-if="weighed.isBest || weighed.mistake" class="visually-hidden">
      {{ t(weighed.isBest ? 'coach.try.isBest' : 'coach.try.isMistake') }}
    </span>
  </span>
</template>

<style scoped>
.cost {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 2px;
  padding: 0 var(--space-1);
  border: 2px solid currentColor;
  border-radius: var(--radius);
  background: var(--paper);
  color: var(--ink);
  font-size: 1.125em;
  font-weight: 700;
  line-height: 1.3;
  white-space: nowrap;
}

svg {
  width: 0.9em;
  height: 0.9em;
  stroke-width: 2.5;
}

.best {
  background: var(--clubs-wash);
  color: var(--clubs-ink);
}

.mistake {
  background: var(--cups-wash);
  color: var(--cups-ink);
}
</style>
