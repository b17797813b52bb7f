<!-- A word from the coach, beside the table. -->
<script setup lang="ts">
import type { Tone } from '@/ui/vocabulary';

const { tone = 'coins' } = defineProps<{ title: string; text: string; tone?: Tone }>();
</script>

<template>
  <p class="advice" :style="{ borderColor: `var(--${tone})`, background: `var(--${tone}-wash)` }">
    <strong>{{ title }}</strong>
    {{ text }}
  </p>
</template>

<style scoped>
.advice {
  padding: var(--space-2) var(--space-3);
  border-left: 4px solid;
  border-radius: var(--radius);
  font-size: var(--text-sm);
  line-height: 1.3;
}

strong {
  display: block;
  font-size: var(--text-md);
}

strong::first-letter {
  text-transform: uppercase;
}
</style>
