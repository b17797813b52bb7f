<!-- Places gained or lost with the latest night. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@/app/words';

const { movement } = defineProps<{ movement: number | null }>();
const direction = computed(() => ((movement ?? 0) > 0 ? 'up' : 'down'));
</script>

<template>
  <span
    v-if="movement"
    class="movement"
    :class="direction"
    role="img"
    :aria-label="t(`seasons.movement.${direction}`, { count: Math.abs(movement) })"
  >
    <component :is="direction === 'up' ? ArrowUp : ArrowDown" aria-hidden="true" />
    {{ Math.abs(movement) }}
  </span>
</template>

<style scoped>
.movement {
  display: inline-flex;
  align-items: center;
  font-size: var(--text-sm);
  font-weight: 600;
  vertical-align: middle;
}

.up {
  color: var(--clubs-ink);
}

.down {
  color: var(--cups-ink);
}
</style>
