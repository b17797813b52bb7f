<!-- Gives its slot the first of many items, with a button for more. -->
<script setup lang="ts" generic="Item">
import { ref } from 'vue';
import { t } from '@/app/words';
import AppButton from './AppButton.vue';

const { first } = defineProps<{ items: readonly Item[]; first: number }>();

const GROWTH = 3;
const count = ref(first);
</script>

<template>
  <slot :shown="items.slice(0, count)" />
  <AppButton v-if="items.length > count" class="more" variant="quiet" @click="count *= GROWTH">
    {{ t('app.showMore') }}
  </AppButton>
</template>

<style scoped>
.more {
  align-self: flex-start;
  margin-top: var(--space-2);
}
</style>
