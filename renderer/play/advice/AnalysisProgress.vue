<!-- While an analysis runs, how far it has got and a way to stop it; if it is refused, why. -->
<script setup lang="ts">
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';
import type { AnalysisState } from './analysis';

const { analysis } = defineProps<{ analysis: AnalysisState; label: string }>();
const emit = defineEmits<{ cancel: [] }>();

function cancel(): void {
  analysis.cancel();
  emit('cancel');
}
</script>

<template>
  <div v-if="analysis.isRunning" class="working">
    <label>
      {{ label }}
      <progress v-if="analysis.progress" :value="analysis.progress" />
      <progress v-else />
    </label>
    <AppButton @click="cancel">{{ t('advice.review.cancel') }}</AppButton>
  </div>
  <NoteBox v-else-if="analysis.refusal" tone="cups" role="alert">
    {{ explain(analysis.refusal) }}
  </NoteBox>
</template>

<style scoped>
.working {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

label {
  flex: 1;
  min-width: 0;
  line-height: 1.25;
}

progress {
  display: block;
  width: 100%;
  accent-color: var(--primary);
}
</style>
