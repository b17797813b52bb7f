<!-- A table's body. Of a very long one the preview draws the first pages, and the printer gets all. -->
<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { onWindowEvent } from '@/ui/window-events';

const { items } = defineProps<{ items: readonly Item[] }>();
defineSlots<{ default(props: { item: Item; index: number }): unknown }>();

const MOST_PREVIEWED = 100;

const isWhole = ref(false);
const shown = computed(() => (isWhole.value ? items : items.slice(0, MOST_PREVIEWED)));

// Vue has redrawn by the time the pages are laid out.
onWindowEvent('beforeprint', () => (isWhole.value = true));
</script>

<template>
  <tbody>
    <slot v-for="(item, index) in shown" :item :index />
    <tr v-if="shown.length < items.length">
      <td colspan="99" class="centred">
        {{ t('paper.restIsPrinted') }}
        <AppButton @click="isWhole = true">
          {{ t('app.showAll', { count: items.length }) }}
        </AppButton>
      </td>
    </tr>
  </tbody>
</template>
