<!-- Who would be added to the club. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const importing = useImport();

const unlisted = computed(() => preview.newcomerCount - preview.newcomers.length);
</script>

<template>
  <section
    v-if="preview.newcomerCount > 0 && preview.problems.length === 0"
    class="paper stack tight"
  >
    <div class="row spread">
      <h2>{{ t('exchange.import.newcomers', { count: preview.newcomerCount }) }}</h2>
      <CheckField
        v-if="importing.kind === 'entries'"
        :label="t('exchange.import.asGuests')"
        :model-value="importing.choices.newcomersAreGuests ?? false"
        @update:model-value="importing.choose({ newcomersAreGuests: $event })"
      />
    </div>
    <ul>
      <li v-for="name in preview.newcomers" :key="name">{{ name }}</li>
      <li v-if="unlisted > 0" class="muted">
        {{ t('exchange.import.more', { count: unlisted }) }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  columns: 13rem;
}

li {
  break-inside: avoid;
}
</style>
