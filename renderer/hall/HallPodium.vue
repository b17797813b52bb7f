<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import SideName from '@/ui/SideName.vue';
import type { Step } from './pages';

defineProps<{ steps: readonly Step[] }>();
</script>

<template>
  <ol class="podium">
    <li v-for="{ place, sides } in steps" :key="place" :class="`place-${place}`">
      <div class="winners">
        <p v-for="({ name, prize }, at) in sides" :key="at">
          <SideName :name />
          <small v-if="prize">{{ prize }}</small>
        </p>
      </div>
      <p class="step"><Trophy v-if="place === 1" aria-hidden="true" />{{ place }}</p>
    </li>
  </ol>
</template>

<style scoped>
.podium {
  display: flex;
  justify-content: center;
  gap: calc(1 * var(--unit));
  min-height: 0;
}

li {
  display: flex;
  flex: 0 1 40%;
  flex-direction: column;
  justify-content: end;
  min-width: 0;
  text-align: center;
}

.winners {
  min-height: 0;
  padding: calc(1 * var(--unit));
  font: 600 0.9em / 1.15 var(--font-heading);
}

.winners p + p {
  margin-top: 0.4em;
}

small {
  display: block;
  color: var(--gold);
  font: 700 0.85em / 1.3 var(--font-body);
}

.step {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
  height: calc(15 * var(--unit));
  border-radius: 0.1em 0.1em 0 0;
  background: var(--on-baize);
  color: var(--baize-deep);
  font: 700 2em / 1 var(--font-heading);
}

.place-1 .step {
  height: calc(36 * var(--unit));
  background: var(--gold);
  color: var(--on-gold);
}

.place-2 {
  order: -1;
}

.place-2 .step {
  height: calc(25 * var(--unit));
}
</style>
