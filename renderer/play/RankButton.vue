<!-- Lays the order of rank over the far edge of the table. Play goes on, and the focus stays put. -->
<script setup lang="ts">
import { ArrowDownWideNarrow, X } from '@lucide/vue';
import { ref } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import RankLadder from '@/cards/RankLadder.vue';
import AppButton from '@/ui/AppButton.vue';
import { onLetterKey, onWindowEvent } from '@/ui/window-events';
import { useCompany } from './company';

const KEY = 'R';

const company = useCompany();
const { data: book } = liveQuery('learn.ruleBook');
const isShown = ref(false);

function toggle(): void {
  isShown.value = !isShown.value;
}

onLetterKey(KEY, toggle);
onWindowEvent('keydown', ({ key }) => (isShown.value &&= key !== 'Escape'));
</script>

<template>
  <AppButton
    :icon="ArrowDownWideNarrow"
    :aria-expanded="isShown"
    :aria-keyshortcuts="KEY"
    @click="toggle"
  >
    {{ t('learn.rank.title') }} <kbd aria-hidden="true">{{ KEY }}</kbd>
  </AppButton>
  <section v-if="isShown && book" class="rank paper" :aria-label="t('learn.rank.title')">
    <RankLadder
      :game="company.look.game"
      :steps="book.ranks[company.look.game]"
      :french="company.french"
    />
    <AppButton variant="quiet" :icon="X" :label="t('learn.rank.close')" @click="toggle" />
  </section>
</template>

<style scoped>
.rank {
  position: fixed;
  z-index: var(--layer-dialog);
  top: var(--space-3);
  left: var(--space-5);
  display: flex;
  align-items: flex-start;
  gap: var(--space-2);
  width: min(61rem, 100vw - 3rem);
  padding: var(--space-3) var(--space-2) var(--space-3) var(--space-4);
  box-shadow: var(--shadow-raised);
}
</style>
