<!-- Always in sight: what the import will do, and the button that does it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import PageFoot from '@/ui/PageFoot.vue';
import { countOf, useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const emit = defineEmits<{ store: [] }>();
const importing = useImport();

const isAsking = computed(
  () =>
    preview.questions.some(({ isPressing }) => isPressing) ||
    (preview.losses.length > 0 && !importing.choices.overwrite),
);
const isReady = computed(
  () =>
    preview.problems.length === 0 && !isAsking.value && preview.count + preview.updatedCount > 0,
);
const action = computed(() => {
  const { kind, count, updatedCount } = preview;
  if (!isReady.value) return t('exchange.import.store.blocked');
  if (count === 0) return t('exchange.import.store.register', { count: updatedCount });
  return t(`exchange.import.store.${kind}`, { count: countOf(preview) });
});
const summary = computed(() => {
  const { progress, activity } = importing;
  if (progress && progress.done < progress.of) {
    return t('exchange.import.progress', { done: progress.done, of: progress.of });
  }
  if (activity === 'storing') {
    return t(progress ? 'exchange.import.settling' : 'exchange.import.backingUp');
  }
  if (preview.problems.length > 0) return t('exchange.import.mendFirst');
  if (isAsking.value) return t('exchange.import.answerFirst');
  const { kind, newcomerCount: added, knownCount: known, updatedCount: count } = preview;
  if (preview.count + count === 0) {
    return t(
      `exchange.import.${kind === 'members' || kind === 'entries' ? 'nothingNew' : 'allThere'}`,
    );
  }
  // A list of champions adds nobody to the club.
  if (kind === 'honours') return '';
  const people = t('exchange.import.people', { added, known });
  return count > 0 ? `${people} ${t('exchange.cli.updated', { count })}` : people;
});
</script>

<template>
  <PageFoot>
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
      {{ action }}
    </AppButton>
  </PageFoot>
</template>
