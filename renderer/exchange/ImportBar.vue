<!-- Always in sight: what the import will do, and the button that does it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const emit = defineEmits<{ store: [] }>();
const importing = useImport();

const isReady = computed(() => preview.problems.length === 0 && preview.count > 0);
const summary = computed(() => {
  const { progress, activity } = importing;
  if (progress && progress.done < progress.of) {
    return t('exchange.import.progress', { done: progress.done, of: progress.of });
  }
  if (activity === 'storing') {
    return t(progress ? 'exchange.import.settling' : 'exchange.import.backingUp');
  }
  if (preview.problems.length > 0) return t('exchange.import.mendFirst');
  if (preview.count === 0) return t('exchange.import.nothingNew');
  return t('exchange.import.people', { added: preview.newcomerCount, known: preview.knownCount });
});
</script>

<template>
  <div class="paper row bar">
    <p role="status">{{ summary }}</p>
    <progress
      v-if="importing.activity === 'storing'"
      :aria-label="summary"
      v-bind="importing.progress && { value: importing.progress.done, max: importing.progress.of }"
    />
    <AppButton
      variant="primary"
      large
      :disabled="!isReady || Boolean(importing.activity)"
      @click="emit('store')"
    >
      {{
        t(`exchange.import.store.${isReady ? importing.kind : 'blocked'}`, { count: preview.count })
      }}
    </AppButton>
  </div>
</template>

<style scoped>
.bar {
  position: sticky;
  bottom: var(--space-2);
  padding-block: var(--space-2);
  box-shadow: var(--shadow-raised);
}

p {
  flex: 1;
}
</style>
