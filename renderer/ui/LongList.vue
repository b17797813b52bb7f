<!-- Gives its slot the first of many items, with a button for more. -->
<script setup lang="ts" generic="Item">
import { ref, useTemplateRef, watchPostEffect } from 'vue';
import { t } from '@/app/words';
import AppButton from './AppButton.vue';

const { first, growsOnScroll } = defineProps<{
  items: readonly Item[];
  first: number;
  /** For a list that is the whole screen: more come as its end comes into sight. */
  growsOnScroll?: boolean;
}>();

const GROWTH = 3;
const count = ref(first);
const end = useTemplateRef('end');

watchPostEffect((onCleanup) => {
  if (!growsOnScroll || !end.value) return;
  // Watching afresh after each growth reports an end that is still in sight.
  const next = count.value + first;
  const observer = new IntersectionObserver((sightings) => {
    if (sightings.some(({ isIntersecting }) => isIntersecting)) count.value = next;
  });
  observer.observe(end.value);
  onCleanup(() => observer.disconnect());
});
</script>

<template>
  <slot :shown="items.slice(0, count)" />
  <div v-if="items.length > count" ref="end" class="more">
    <AppButton variant="quiet" @click="count *= GROWTH">{{ t('app.showMore') }}</AppButton>
  </div>
</template>

<style scoped>
.more {
  margin-top: var(--space-2);
}
</style>
