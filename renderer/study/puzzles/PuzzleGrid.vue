<!-- A set of puzzles by their numbers, with the way to the first that is unsolved. -->
<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { nextUnsolved, type ListedPuzzle } from './lists';

const { puzzles } = defineProps<{ puzzles: readonly ListedPuzzle[]; isPrimary: boolean }>();
const next = computed(() => nextUnsolved(puzzles));
const solved = computed(() => puzzles.filter(({ isSolved }) => isSolved).length);
</script>

<template>
  <div class="row spread">
    <strong>{{ t('study.puzzles.solved', { solved, all: puzzles.length }) }}</strong>
    <AppButton v-if="next" :variant="isPrimary ? 'primary' : 'plain'" :to="next">
      {{ t('study.puzzles.next') }}
    </AppButton>
  </div>
  <ol>
    <li v-for="({ route, isSolved }, index) in puzzles" :key="route">
      <RouterLink
        :to="route"
        :class="{ solved: isSolved }"
        :aria-label="
          t(isSolved ? 'study.puzzles.numberSolved' : 'study.puzzles.number', { number: index + 1 })
        "
      >
        {{ index + 1 }}
        <Check v-if="isSolved" aria-hidden="true" />
      </RouterLink>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
  gap: var(--space-1);
}

a {
  display: flex;
  align-items: center;
  justify-content: center;
  height: var(--target);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  font-size: var(--text-sm);
  text-decoration: none;
}

a:hover {
  background: var(--hover);
}

.solved {
  border-color: var(--clubs-ink);
  background: var(--clubs-wash);
  color: var(--clubs-ink);
}
</style>
