<!-- Something that the user should know before going on. -->
<script setup lang="ts">
import { Check, Info, TriangleAlert } from '@lucide/vue';
import { coloursOf, type Tone } from './vocabulary';

const { tone = 'swords' } = defineProps<{ tone?: Tone }>();

const ICONS = { coins: TriangleAlert, cups: TriangleAlert, swords: Info, clubs: Check };
</script>

<template>
  <div class="note row" :style="coloursOf(tone)">
    <component :is="ICONS[tone]" aria-hidden="true" />
    <div class="text"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.note {
  padding: var(--space-2) var(--space-4);
  border-left: 4px solid currentColor;
  border-radius: var(--radius);
}

.text {
  flex: 1 1 14rem;
  color: var(--ink);
}
</style>
