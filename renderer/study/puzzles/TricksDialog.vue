<!-- The tricks so far, each as it was played. -->
<script setup lang="ts">
import type { SceneTrick } from '#engine/game/scene';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import TrickCards from '../TrickCards.vue';

defineProps<{ tricks: readonly SceneTrick[] }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <AppDialog wide :title="t('study.clues.tricks')" @close="emit('close')">
    <ol>
      <li v-for="(trick, index) in tricks" :key="index">
        <h3>{{ t('advice.review.trick', { number: index + 1 }) }}</h3>
        <TrickCards :trick />
      </li>
    </ol>
    <p class="muted">{{ t('advice.open.caption') }}</p>
    <template #buttons>
      <AppButton variant="primary" @click="emit('close')">{{ t('advice.review.close') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-5);
  font-size: var(--text-sm);
}

h3 {
  font-size: var(--text-sm);
}

@media (height < 530px) {
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  li > .plays {
    --card-width: 32px;
  }

  ol {
    row-gap: 0;
  }
}
</style>
